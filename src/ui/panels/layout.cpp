#include "ui/panels/layout.hpp"

#include <cmath>

#include "app/state/stage.hpp"
#include "fillscope/scene/fonts.hpp"
#include "ui/widgets/theme.hpp"

namespace fillscope::ui {
namespace {

/// Unscaled: the least in which the code fits beside the board.
constexpr float full_width = 1000, compact_width = 620;

int side_percent(const app::State& state) {
    // An expert's minefield needs the width more than the code does, and a program's own code needs more.
    const Size board = state.viewer() != nullptr ? state.viewer()->replay.board_size() : Size{};
    const bool is_wide_game =
        state.workspace().is<app::Game>() && board.width >= 20 && 2 * board.width > 3 * board.height;
    if (state.presenting) return is_wide_game ? 36 : 47;
    return state.settings.side_percent + (is_wide_game ? -12 : state.workspace().is<app::Program>() ? 6 : 0);
}

/// Unscaled: eight directions do not fit beside the languages.
float order_row(const app::State& state) {
    const std::optional<Setup>& setup = state.workspace().setup;
    const bool is_shown = setup && (!state.workspace().is<app::Game>() || state.settings.all_tools);
    return is_shown && order_of(*setup->algorithm, {.neighbours = setup->options.neighbours}).size() > 4 ? 30
                                                                                                         : 0;
}

/// Unscaled: about what would show all the code, so that a short listing leaves the rest to the stack.
float code_height(const app::State& state, float width) {
    constexpr float most = 4000;
    const std::vector<Listing>& listings = state.viewer()->trace().header().listings;
    if (listings.size() > 1 && state.viewer()->trace().header().has_frames) return most;
    const bool has_input = state.document() != nullptr && state.document()->shows_input;
    float height = 56 + (has_input ? theme::input_box_height : 0) + (state.workspace().setup ? 20.0F : 26.0F);
    if (listings.empty()) return height;
    const float columns = (width - 64) / (mono_advance * theme::list_text);
    for (const std::string& line : listings[app::listing_of(state)].lines) {
        height += 21 * std::max(1.0F, std::ceil(static_cast<float>(line.size()) / columns));
        if (height > most) break;
    }
    return height;
}

void lay_out_board(Layout& layout, float scale, const app::State& state) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    Rect room = layout.board.inset(px(theme::padding), px(theme::small_gap));
    const std::optional<app::Stage> stage = app::stage_of(state);
    const bool is_compact = state.surroundings.is_compact;
    // A compact window's band asks the question, and the board needs the room more than a second copy does.
    const bool band_says_it = is_compact && app::open_question(state) != nullptr && !app::is_comparing(state);
    if (stage != app::Stage::Task && !band_says_it)
        layout.sentence = room.take_bottom(px(state.presenting ? 60 : is_compact ? 52 : 46));
    if (app::is_comparing(state)) {
        room.take_top(px(34));
        room.take_bottom(px(38));
        layout.rival_view = room.take_right(std::floor(room.width() / 2));
    } else if (!state.presenting && (!is_compact || state.workspace().is_painting())) {
        layout.stage_bar = room.take_top(px(theme::stage_bar_height)).inset(0, px(theme::small_gap));
        if (stage == app::Stage::Board &&
            (!app::shows_given_board(state) || state.workspace().is<app::Painting>()))
            layout.gutter = room.take_left(px(theme::gutter_width)).inset(0, px(theme::small_gap));
    }
    if (stage == app::Stage::Tree) room.take_top(px(theme::row_height));
    layout.board_view = room.inset(px(2), 0);
}

bool has_inspector(const app::State& state) {
    return state.viewer() != nullptr && (state.document() == nullptr || !state.document()->typing);
}

/// The board and its timeline, left of the code and the inspector.
void lay_out_across(Layout& layout, Rect room, float scale, const app::State& state) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    const auto share = [](float whole, int percent) {
        return std::round(whole * static_cast<float>(percent) / 100);
    };
    const float gap = px(theme::gap), height = room.bottom - layout.bar.bottom - gap;
    const app::Viewer* viewer = state.viewer();
    layout.code = room.take_right(
        std::max(px(340), std::min(share(room.width(), side_percent(state)), room.width() - px(460))));
    room.take_right(gap);
    if (viewer != nullptr && !state.presenting) {
        // With no board, the tree says what the chart would, so that is only something to drag.
        const float wanted = viewer->trace().has_board()
                                 ? share(height, state.settings.timeline_percent) - layout.band.height() / 2
                                 : 0;
        const float least = px(shows_all_steps(state) ? 116 : 84);
        layout.timeline =
            room.take_bottom(std::floor(std::max(least, std::min(wanted, room.height() - px(450)))));
        room.take_bottom(gap);
    }
    layout.board = room;
    if (has_inspector(state)) {
        const float wanted =
            std::min(px(code_height(state, layout.code.width() / scale)),
                     share(layout.code.height(), state.settings.code_percent + (state.presenting ? 6 : 0)) +
                         px(order_row(state)));
        layout.inspector = layout.code.take_bottom(std::max(px(92), layout.code.height() - gap - wanted));
        layout.code.take_bottom(gap);
    }
}

