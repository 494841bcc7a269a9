// LeetCode 529: a game in progress. M and E are a closed mine and safe cell; B, 1 to 8 and X are open.
#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/typed_cells.hpp"

namespace fillscope::formats::leetcode {

constexpr std::string_view alphabet = "MEBX12345678";

const std::string& symbol_at(const Board& typed, Point at) {
    return typed.types[typed.cells[at]].symbol;
}

std::optional<Point> first_stray_cell(const Board& typed) {
    for (const Point at : typed.cells.points()) {
        if (symbol_at(typed, at).size() != 1 || !holds(alphabet, symbol_at(typed, at))) return at;
    }
    return std::nullopt;
}

/// The cells of a line "# flags: 3,0 1,2". Any other line that begins so is a comment.
std::vector<Point> listed_flags(FileContent& content, Size size) {
    std::vector<Point> flags;
    for (std::string_view rest = content.setting("flags"); !rest.empty();) {
        const std::string_view word = rest.substr(0, rest.find(' '));
        rest = trimmed(rest.substr(word.size()));
        const std::size_t comma = std::min(word.find(','), word.size() - 1);
        const std::int64_t x = parse_integer(word.substr(0, comma)).value_or(-1);
        const std::int64_t y = parse_integer(word.substr(comma + 1)).value_or(-1);
        if (x < 0 || y < 0 || x >= size.width || y >= size.height) {
            content.note(fmt::format("its flags were left out, since {} is no cell of it", excerpt(word)));
            return {};
        }
        flags.push_back({static_cast<int>(x), static_cast<int>(y)});
    }
    return flags;
}

Board read(FileContent& content) {
    const Board& typed = typed_cells(content);
    if (const auto at = first_stray_cell(typed)) {
        content.refuse(fmt::format("the cell at {} is {}, and LeetCode's are M, E, B, X and 1 to 8",
                                   to_text(*at), excerpt(symbol_at(typed, *at))));
    }
    Board field = minefield_of(typed, "MX");
    if (const auto at = first_wrong_number(typed, field, "B")) {
        content.refuse(
            fmt::format("the cell at {} shows {}, which does not fit the mines around it; if this is "
                        "no LeetCode minefield, use --format list",
                        to_text(*at), symbol_at(typed, *at)));
    }
    Grid<std::uint8_t> opened(field.size());
    for (const Point at : opened.points()) opened[at] = holds("ME", symbol_at(typed, at)) ? 0 : 1;
    if (std::ranges::count(opened.values(), 1) > 0) field.opened = std::move(opened);
    field.flags = listed_flags(content, field.size());
    return field;
}

Claim claim(FileContent& content) {
    const Board& typed = typed_cells(content);
    const std::string symbols = used_symbols(typed).value_or("?");
    if (!has_only(symbols, alphabet) || symbols.find_first_of("MEX") == std::string::npos ||
        first_stray_cell(typed))
        return Claim::No;
    const bool is_list = list::is_in(content.text());
    if (is_list && holds(symbols, "M") && holds(symbols, "E")) return Claim::Yes;
    if (symbols == "X" || first_wrong_number(typed, minefield_of(typed, "MX"), "B")) return Claim::No;
    return is_list ? Claim::Yes : Claim::Possible;
}

Format format() {
    return {"leetcode", "a LeetCode minefield", claim, read};
}

}  // namespace fillscope::formats::leetcode
