// RAWVF, a Minesweeper replay as text: a header, the minefield, and what the mouse did.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "fillscope/base/text.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/row_splitting.hpp"

namespace fillscope::formats::rawvf {

constexpr std::size_t most_header_lines = 1000;
constexpr std::size_t most_moves = 1'000'000;

/// The header's values by key, in lower case, each with its line.
using Keys = std::map<std::string, Line>;

/// Turns the buttons' presses and releases into moves.
class Mouse {
public:
    Mouse(Board& field, bool has_question_marks) : field_(field), has_question_marks_(has_question_marks) {}

    void act(std::string_view code, Point at) {
        if (code == "lc" || code == "sc") {
            left_down_ = true;
            left_spent_ = false;
            shifted_ = code == "sc";
        } else if (code == "rc") {
            if (!left_down_) mark(at);
            right_down_ = true;
        } else if (code == "lr") {
            if (left_down_ && (right_down_ || shifted_)) {
                add(Move::Kind::Chord, at);
            } else if (left_down_ && !left_spent_) {
                add(Move::Kind::Open, at);
            }
            left_down_ = false;
        } else if (code == "rr") {
            if (left_down_ && right_down_) add(Move::Kind::Chord, at);
            left_spent_ = true;
            right_down_ = false;
        } else if (code == "mr") {
            add(Move::Kind::Chord, at);
        }
    }

private:
    /// With question marks on, every third click only takes one away, which is no move here.
    void mark(Point at) {
        if (!has_question_marks_ || ++right_clicks_[at] % 3 != 0) add(Move::Kind::Flag, at);
    }

    void add(Move::Kind kind, Point at) {
        if (field_.cells.contains(at)) field_.moves.push_back({kind, at});
    }

    Board& field_;
    bool has_question_marks_;
    bool left_down_ = false;
    bool right_down_ = false;
    bool left_spent_ = false;
    bool shifted_ = false;
    std::map<Point, int> right_clicks_;
};

/// Reads up to the line "Board:", or "Events:" in a file that lacks one.
Keys read_header(LineCursor& lines) {
    Keys keys;
    for (std::size_t count = 0; count < most_header_lines; ++count) {
        const auto line = lines.next();
        if (!line) break;
        const std::size_t colon = line->text.substr(0, 80).find(':');
        if (colon == std::string_view::npos) continue;
        const std::string key = lowercase(trimmed(line->text.substr(0, colon)));
        keys.try_emplace(key, Line{trimmed(line->text.substr(colon + 1)), line->number});
        if (key == "board" || key == "events") break;
    }
    return keys;
}

int number_in(const Keys& keys, std::string_view name, const FileContent& content) {
    const auto found = keys.find(lowercase(name));
    if (found == keys.end()) content.refuse(fmt::format("the replay's header has no line \"{}:\"", name));
    const auto number = parse_integer(found->second.text);
    if (!number || *number < 0 || *number > max_side * max_side)
        content.refuse(found->second.number,
                       fmt::format("{} is no number for {}", excerpt(found->second.text), name));
    return static_cast<int>(*number);
}

std::optional<Line> next_filled(LineCursor& lines) {
    while (const auto line = lines.next()) {
        if (!trimmed(line->text).empty()) return Line{trimmed(line->text), line->number};
    }
    return std::nullopt;
}

bool opens_events(const Line& line) {
    return lowercase(line.text.substr(0, 7)) == "events:";
}

Board read_field(LineCursor& lines, Size size, const FileContent& content) {
    Board field = blank_minefield(size);
    for (int y = 0; y < size.height; ++y) {
        const auto row = next_filled(lines);
        if (!row || opens_events(*row))
            content.refuse(fmt::format("the board ends after {}, and the header gives {}", counted(y, "row"),
                                       size.height));
        if (std::ssize(row->text) != size.width) {
            content.refuse(row->number, fmt::format("this row has {}, but the header gives a width of {}",
                                                    counted(std::ssize(row->text), "cell"), size.width));
        }
        for (int x = 0; x < size.width; ++x)
            field.cells[{x, y}] = row->text[static_cast<std::size_t>(x)] == '*' ? mine_block : empty_block;
    }
    // "Events:" may be left out, and an event has spaces where a row has none.
    LineCursor ahead = lines;
    const auto after = next_filled(ahead);
    if (after && !opens_events(*after) && !has_inner_space(after->text))
        content.refuse(after->number,
                       fmt::format("expected the events after the header's {}", counted(size.height, "row")));
    return field;
}

/// The cell under the pixels "(184 74)", since an event's column and row may be missing.
std::optional<Point> cell_under(std::string_view event) {
    constexpr std::int64_t cell_pixels = 16;
    const std::string_view inside = trimmed(event.substr(event.find('(') + 1));
    const std::size_t gap = inside.find_first_of(" \t");
    if (gap == std::string_view::npos) return std::nullopt;
    const auto x = parse_integer(inside.substr(0, gap));
    const auto y = parse_integer(inside.substr(gap, inside.find(')') - gap));
    if (!x || !y) return std::nullopt;
    const auto cell = [](std::int64_t pixel) {
        return pixel < 0 ? -1 : static_cast<int>(std::min<std::int64_t>(pixel / cell_pixels, max_side));
    };
    return Point{cell(*x), cell(*y)};
}

void read_moves(LineCursor& lines, Board& field, bool has_question_marks, const FileContent& content) {
    Mouse mouse(field, has_question_marks);
    while (const auto line = next_filled(lines)) {
        const std::string_view event = line->text;
        if ((!is_digit(event[0]) && event[0] != '-') || !holds(event, "(") || !holds(event, ")")) continue;
        const std::string_view after_time =
            trimmed(event.substr(std::min(event.size(), event.find_first_of(" \t"))));
        const auto at = cell_under(event);
        if (!at)
            content.refuse(line->number,
                           "expected two numbers, the pixel, in the brackets of " + excerpt(event));
        mouse.act(after_time.substr(0, after_time.find_first_of(" \t")), *at);
        if (field.moves.size() > most_moves)
            content.refuse(line->number, "a replay has at most a million moves");
    }
}

Board read(FileContent& content) {
    LineCursor lines(content.text());
    const Keys keys = read_header(lines);
    const int width = number_in(keys, "Width", content);
    const Size size = content.checked(width, number_in(keys, "Height", content));
    const int mines = number_in(keys, "Mines", content);
    if (!keys.contains("board"))
        content.refuse(
            "the replay has no line \"Board:\"; a file of statistics leaves it out, so open the replay "
            "itself");

    Board field = read_field(lines, size, content);
    if (count_mines(field) != mines) {
        content.refuse(keys.at("mines").number, fmt::format("the header gives {}, but the board has {}",
                                                            counted(mines, "mine"), count_mines(field)));
    }
    read_moves(lines, field, keys.contains("marks") && lowercase(keys.at("marks").text) == "on", content);
    return field;
}

Claim claim(FileContent& content) {
    LineCursor lines(content.text().substr(0, 1 << 16));
    const Keys keys = read_header(lines);
    const auto has = [&](const char* key) { return keys.contains(key) ? 1 : 0; };
    const bool is_replay = has("rawvf_version") + has("raw_3bv") > 0 ||
                           (has("board") == 1 && has("width") + has("height") + has("mines") >= 2);
    return is_replay ? Claim::Yes : Claim::No;
}

Format format() {
    return {"rawvf", "a RAWVF replay", claim, read};
}

}  // namespace fillscope::formats::rawvf
