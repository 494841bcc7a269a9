#include "fillscope/replay/text_view.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "fillscope/base/text.hpp"
#include "fillscope/board/minefield.hpp"

namespace fillscope {
namespace {

constexpr Size largest_text_board{36, 48};
constexpr int side_by_side_columns = 100;

struct TextCell {
    std::string text;
    std::string_view colour;  // The parameters of a terminal's colour code.
};

struct TerminalLook {
    std::string_view glyph;
    std::string_view colour;
};

TerminalLook terminal_look(const Label* label, Value value) {
    static const std::map<std::string_view, TerminalLook> looks{
        {"empty", {"·", "2"}},         {"green", {"●", "32"}},      {"blue", {"■", "94"}},
        {"orange", {"★", "38;5;208"}}, {"gray", {"▲", "37"}},       {"yellow", {"◆", "93"}},
        {"puyo-red", {"", "31"}},      {"puyo-green", {"", "32"}},  {"puyo-blue", {"", "94"}},
        {"puyo-yellow", {"", "93"}},   {"puyo-purple", {"", "35"}}, {"garbage", {"", "37"}},
    };
    constexpr std::array<std::string_view, 6> others{"36", "35", "33", "32", "94", "31"};
    const auto known = label == nullptr ? looks.end() : looks.find(label->style);
    return known != looks.end() ? known->second
                                : TerminalLook{"", others[static_cast<std::uint32_t>(value) % others.size()]};
}

class TextBoard {
public:
    TextBoard(const Replay& replay, bool colour) : replay_(replay), colour_(colour) {
        const bool is_placed =
            replay.header().calls_have_cells || (replay.event() && replay.event()->kind == EventKind::Write);
        if (replay.event() && replay.position().depth > 0 && is_placed) current_ = replay.event()->cell;
        const Size size = replay.board_size();
        shown_ = {std::min(size.width, largest_text_board.width),
                  std::min(size.height, largest_text_board.height)};
        const Point centre = replay.position().cell;
        origin_ = {std::clamp(centre.x - shown_.width / 2, 0, size.width - shown_.width),
                   std::clamp(centre.y - shown_.height / 2, 0, size.height - shown_.height)};
    }

    std::string text() const {
        std::string text;
        std::vector<std::string> lines;
        int columns = 0;
        const auto flush = [&] {
            for (const std::string& line : lines)
                text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
            lines.clear();
            columns = 0;
        };
        for (std::size_t layer = 0; layer < replay_.header().layers.size(); ++layer) {
            const auto id = static_cast<LayerId>(layer);
            const LayerRole role = replay_.header().layers[id].role;
            if (role == LayerRole::Open || role == LayerRole::Flags || replay_.layer(id).size().area() == 0)
                continue;
            const std::vector<std::string> panel = panel_of(id);
            const int width = display_width(panel.front());
            if (columns > 0 && columns + width > side_by_side_columns) flush();
            lines.resize(panel.size());
            for (std::size_t row = 0; row < panel.size(); ++row) lines[row] += panel[row] + "  ";
            columns += width + 2;
        }
        flush();
        if (shown_ != replay_.board_size()) {
            text += fmt::format("This is {} of the {} board, from {}.\n", to_text(shown_),
                                to_text(replay_.board_size()), replay_.header().name_of(origin_));
        }
        return text;
    }

private:
    TextCell cell_of(LayerId id, Point at) const {
        if (!replay_.layer(id).contains(at)) return {" ", ""};
        const Layer& layer = replay_.header().layers[id];
        const Value value = replay_.layer(id)[at];
        const std::string symbol = printable(shortened(replay_.trace().symbol(id, value), 6));
        if (layer.role == LayerRole::Marks)
            return {symbol, value == mark::same ? "1;32" : value == mark::different ? "1;31" : "2"};
        if (layer.role == LayerRole::Mines) {
            if (!is_set(replay_.layer_with(LayerRole::Open), at))
                return is_set(replay_.layer_with(LayerRole::Flags), at) ? TextCell{"F", "1;31"}
                                                                        : TextCell{"#", "2"};
            return {value == 0 ? "." : symbol, value == mine_number ? "1;31" : "1;36"};
        }
        if (layer.role != LayerRole::Cells)
            return {symbol, value == replay_.layer(id).initial(at) ? "2" : "1;32"};
        const TerminalLook look = terminal_look(layer.label(value), value);
        return {colour_ && !look.glyph.empty() ? std::string(look.glyph) : symbol, look.colour};
    }

    std::string painted(const TextCell& cell, int width) const {
        const std::string padding(static_cast<std::size_t>(std::max(0, width - display_width(cell.text))),
                                  ' ');
        if (!colour_ || cell.colour.empty()) return padding + cell.text;
        return fmt::format("{}\x1b[{}m{}\x1b[0m", padding, cell.colour, cell.text);
    }

    /// The layer's name, the column numbers, and its rows, all of one width.
    std::vector<std::string> panel_of(LayerId id) const {
        const auto digits = [](int number) { return static_cast<int>(std::to_string(number).size()); };
        const Point first = origin_ + replay_.header().naming.origin;
        int width = std::max(first.x < 0 ? digits(first.x % 100) : 1,
                             std::min(2, digits(first.x + shown_.width - 1)));
        for (const Point at : Points{shown_})
            width = std::max(width, display_width(cell_of(id, origin_ + at).text));
        const int margin = std::max(digits(first.y), digits(first.y + shown_.height - 1));
        const int columns = margin + 1 + shown_.width * (width + 1);

        const bool is_minefield = replay_.header().layers[id].role == LayerRole::Mines;
        std::string title =
            is_minefield
                ? "field"
                : printable(shortened(replay_.header().layers[id].name, static_cast<std::size_t>(columns)));
        title.append(static_cast<std::size_t>(std::max(0, columns - display_width(title))), ' ');
        std::vector<std::string> lines{title, std::string(static_cast<std::size_t>(margin + 1), ' ')};
        for (int x = 0; x < shown_.width; ++x)
            lines[1] += painted({std::to_string((first.x + x) % 100), "2"}, width) + ' ';

        for (const Point offset : Points{shown_}) {
            const Point at = origin_ + offset;
            if (offset.x == 0)
                lines.push_back(painted({std::to_string(first.y + offset.y), "2"}, margin) + ' ');
            if (at == current_) lines.back().back() = '[';
            lines.back() += painted(cell_of(id, at), width) + (at == current_ ? ']' : ' ');
        }
        return lines;
    }

    const Replay& replay_;
    bool colour_;
    std::optional<Point> current_;
    Point origin_;
    Size shown_;
};

}  // namespace

std::string board_as_text(const Replay& replay, bool colour) {
    return replay.trace().has_board() ? TextBoard(replay, colour).text() : "";
}

std::string totals_as_text(const Trace& trace) {
    const Header& header = trace.header();
    const std::string cause =
        header.ending_message.empty() ? "" : " (" + printable(shortened(header.ending_message, 200)) + ")";
    return fmt::format("{}, deepest {}, {}: {}{}", counted(trace.calls(), "call"),
                       with_commas(trace.deepest()), counted(trace.steps(), "step"),
                       ending_names[header.ending], cause);
}

}  // namespace fillscope
