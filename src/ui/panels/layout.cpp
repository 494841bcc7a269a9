#include "ui/panels/layout.hpp"

#include <cmath>

#include "app/words/remarks.hpp"
#include "ui/widgets/theme.hpp"

namespace fillscope::ui {
namespace {

/// Unscaled.
float band_height(const app::State& state, float width, float scale, const RemarkHeight& remark_height) {
    if (state.workspace().is<app::LessonRun>()) return 124;
    if (state.workspace().is<app::Quiz>()) return 84;
    const std::vector<app::Remark> remarks = app::remarks_of(state);
    if (state.presenting || remarks.empty()) return 0;
    float height = 2 * theme::gap +
                   (state.workspace().is<app::Program>() ? theme::control_height + theme::small_gap : 0);
    const float text_width =
        width - 2 * (std::round(theme::padding * scale) + std::round(theme::small_gap * scale));
    for (const app::Remark& remark : remarks)
        height += remark_height ? remark_height(remark.text, text_width) / scale : 0;
    return std::min(height, theme::tallest_band);
}

int side_percent(const app::State& state) {
    // An expert's minefield needs the width more than the code does.
    const Size board = state.viewer()->replay.board_size();
    const bool is_wide_game =
        state.workspace().is<app::Game>() && board.width >= 20 && 2 * board.width > 3 * board.height;
    return (state.presenting ? 44 : state.settings.side_percent) - (is_wide_game ? 12 : 0);
}

void lay_out_board(Layout& layout, float scale, const app::State& state) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    Rect room = layout.board.inset(px(theme::padding), px(theme::small_gap));
    layout.sentence = room.take_bottom(px(state.presenting ? 60 : 42));
    if (app::is_comparing(state)) {
        room.take_top(px(34));
        room.take_bottom(px(38));
        layout.rival_view = room.take_right(std::floor(room.width() / 2));
    } else if (!state.presenting) {
        if (state.viewer()->trace().has_board())
            layout.left_gutter = room.take_left(px(theme::gutter_width)).inset(0, px(theme::gap));
        layout.right_gutter = room.take_right(px(theme::gutter_width)).inset(0, px(theme::gap));
    }
    layout.board_view = room.inset(px(2), 0);
}

}  // namespace

float scale_for(Size screen, float density, const app::State& state) {
    const auto fit = [&](float width, float height) {
        return std::min(static_cast<float>(screen.width) / width, static_cast<float>(screen.height) / height);
    };
    const float natural = state.presenting ? fit(900, 560) : std::max(density, fit(1600, 900));
    const float wanted = natural * static_cast<float>(state.settings.scale_percent) / 100;
    const float largest = state.presenting ? fit(760, 470) : fit(1000, 620);
    return std::max(0.5F, std::floor(std::min(wanted, largest) * 20 + 0.01F) / 20);
}

Layout lay_out(Size screen, float scale, const app::State& state, const RemarkHeight& remark_height) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    const auto share = [](float whole, int percent) {
        return std::round(whole * static_cast<float>(percent) / 100);
    };
    const float gap = px(theme::gap);
    Rect room{0, 0, static_cast<float>(screen.width), static_cast<float>(screen.height)};
    Layout layout{room};
    if (!state.presenting || state.viewer() == nullptr) layout.bar = room.take_top(px(theme::bar_height));
    room = room.inset(gap);
    const float height = room.height();
    if (const float band = band_height(state, room.width(), scale, remark_height); band > 0) {
        layout.band = room.take_top(px(band));
        room.take_top(gap);
    }
    if (state.viewer() == nullptr) {
        layout.page = room;
        return layout;
    }
    if (!state.presenting) {
        const float wanted = share(height, state.settings.timeline_percent) - layout.band.height() / 2;
        layout.timeline =
            room.take_bottom(std::floor(std::max(px(76), std::min(wanted, room.height() - px(380)))));
        room.take_bottom(gap);
    }
    layout.code = room.take_right(
        std::max(px(340), std::min(share(room.width(), side_percent(state)), room.width() - px(460))));
    room.take_right(gap);
    layout.board = room;
    if (!state.presenting) {
        // A lesson points at lines of code, so in a short window those come first.
        const bool is_tight_lesson = state.workspace().is<app::LessonRun>() && layout.code.height() < px(420);
        const int code_percent = state.settings.code_percent + (is_tight_lesson ? 12 : 0);
        layout.inspector =
            layout.code.take_bottom(std::max(px(92), share(layout.code.height(), 100 - code_percent)));
        layout.code.take_bottom(gap);
    }
    lay_out_board(layout, scale, state);
    return layout;
}

}  // namespace fillscope::ui
