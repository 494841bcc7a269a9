#include "fillscope/base/link_text.hpp"

#include <algorithm>
#include <charconv>

#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

/// Undoes percent-encoding, and drops what wrapping, quoting and escaping put into a long word.
std::string without_wrapping(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        auto byte = static_cast<unsigned char>(text[at]);
        // An address that was passed on inside another is encoded twice.
        while (byte == '%' && at + 2 < text.size()) {
            const char* digits = text.data() + at + 1;
            unsigned char meant = 0;
            if (std::from_chars(digits, digits + 2, meant, 16).ptr != digits + 2) break;
            byte = meant;
            at += 2;
        }
        if (byte > ' ' && byte < 0x7F && byte != '<' && byte != '>' && byte != '\\')
            plain += static_cast<char>(byte);
    }
    return plain;
}

bool is_link_digit(char each) {
    return (each >= '0' && each <= '9') || (each >= 'A' && each <= 'Z') || (each >= 'a' && each <= 'z') ||
           each == '-' || each == '_';
}

/// How zstd's magic number reads in base64.
constexpr std::string_view start_of_link_data = "KLUv";

}  // namespace

std::optional<LinkText> find_link(std::string_view text) {
    const std::string plain = without_wrapping(text);
    std::optional<LinkText> best;
    for (std::size_t at = plain.find("#v"); at != std::string::npos; at = plain.find("#v", at + 2)) {
        const std::size_t dot = plain.find_first_not_of("0123456789", at + 2);
        if (dot == std::string::npos || dot == at + 2 || plain[dot] != '.') continue;
        const auto data = plain.begin() + static_cast<std::ptrdiff_t>(dot) + 1;
        LinkText found{plain.substr(at + 2, dot - at - 2),
                       {data, std::find_if_not(data, plain.end(), is_link_digit)}};
        // Markdown may show a shortened copy before the link itself.
        if (!best || found.data.size() > best->data.size()) best = std::move(found);
    }
    return best;
}

bool looks_like_link(std::string_view text) {
    const std::optional<LinkText> link = find_link(text);
    return link && (link->data.starts_with(start_of_link_data) ||
                    trimmed(text).find_first_of(" \t\n") == std::string_view::npos);
}

}  // namespace fillscope
