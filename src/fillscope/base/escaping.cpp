#include "fillscope/base/escaping.hpp"

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

std::string json_string(std::string_view text) {
    const auto is_plain = [](char each) { return each >= ' ' && each <= '~' && each != '"' && each != '\\'; };
    if (std::ranges::all_of(text, is_plain)) return '"' + std::string(text) + '"';
    // JSON allows DEL and the C1 controls as they are, but a terminal would act on them.
    const bool has_raw_control = text.find_first_of("\x7f\xc2") != std::string_view::npos;
    return nlohmann::json(text).dump(-1, ' ', has_raw_control, nlohmann::json::error_handler_t::replace);
}

std::string xml_text(std::string_view text) {
    std::string escaped = printable(text);
    for (const auto& [from, to] : {std::pair{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}})
        escaped = replaced(std::move(escaped), from, to);
    for (const char32_t not_in_xml : {U'\xFFFE', U'\xFFFF'})
        escaped = replaced(std::move(escaped), to_utf8(not_in_xml), to_utf8(replacement_character));
    return escaped;
}

std::string csv_field(std::string_view text) {
    std::string field = printable(text);
    if (trimmed(field).substr(0, 1).find_first_of("=+-@") == 0) field.insert(0, "'");
    // Some spreadsheets split at semicolons too.
    if (field.find_first_of(",;\"") == std::string::npos) return field;
    return '"' + replaced(field, "\"", "\"\"") + '"';
}

std::string shell_word(const std::string& word) {
    // Only double quotes mean the same to cmd and PowerShell.
    if (on_windows) return '"' + replaced(word, "\"", "\\\"") + '"';
    const bool is_plain = word.find_first_of(" \t\n'\"\\$`&|;<>()[]{}*?#~!") == std::string::npos;
    return is_plain ? word : "'" + replaced(word, "'", "'\\''") + "'";
}

std::string base64_of(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::string_view three = bytes.substr(start, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = bits << 8 | (index < three.size() ? static_cast<std::uint8_t>(three[index]) : 0U);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= three.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
    }
    return text;
}

}  // namespace fillscope
