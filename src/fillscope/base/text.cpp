#include "fillscope/base/text.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace fillscope {
namespace {

bool is_control(char32_t c) {
    const bool reorders_text = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    return c < 0x20 || (c >= 0x7F && c < 0xA0) || reorders_text || c == 0xFFFE || c == 0xFFFF;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &character);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

std::string to_utf8(char32_t character) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const char32_t c = take_character(text);
        if (c == '\n') {
            shown += "\\n";
        } else if (c == '\t') {
            shown += ' ';
        } else if (is_control(c)) {
            const auto code = static_cast<std::uint32_t>(c);
            shown += code < 0x100 ? fmt::format("\\x{:02x}", code) : fmt::format("\\u{:04x}", code);
        } else {
            shown += to_utf8(c);
        }
    }
    return shown;
}

std::string shortened(std::string_view text, std::size_t characters) {
    std::string_view rest = text;
    std::size_t kept = 0;
    for (std::size_t taken = 0; taken < characters && !rest.empty(); ++taken) {
        kept = text.size() - rest.size();
        take_character(rest);
    }
    return rest.empty() ? std::string(text) : std::string(text.substr(0, kept)) + "…";
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(text)));
    return width;
}

bool is_word_byte(char byte) {
    const auto code = static_cast<unsigned char>(byte);
    return std::isalnum(code) != 0 || byte == '_' || byte == '$' || code >= 0x80;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string> split_lines(std::string_view text) {
    std::vector<std::string> lines;
    for (std::string_view line : split(text, '\n')) {
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.emplace_back(line);
    }
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return std::move(text.replace(0, done, result));
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
    return lower;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) return std::nullopt;
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    const int first_digit = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > first_digit; at -= 3) {
        digits.insert(static_cast<std::size_t>(at), 1, ',');
    }
    return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

}  // namespace fillscope
