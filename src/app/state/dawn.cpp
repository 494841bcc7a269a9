#include "app/state/dawn.hpp"

namespace fillscope::app {
namespace {

float eased(double seconds, double duration) {
    const auto share = static_cast<float>(std::min(1.0, seconds / duration));
    return share * share * (3 - 2 * share);
}

}  // namespace

std::array<Colour, 3> Dawn::sky() const {
    if (target == nullptr) return sky_from;
    const float amount = eased(seconds, 1);
    return {mix(sky_from[0], Colour::hex(target->top), amount),
            mix(sky_from[1], Colour::hex(target->middle), amount),
            mix(sky_from[2], Colour::hex(target->bottom), amount)};
}

Ink Dawn::ink() const {
    if (target == nullptr) return ink_from;
    // Dark text waits a little for the sky to brighten behind it.
    const bool turns_dark = ink_on(*target).strong.g < ink_from.strong.g;
    const float amount = eased(turns_dark ? std::max(0.0, seconds - 0.3) : seconds, 0.6);
    return {mix(ink_from.strong, ink_on(*target).strong, amount),
            mix(ink_from.soft, ink_on(*target).soft, amount)};
}

}  // namespace fillscope::app
