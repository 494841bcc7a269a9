// The Minesweeper Board Format: width, height, a two-byte count, then x and y of each mine. It comes as
// bytes or as their hex digits, and has no signature.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <variant>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/row_splitting.hpp"

namespace fillscope::formats::mbf {

constexpr std::size_t header_bytes = 4;
constexpr std::size_t longest_hex_text = 1 << 20;

/// A minefield, or what is wrong with the bytes.
std::variant<Board, std::string> decode(std::string_view bytes) {
    if (bytes.size() < header_bytes) return "it is shorter than the 4 bytes that open an MBF board";
    const auto byte = [&](std::size_t at) -> int { return static_cast<unsigned char>(bytes[at]); };
    const Size size{byte(0), byte(1)};
    const int mines = byte(2) * 256 + byte(3);
    if (size.area() == 0) return "its header gives a size of " + to_text(size);
    if (bytes.size() != header_bytes + 2 * static_cast<std::size_t>(mines)) {
        return fmt::format("its header gives {}, for {} bytes in all, and it has {}", counted(mines, "mine"),
                           with_commas(4 + 2 * mines), with_commas(std::ssize(bytes)));
    }
    Board field = blank_minefield(size);
    for (std::size_t at = header_bytes; at < bytes.size(); at += 2) {
        const Point mine{byte(at), byte(at + 1)};
        if (!size.contains(mine))
            return fmt::format("the mine {} at byte {} is outside the {} board", to_text(mine), at,
                               to_text(size));
        if (field.cells[mine] == mine_block)
            return fmt::format("the mine {} comes again at byte {}", to_text(mine), at);
        field.cells[mine] = mine_block;
    }
    return field;
}

Board read_bytes(FileContent& content) {
    auto decoded = decode(content.bytes());
    if (const auto* fault = std::get_if<std::string>(&decoded))
        content.refuse("this is not a whole MBF minefield: " + *fault);
    return std::get<Board>(std::move(decoded));
}

Claim claim_bytes(FileContent& content) {
    const bool is_whole = std::holds_alternative<Board>(decode(content.bytes()));
    return is_whole && has_control_bytes(content.bytes()) ? Claim::Yes : Claim::No;
}

/// The lines of a text that are hex digits, and the bytes that they spell.
struct HexText {
    std::vector<std::string_view> lines;
    std::string digits;

    std::string bytes() const {
        std::string spelled;
        for (std::size_t at = 0; at + 1 < digits.size(); at += 2) {
            unsigned char byte = 0;
            std::from_chars(&digits[at], &digits[at] + 2, byte, 16);
            spelled += static_cast<char>(byte);
        }
        return spelled;
    }

    bool is_in_pairs() const {
        const auto is_pair = [](auto word) { return word.size() == 2; };
        return digits.size() > 2 * lines.size() && std::ranges::all_of(lines, [&](auto line) {
                   return std::ranges::all_of(cells_of(line, {Splitting::By::Spaces}), is_pair);
               });
    }

    bool is_rectangle() const {
        return std::ranges::all_of(lines, [&](auto line) { return line.size() == lines.front().size(); });
    }
};

/// Lines above the digits, such as a title, are passed over; any other line means that it is not hex.
std::optional<HexText> hex_text(const FileContent& content) {
    constexpr std::size_t most_title_lines = 8;
    if (content.text().size() > longest_hex_text) return std::nullopt;
    HexText hex;
    LineCursor cursor(content.text());
    while (const auto line = cursor.next()) {
        const std::string_view text = trimmed(line->text);
        if (text.empty() || text.starts_with("# ")) continue;
        if (has_only(text, "0123456789abcdefABCDEF \t")) {
            hex.lines.push_back(text);
            std::ranges::copy_if(text, std::back_inserter(hex.digits), [](char c) { return c > ' '; });
        } else if (!hex.lines.empty() || line->number > most_title_lines ||
                   std::ranges::count_if(text, is_lower) < 3) {
            return std::nullopt;
        }
    }
    return hex;
}

Board read_hex(FileContent& content) {
    const auto hex = hex_text(content);
    if (!hex || hex->digits.size() % 2 != 0)
        content.refuse("MBF as text is pairs of hex digits, like 03 02 00 01 02 00");
    auto decoded = decode(hex->bytes());
    if (const auto* fault = std::get_if<std::string>(&decoded))
        content.refuse("as an MBF minefield in hex, " + *fault +
                       "; if it is a grid of numbers, use --format grid");
    return std::get<Board>(std::move(decoded));
}

Claim claim_hex(FileContent& content) {
    const auto hex = hex_text(content);
    if (!hex || hex->digits.size() < 2 * header_bytes) return Claim::No;
    const bool is_grid = hex->lines.size() > 1 && hex->is_rectangle();
    const bool is_whole = hex->digits.size() % 2 == 0 && std::holds_alternative<Board>(decode(hex->bytes()));
    // Few boards have 256 mines, and few grids spell a cell "00".
    if (!is_whole)
        return hex->is_in_pairs() && !is_grid && hex->digits.substr(4, 2) == "00" ? Claim::Yes : Claim::No;

    // A few digits without spaces can spell a minefield by chance: 1111 over 0000 does.
    constexpr std::size_t digits_beyond_chance = 24;
    const bool by_chance = has_only(hex->digits, "01") || hex->digits.size() == 2 * header_bytes ||
                           (is_grid && hex->digits.size() < digits_beyond_chance);
    if (!hex->is_in_pairs() && by_chance) return Claim::Possible;
    if (hex->is_rectangle() && std::ranges::all_of(hex->digits, is_digit))
        content.note(
            "read as an MBF minefield in hex, but it could also be a grid of numbers (--format grid)");
    return Claim::Yes;
}

Format format() {
    return {"mbf", "an MBF minefield", claim_bytes, read_bytes};
}

Format hex_format() {
    return {"mbf-hex", "an MBF minefield in hex", claim_hex, read_hex};
}

}  // namespace fillscope::formats::mbf