/// The board and the code, above one row of controls.
void lay_out_compact(Layout& layout, Rect room, float scale, const app::State& state) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    const float gap = px(theme::small_gap);
    if (state.viewer() != nullptr) {
        layout.timeline = room.take_bottom(px(theme::control_height) + 2 * px(theme::gap));
        room.take_bottom(gap);
    }
    // Two boards need the width more than a built-in fill's code does.
    const bool has_two = app::is_comparing(state);
    const Exercise exercise =
        app::page_of(state) != nullptr ? app::page_of(state)->exercise : Exercise::Nothing;
    const bool needs_code =
        state.workspace().is<app::Program>() || exercise == Exercise::Guard || exercise == Exercise::Reorder;
    if (has_two && !needs_code && !layout.is_upright && room.width() < px(860)) {
        layout.board = room;
        return;
    }
    // Until a program has run, its code is what there is to see.
    const float share = state.viewer() == nullptr ? 0.64F : has_two || room.width() > px(760) ? 0.44F : 0.52F;
    layout.code = layout.is_upright ? room.take_bottom(std::floor(share * room.height()))
                                    : room.take_right(std::floor(share * room.width()));
    layout.is_upright ? room.take_bottom(gap) : room.take_right(gap);
    layout.board = room;
    // Code that has yet to be run must not be hidden behind the stack.
    if (!has_inspector(state) || (state.document() != nullptr && !state.document()->is_recorded())) return;
    const float spare = layout.code.height() - gap - px(code_height(state, layout.code.width() / scale));
    layout.inspector = layout.code;
    if (spare < px(130)) return;
    layout.inspector = layout.code.take_bottom(spare);
    layout.code.take_bottom(gap);
}

/// The board and its timeline, above the code and the inspector.
void lay_out_upright(Layout& layout, Rect room, float scale, const app::State& state) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    const float gap = px(theme::gap);
    layout.code = room.take_bottom(std::floor((has_inspector(state) ? 0.38F : 0.5F) * room.height()));
    room.take_bottom(gap);
    if (has_inspector(state)) {
        layout.inspector = layout.code.take_right(std::floor(0.42F * layout.code.width()));
        layout.code.take_right(gap);
    }
    if (state.viewer() != nullptr) {
        layout.timeline = room.take_bottom(px(shows_all_steps(state) ? 124 : 92));
        room.take_bottom(gap);
    }
    layout.board = room;
}

}  // namespace

bool shows_all_steps(const app::State& state) {
    return state.settings.all_tools ||
           (app::page_of(state) != nullptr && app::page_of(state)->exercise == Exercise::Out);
}

float scale_for(Size screen, float density, const app::State& state) {
    const auto fit = [&](float width, float height) {
        return std::min(static_cast<float>(screen.width) / width, static_cast<float>(screen.height) / height);
    };
    const float natural = state.presenting ? fit(900, 560) : std::max(density, fit(1600, 900));
    const float wanted = natural * static_cast<float>(state.settings.scale_percent) / 100;
    const bool is_compact = state.surroundings.is_compact;
    const float across = state.presenting ? fit(760, 470)
                         : is_compact     ? fit(compact_width, 390)
                                          : fit(full_width, 620);
    const bool may_be_upright = screen.height > screen.width && !state.presenting;
    const float largest =
        !may_be_upright ? across : std::max(across, is_compact ? fit(480, 600) : fit(680, 940));
    return std::max(0.5F, std::floor(std::min(wanted, largest) * 20 + 0.01F) / 20);
}

Layout lay_out(Size screen, float scale, const app::State& state, const BandHeight& band_height) {
    const auto px = [scale](float unscaled) { return std::round(unscaled * scale); };
    const bool is_compact = state.surroundings.is_compact;
    const float gap = px(is_compact ? theme::small_gap : theme::gap);
    const app::Viewer* viewer = state.viewer();
    Rect room{0, 0, static_cast<float>(screen.width), static_cast<float>(screen.height)};
    Layout layout{room};
    layout.is_upright = screen.height > screen.width && !state.presenting &&
                        room.width() < px(is_compact ? compact_width : full_width);
    if (!is_compact && (!state.presenting || viewer == nullptr))
        layout.bar = room.take_top(px(theme::bar_height) * (layout.is_upright ? 2.0F : 1.0F));
    room = room.inset(gap);
    const float height = room.height();
    if (const float band = band_height ? band_height(room.width()) : 0; band > 0) {
        layout.band = room.take_top(std::floor(std::min(band, theme::tallest_band * height)));
        room.take_top(gap);
    }
    if (viewer == nullptr && !state.workspace().is<app::Program>()) {
        layout.page = room;
        return layout;
    }
    (is_compact          ? lay_out_compact
     : layout.is_upright ? lay_out_upright
                         : lay_out_across)(layout, room, scale, state);
    lay_out_board(layout, scale, state);
    return layout;
}

}  // namespace fillscope::ui
