#include "fillscope/scene/figure.hpp"

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/scene/frame_cards.hpp"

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

Scene draw_figure(const Replay& replay, const Survey& survey, Size size, const Palette& palette,
                  const Overlays& overlays, std::size_t listing, Captions captions) {
    Rect area{0, 0, static_cast<float>(size.width), static_cast<float>(size.height)};
    const float scale =
        std::min(area.width() / 720, area.height() / 540) * (captions == Captions::Drawn ? 1 : 1.2F);
    BoardStyle style{.palette = &palette, .overlays = overlays};
    Scene scene;
    if (const auto tally = game_tally(replay, survey)) {
        add_sky(scene, area, sky_for(*tally));
        style.ink = ink_on(sky_for(*tally));
    } else {
        scene.emplace_back(shape::Box{area, palette.panel});
    }

    area = area.inset(14 * scale, 8 * scale);
    if (captions == Captions::Drawn)
        add_sentence(scene, narrate(replay, listing), area.take_bottom(48 * scale), 16 * scale,
                     style.ink.strong);
    if (replay.trace().has_board())
        add_legend(scene, replay, area.take_left(108 * scale).inset(0, 24 * scale), scale, style);
    if (captions == Captions::Drawn)
        add_totals(scene, replay, area.take_right(84 * scale).inset(0, 24 * scale), scale, style);
    if (shows_frame_cards(replay)) {
        Values values(replay.trace());
        std::ranges::move(draw_frame_cards(replay, values, area, scale, palette).scene,
                          std::back_inserter(scene));
    } else {
        add_board(scene, replay, survey, BoardGeometry(replay.board_size(), area, scale), style);
    }
    return scene;
}

}  // namespace fillscope
