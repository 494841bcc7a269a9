// What scrolls: lists of any length, and columns of controls.
#include <cmath>
#include <imgui_shim.hpp>

#include "ui/widgets/widgets.hpp"

namespace fillscope::ui {

void Widgets::scroll_bar(const Rect& track, std::int64_t rows, std::int64_t shown, Scroll& scroll) {
    const Touch touched = touch("scroll bar", track, false);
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

void Widgets::scroll_by_hand(const Rect& rect, float height, float rows_a_notch, Scroll& scroll) const {
    if (points_at(rect)) scroll.part += rows_a_notch * input.wheel.y;
    // The scroll bar is at the right.
    if (const auto& from = input.swiped_from;
        live_ && from && rect.contains(*from) && from->x < rect.right - px(10)) {
        scroll.part += input.moved.y / height;
        ImGui::ClearActiveID();  // A swipe presses nothing.
    }
    const float whole = std::round(scroll.part);
    scroll.part -= whole;
    scroll.first -= static_cast<std::int64_t>(whole);
}

const Control* Widgets::focused_since(std::size_t first) const {
    const auto drawn = std::span(memory_.controls).subspan(first);
    const auto found =
        std::ranges::find_if(drawn, [&](const Control& control) { return control.id == memory_.focus; });
    return found == drawn.end() ? nullptr : &*found;
}

void Widgets::list(Id id, Rect rect, std::int64_t rows, float height, std::optional<std::int64_t> follow,
                   const std::function<void(std::int64_t, Rect)>& draw_row) {
    Scroll& scroll = scroll_of(id);
    const Scope scope(*this, id);
    const auto shown = std::max<std::int64_t>(1, static_cast<std::int64_t>(rect.height() / height));
    if (follow && std::exchange(scroll.followed, *follow) != *follow &&
        (*follow < scroll.first || *follow >= scroll.first + shown)) {
        const std::int64_t beyond =
            *follow < scroll.first ? *follow - scroll.first : *follow - scroll.first - shown + 1;
        scroll.first = std::abs(beyond) == 1 ? scroll.first + beyond : *follow - shown / 2;
    }
    if (rows > shown) scroll_by_hand(rect, height, 3, scroll);
    scroll.first = std::clamp<std::int64_t>(scroll.first, 0, std::max<std::int64_t>(0, rows - shown));

    const Clip clip(rect.inset(-px(2), 0));
    if (rows > shown) scroll_bar(rect.take_right(px(10)), rows, shown, scroll);
    const std::size_t before = memory_.controls.size();
    for (std::int64_t index = scroll.first; index < std::min(rows, scroll.first + shown); ++index) {
        const Scope row_scope(*this, Id("row")[index]);
        draw_row(index, rect.take_top(height));
    }
    if (focused_since(before) == nullptr) return;
    if (take_key("PgDn")) scroll.first += shown;
    if (take_key("PgUp")) scroll.first -= shown;
}

void Widgets::column(Id id, const Rect& rect, const std::function<void(Rect&)>& draw) {
    Scroll& scroll = scroll_of(id);
    const Scope scope(*this, id);
    const auto shown = static_cast<std::int64_t>(rect.height());
    if (scroll.column_height > shown) scroll_by_hand(rect, 1, control_height, scroll);
    scroll.first =
        std::clamp<std::int64_t>(scroll.first, 0, std::max<std::int64_t>(0, scroll.column_height - shown));
    if (scroll.column_height > shown)
        scroll_bar({rect.right, rect.top, rect.right + gap, rect.bottom}, scroll.column_height, shown,
                   scroll);

    const Clip clip(rect.inset(-hair, 0));
    const float top = rect.top - static_cast<float>(scroll.first);
    Rect room{rect.left, top, rect.right, top + 1e5F};
    const std::size_t before = memory_.controls.size();
    draw(room);
    if (const std::int64_t height = std::llround(room.top - top);
        std::exchange(scroll.column_height, height) != height)
        draw_again();
    if (const Control* focused = focused_since(before); focused != nullptr && memory_.focus_moved)
        scroll.first += std::llround(std::max(0.0F, focused->rect.bottom - rect.bottom) -
                                     std::max(0.0F, rect.top - focused->rect.top));
}

bool Widgets::row(const Rect& rect, bool chosen) {
    const Touch touched = touch("row", rect);
    if (chosen || touched.hovered) box(rect, chosen ? palette.accent.faded(0.2F) : palette.control, 4);
    return touched.clicked;
}

}  // namespace fillscope::ui
