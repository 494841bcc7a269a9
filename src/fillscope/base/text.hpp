// UTF-8 text: taking it apart, and making it safe and pleasant to show.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fillscope {

constexpr char32_t replacement_character = 0xFFFD;

/// Takes the first character off `text`, which is not empty. A bad byte gives the replacement character.
char32_t take_character(std::string_view& text);
std::string to_utf8(char32_t character);

/// Valid UTF-8 on one line: control characters are spelled out, so a terminal cannot act on them.
std::string printable(std::string_view text);
/// At most `characters` characters, ending in "…" if there were more.
std::string shortened(std::string_view text, std::size_t characters);
/// How many terminal columns `text` takes.
int display_width(std::string_view text);

/// Whether it may be part of a name in a program.
bool is_word_byte(char byte);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Without line ends, LF or CRLF, and without an empty last line.
std::vector<std::string> split_lines(std::string_view text);
std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string lowercase(std::string_view text);

/// The whole of `text` as a number, spaces around it aside.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// 1234567 as "1,234,567".
std::string with_commas(std::int64_t number);
/// "1 cell", "2,000 cells".
std::string counted(std::int64_t number, std::string_view noun);

}  // namespace fillscope
