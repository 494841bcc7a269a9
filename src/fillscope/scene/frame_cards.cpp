#include "fillscope/scene/frame_cards.hpp"

#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/scene/code_text.hpp"
#include "fillscope/scene/fonts.hpp"

namespace fillscope {
namespace cards {

/// In unscaled pixels.
constexpr float widest = 620, gap = 6, margin = 12, radius = 7, edge = 4;
constexpr float title_row = 28, large_title_row = 36, variable_row = 21, elision_row = 20;
constexpr float small_text = 12, text = 13, large_text = 16;

enum class Role { Waiting, Running, Closed };

struct Card {
    Role role = Role::Waiting;
    int level = 0;
    std::string title;
    std::string remark;
    std::vector<std::string> rows;

    float height() const {
        const float title_height = role == Role::Waiting ? title_row : large_title_row;
        return title_height + variable_row * static_cast<float>(rows.size()) + (rows.empty() ? 0 : edge);
    }
};

std::string line_remark(const Header& header, SiteId site, std::string_view verb) {
    return header.line(site) > 0 ? fmt::format("{} line {}", verb, header.line(site)) : "";
}

Card running_card(const Replay& replay, Values& values, InvocationId id, SiteId site, float room) {
    const Trace& trace = replay.trace();
    Card card{Role::Running, trace.program()[id].depth, invocation_text(trace, id),
              line_remark(trace.header(), site, "at"), variable_lines(values, id, replay.position().event)};
    const auto most =
        static_cast<std::size_t>(std::max(2.0F, (room - large_title_row - edge) / variable_row));
    if (card.rows.size() > most) {
        card.rows[most - 1] = fmt::format("and {} more", card.rows.size() - most + 1);
        card.rows.resize(most);
    }
    return card;
}

/// Its variables share one row, without those that the title already gives.
Card waiting_card(const Replay& replay, Values& values, InvocationId id, SiteId site) {
    constexpr std::size_t longest_value = 44;
    const Trace& trace = replay.trace();
    Card card{Role::Waiting,
              trace.program()[id].depth,
              invocation_text(trace, id),
              line_remark(trace.header(), site, "waits on"),
              {}};
    const std::string arguments = replaced(replaced(card.title, "(", " "), ")", ",");
    std::string row;
    for (const std::string& line : variable_lines(values, id, replay.position().event)) {
        if (arguments.find(" " + replaced(line, " = ", "=") + ",") == std::string::npos)
            row += (row.empty() ? "" : "   ") + shortened(line, longest_value);
    }
    if (!row.empty()) card.rows.push_back(std::move(row));
    return card;
}

Card closed_card(const Replay& replay, Values& values, InvocationId id) {
    const Trace& trace = replay.trace();
    const std::string how = closing_text(trace, values, trace.after_step(replay.step()));
    return {Role::Closed, trace.program()[id].depth, invocation_text(trace, id) + " " + how, "", {}};
}

/// Outermost first: the top level, and as many of the innermost frames as fit in `room`.
std::vector<Card> fitting_cards(const Replay& replay, Values& values, float room) {
    const ProgramHistory& history = replay.trace().program();
    std::vector<Card> found;
    if (const auto closed = closed_frame(replay)) found.push_back(closed_card(replay, values, *closed));
    // Its room is kept at every step, so that the others do not jump at a return.
    room -= large_title_row + gap;

    InvocationId id = history.running_at(replay.position().event);
    const float for_top_level = id == 0 ? 0 : title_row + variable_row + edge + elision_row + 2 * gap;
    found.push_back(running_card(replay, values, id, running_site(replay.trace(), replay.position()),
                                 id == 0 ? room : std::min(0.6F * room, room - for_top_level)));
    room -= found.back().height() + gap + for_top_level;
    while (id != 0) {
        const Invocation& inner = history[id];
        Card card = waiting_card(replay, values, inner.caller, inner.called_from);
        room -= card.height() + gap;
        // The last call under the top level may have the row that would have counted it.
        const bool fits = inner.caller == 0 || room + (card.level == 1 ? elision_row + gap : 0) >= 0;
        found.push_back(fits ? std::move(card) : waiting_card(replay, values, 0, no_site));
        id = fits ? inner.caller : 0;
    }
    std::ranges::reverse(found);
    return found;
}

void add_card(Scene& scene, const Card& card, const Rect& rect, float scale, const Palette& palette) {
    const bool waits = card.role == Role::Waiting;
    const Colour colour = card.role == Role::Closed ? palette.back : palette.accent;
    scene.emplace_back(
        shape::Box{rect, waits ? palette.tile : mix(palette.panel, colour, 0.12F), radius * scale});
    if (!waits) scene.emplace_back(shape::Box{rect.inset(scale), colour, radius * scale, 1.5F * scale});

    Rect room = rect.inset(margin * scale, 0);
    Rect title = room.take_top((waits ? title_row : large_title_row) * scale);
    scene.emplace_back(shape::Text{{title.right, title.centre().y},
                                   card.remark,
                                   small_text * scale,
                                   palette.soft_text,
                                   Font::Sans,
                                   Align::Right});
    title.take_right(mono_advance * small_text * scale * static_cast<float>(card.remark.size()));
    add_cut_text(scene, title, card.title, (waits ? text : large_text) * scale,
                 waits                       ? palette.text
                 : card.role == Role::Closed ? palette.back
                                             : palette.accent_text);
    room.top -= edge * scale;
    for (const std::string& row : card.rows)
        add_cut_text(scene, room.take_top(variable_row * scale), row, (waits ? small_text : text) * scale,
                     waits ? palette.soft_text : palette.text);
}

}  // namespace cards

bool shows_frame_cards(const Replay& replay) {
    return replay.header().has_frames && replay.board_size().area() == 0;
}

std::vector<std::string> variable_lines(Values& values, InvocationId frame, EventIndex event) {
    constexpr std::size_t longest_name = 32;
    std::vector<std::string> lines;
    for (const Variable& variable : values.variables(frame, event))
        lines.push_back(
            printable(shortened(variable.name, longest_name) + " = " + values.text(variable.value, event)));
    return lines;
}

std::optional<InvocationId> closed_frame(const Replay& replay) {
    const std::optional<Event>& event = replay.event();
    // A loop at the top level ends in a return, but has no frame of its own.
    const bool closes =
        event &&
        (event->kind == EventKind::Leave ||
         (event->kind == EventKind::Return && !replay.header().functions[event->subject].is_top_level));
    if (!closes) return std::nullopt;
    return closed_before(replay.trace(), replay.trace().after_step(replay.step()));
}

std::string closing_text(const Trace& trace, Values& values, const Position& after) {
    const Outcome outcome = trace.event_before(after).outcome;
    if (outcome == Outcome::Unfinished) return "was left";
    if (outcome == Outcome::Paused) return "is suspended";
    const std::string text = returned_text(trace, values, after);
    return text.empty() ? "returned" : "returned " + text;
}

FrameCards draw_frame_cards(const Replay& replay, Values& values, Rect area, float scale,
                            const Palette& palette) {
    using namespace cards;
    area = area.inset(std::floor(std::max(margin * scale, (area.width() - widest * scale) / 2)),
                      std::round(gap * scale));
    FrameCards drawn;
    int next_level = 0;
    for (const Card& card : fitting_cards(replay, values, area.height() / scale)) {
        if (card.level > next_level) {
            const Rect row = area.take_top(std::round((elision_row + gap) * scale));
            drawn.scene.emplace_back(shape::Text{row.centre() - Vec2{0, gap * scale / 2},
                                                 "… " + counted(card.level - next_level, "more frame") + " …",
                                                 small_text * scale, palette.soft_text, Font::Sans,
                                                 Align::Centre});
        }
        next_level = card.level + 1;
        const Rect rect = area.take_top(std::round(card.height() * scale));
        area.take_top(std::round(gap * scale));
        add_card(drawn.scene, card, rect, scale, palette);
        if (card.role != Role::Closed) drawn.places.push_back({card.level, rect});
    }
    return drawn;
}

}  // namespace fillscope
