#include "fillscope/scene/figure.hpp"

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/scene/frame_cards.hpp"
#include "fillscope/scene/slide_panes.hpp"
#include "fillscope/scene/tree_scene.hpp"

namespace fillscope {
namespace {

void add_sky(Scene& scene, Rect area, const Sky& sky) {
    const Rect upper = area.take_top(static_cast<float>(static_cast<int>(0.75F * area.height())));
    scene.emplace_back(shape::Gradient{upper, Colour::hex(sky.top), Colour::hex(sky.middle)});
    scene.emplace_back(shape::Gradient{area, Colour::hex(sky.middle), Colour::hex(sky.bottom)});
}

/// The first space past the middle that does not part the numbers of a cell.
std::size_t line_break_in(const std::string& sentence) {
    std::size_t space = sentence.find(' ', sentence.size() / 2);
    while (space != std::string::npos && sentence.find(')', space) < sentence.find('(', space))
        space = sentence.find(' ', space + 1);
    return space;
}

/// On one line or two, in smaller type if need be. Widths are estimated, and generously.
void add_sentence(Scene& scene, const std::string& sentence, Rect area, float size, Colour colour) {
    constexpr float ems_a_column = 0.54F;
    const auto fitting_size = [&](std::string_view line) {
        return area.width() / (ems_a_column * static_cast<float>(display_width(line) + 1));
    };
    const std::size_t space = line_break_in(sentence);
    if (fitting_size(sentence) >= size || space == std::string::npos) {
        scene.emplace_back(shape::Text{area.centre(), sentence, std::min(size, fitting_size(sentence)),
                                       colour, Font::Sans, Align::Centre});
        return;
    }
    const std::string first = sentence.substr(0, space);
    const std::string second = sentence.substr(space + 1);
    size = std::min({size, fitting_size(first), fitting_size(second)});
    scene.emplace_back(
        shape::Text{area.centre() - Vec2{0, 0.65F * size}, first, size, colour, Font::Sans, Align::Centre});
    scene.emplace_back(
        shape::Text{area.centre() + Vec2{0, 0.65F * size}, second, size, colour, Font::Sans, Align::Centre});
}

void add_totals(Scene& scene, const Replay& replay, Rect totals, float scale, const BoardStyle& style) {
    const bool is_loop = replay.trace().is_loop();
    for (const auto& [name, number] :
         {std::pair<const char*, std::int64_t>{"Step", replay.step()},
          {is_loop ? "Pending" : "Depth", is_loop ? replay.position().pending : replay.position().depth}}) {
        scene.emplace_back(shape::Text{{totals.right, totals.take_top(20 * scale).centre().y},
                                       name,
                                       12 * scale,
                                       style.ink.soft,
                                       Font::Sans,
                                       Align::Right});
        scene.emplace_back(shape::Text{{totals.right, totals.take_top(24 * scale).centre().y},
                                       with_commas(number),
                                       17 * scale,
                                       style.ink.strong,
                                       Font::Bold,
                                       Align::Right});
        totals.take_top(12 * scale);
    }
}

}  // namespace

Figures::Figures(const Trace& trace, FigureStyle style, Progress& progress)
    : style_(std::move(style)), survey_(trace, progress), replay_(trace), values_(trace), variables_(trace) {
    if (style_.panels.empty())
        style_.panels = {!trace.has_board() && has_call_tree(trace) ? FigurePanel::Tree : FigurePanel::Board};
    if (has(FigurePanel::Tree)) tree_.emplace(trace, progress);
}

void Figures::add_tree(Scene& scene, Rect area, float scale) {
    const EventIndex now = replay_.position().event;
    const Palette& palette = *style_.palette;
    const Rect caption = area.take_top(22 * scale);
    TreeView seen;
    if (tree_->running_at(now) == CallTree::none) seen.camera.zoom = 0;
    seen.camera = TreeGeometry(*tree_, area, scale, seen).following(now);
    std::ranges::move(draw_tree(TreeGeometry(*tree_, area, scale, seen), now, values_, palette).scene,
                      std::back_inserter(scene));
    // A scene cannot be clipped, so what reaches past the tree's room is painted over.
    const Vec2 far = to_vec({style_.size.width, style_.size.height});
    for (const Rect& rim : {Rect{0, 0, far.x, area.top}, Rect{0, area.bottom, far.x, far.y},
                            Rect{0, 0, area.left, far.y}, Rect{area.right, 0, far.x, far.y}})
        scene.emplace_back(shape::Box{rim, palette.panel});
    scene.emplace_back(shape::Text{caption.centre(), tree_caption(*tree_, now), 11 * scale, palette.soft_text,
                                   Font::Sans, Align::Centre});
}

void Figures::add_board_or_frames(Scene& scene, Rect area, float scale, bool is_alone) {
    BoardStyle style{.palette = style_.palette, .overlays = style_.overlays};
    if (const auto tally = game_tally(replay_, survey_)) {
        if (!is_alone) add_sky(scene, area, sky_for(*tally));
        style.ink = ink_on(sky_for(*tally));
    }
    if (is_alone && replay_.trace().has_board())
        add_legend(scene, replay_, area.take_left(108 * scale).inset(0, 24 * scale), scale, style);
    if (is_alone && style_.captions == Captions::Drawn)
        add_totals(scene, replay_, area.take_right(84 * scale).inset(0, 24 * scale), scale, style);
    if (shows_frame_cards(replay_)) {
        std::ranges::move(draw_frame_cards(replay_, values_, area, scale, *style_.palette).scene,
                          std::back_inserter(scene));
    } else {
        add_board(scene, replay_, survey_, BoardGeometry(replay_.board_size(), area, scale), style);
    }
}

void Figures::add_side_panes(Scene& scene, Rect area, float scale) {
    const SlidePanes panes{scene, replay_, *style_.palette, style_.listing, scale};
    const float others =
        (has(FigurePanel::Stack) ? 1.0F : 0.0F) + (has(FigurePanel::Variables) ? 1.0F : 0.0F);
    if (has(FigurePanel::Code)) {
        // A short listing leaves the rest to the others.
        std::size_t lines = 0;
        for (const Listing& listing : replay_.header().listings)
            lines = std::max(lines, listing.lines.size());
        const float needed = (19 * static_cast<float>(lines) + 36) * scale;
        const float height = others == 0 ? area.height() : std::min(needed, area.height() * 2 / (2 + others));
        panes.add_code(area.take_top(height).inset(0, 3 * scale));
    }
    const float share = area.height() / std::max(1.0F, others);
    if (has(FigurePanel::Stack)) panes.add_stack(area.take_top(share).inset(0, 3 * scale));
    if (has(FigurePanel::Variables))
        panes.add_variables(area.take_top(share).inset(0, 3 * scale), variables_);
}

Scene Figures::at(Step step) {
    replay_.seek(step);
    Rect area{0, 0, static_cast<float>(style_.size.width), static_cast<float>(style_.size.height)};
    const bool has_captions = style_.captions == Captions::Drawn;
    const float scale = std::min(area.width() / 720, area.height() / 540) * (has_captions ? 1 : 1.2F);
    const bool has_board = has(FigurePanel::Board), has_tree = has(FigurePanel::Tree);
    const bool board_is_alone = has_board && style_.panels.size() == 1;
    Scene scene;
    Ink ink = style_.palette->ink();
    if (const auto tally = game_tally(replay_, survey_); tally && board_is_alone) {
        add_sky(scene, area, sky_for(*tally));
        ink = ink_on(sky_for(*tally));
    } else {
        scene.emplace_back(shape::Box{area, style_.palette->panel});
    }

    area = area.inset(14 * scale, 8 * scale);
    const Rect sentence = area.take_bottom(has_captions ? 48 * scale : 0);
    const bool has_side = *style_.panels.rbegin() >= FigurePanel::Code;
    const Rect side =
        area.take_right(!has_side ? 0 : std::round(area.width() * (has_board || has_tree ? 0.44F : 1)));
    area.take_right(has_side ? 10 * scale : 0);
    if (has_tree) {
        add_tree(scene,
                 !has_board ? area
                 : has_side ? area.take_bottom(area.height() / 2)
                            : area.take_right(area.width() / 2),
                 scale);
    }
    if (has_board) add_board_or_frames(scene, area, scale, board_is_alone);
    add_side_panes(scene, side, scale);
    if (has_captions) add_sentence(scene, narrate(replay_, style_.listing), sentence, 16 * scale, ink.strong);
    return scene;
}

}  // namespace fillscope
