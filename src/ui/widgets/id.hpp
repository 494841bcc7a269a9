// A control's identity. It is made only of literals and numbers, so no text of the user's is ever an id.
#pragma once

#include <compare>
#include <cstdint>

namespace fillscope::ui {

class Id {
public:
    consteval Id(const char* name) {
        for (; *name != '\0'; ++name) mix(static_cast<unsigned char>(*name));
    }

    /// One of several.
    template <class Number>
    constexpr Id operator[](Number number) const {
        Id part = *this;
        for (int shift = 0; shift < 64; shift += 8)
            part.mix(static_cast<std::uint8_t>(static_cast<std::uint64_t>(number) >> shift));
        return part;
    }
    /// One within this.
    constexpr Id operator/(Id inner) const { return (*this)[inner.hash_]; }
    constexpr int number() const { return static_cast<int>(hash_ ^ hash_ >> 32); }

    friend auto operator<=>(const Id&, const Id&) = default;

private:
    constexpr void mix(std::uint8_t byte) { hash_ = (hash_ ^ byte) * 1099511628211U; }

    std::uint64_t hash_ = 14695981039346656037U;
};

}  // namespace fillscope::ui
