// Lists of any length.
#include <cmath>

#include "ui/widgets.hpp"

namespace fillscope::ui {

void Widgets::scroll_bar(const Rect& track, std::int64_t rows, std::int64_t shown, Scroll& scroll) {
    const Touch touched = touch(track, false);
    const auto hidden = static_cast<double>(rows - shown);
    const float length =
        std::max(px(24), track.height() * static_cast<float>(shown) / static_cast<float>(rows));
    const double travel = std::max(1.0F, track.height() - length);
    if (touched.held)
        scroll.first =
            std::llround(hidden * std::clamp((input.mouse.y - track.top - length / 2) / travel, 0.0, 1.0));
    const float top = track.top + static_cast<float>(travel * static_cast<double>(scroll.first) / hidden);
    box({track.right - px(5), top, track.right, top + length},
        touched.hovered || touched.held ? palette.soft_text : palette.border, 2.5F);
}

void Widgets::list(Rect rect, std::int64_t rows, float row_height, Scroll& scroll,
                   std::optional<std::int64_t> follow,
                   const std::function<void(std::int64_t, Rect)>& draw_row) {
    const auto shown = std::max<std::int64_t>(1, static_cast<std::int64_t>(rect.height() / row_height));
    if (follow && std::exchange(scroll.followed, *follow) != *follow &&
        (*follow < scroll.first || *follow >= scroll.first + shown)) {
        scroll.first = *follow - shown / 2;
    }
    if (live_ && rect.contains(input.mouse)) scroll.first -= std::lround(3 * input.wheel.y);
    scroll.first = std::clamp<std::int64_t>(scroll.first, 0, std::max<std::int64_t>(0, rows - shown));

    const Clip clip(rect.inset(-px(2), 0));
    if (rows > shown) scroll_bar(rect.take_right(px(10)), rows, shown, scroll);
    const auto focusable_before = std::ssize(focus_order_);
    for (std::int64_t index = scroll.first; index < std::min(rows, scroll.first + shown); ++index)
        draw_row(index, rect.take_top(row_height));

    if (std::find(focus_order_.begin() + focusable_before, focus_order_.end(), memory_.focus) ==
        focus_order_.end())
        return;
    if (take_key("PgDn")) scroll.first += shown;
    if (take_key("PgUp")) scroll.first -= shown;
}

bool Widgets::row(const Rect& rect, bool chosen) {
    const Touch touched = touch(rect);
    if (chosen || touched.hovered) box(rect, chosen ? palette.accent.faded(0.2F) : palette.control, 4);
    return touched.clicked;
}

}  // namespace fillscope::ui
