#include "fillscope/formats/content.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "fillscope/base/error.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::formats {
namespace {

/// The mark that UTF-16 text was saved without, known by every other byte being zero. Otherwise empty.
std::string_view missing_utf16_mark(std::string_view bytes) {
    const std::string_view start = bytes.substr(0, 64);
    const auto has_zeros_at = [&](std::size_t parity) {
        for (std::size_t at = 0; at < start.size(); ++at) {
            if ((start[at] == '\0') != (at % 2 == parity)) return false;
        }
        return start.size() >= 4;
    };
    if (has_zeros_at(1)) return "\xFF\xFE";
    return has_zeros_at(0) ? "\xFE\xFF" : "";
}

std::string with_plain_spaces(std::string_view text, std::string_view space) {
    std::string plain;
    plain.reserve(text.size());
    for (std::size_t at = text.find(space); at != std::string_view::npos; at = text.find(space)) {
        plain.append(text.substr(0, at)).push_back(' ');
        text.remove_prefix(at + space.size());
    }
    plain += text;
    return plain;
}

}  // namespace

LineCursor::LineCursor(std::string_view text) : rest_(text) {
    // One LF at the very end does not make a text with CR line ends a single line.
    const std::size_t first_feed = text.find('\n');
    line_end_ = first_feed < text.size() - 1 || text.ends_with("\r\n") ? '\n' : '\r';
    if (line_end_ == '\r' && text.ends_with('\n')) rest_.remove_suffix(1);
}

std::optional<Line> LineCursor::next() {
    if (rest_.empty()) return std::nullopt;
    std::string_view line = rest_.substr(0, rest_.find(line_end_));
    rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
    while (line.ends_with('\r')) line.remove_suffix(1);
    return Line{line, ++number_};
}

Content::Content(std::string_view bytes, std::string name)
    : bytes_(bytes), name_(std::move(name)), text_(bytes) {
    constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

    if (has_utf16_mark(bytes)) {
        text_ = decoded_ = decoded_text(bytes);
    } else if (const std::string_view mark = missing_utf16_mark(bytes); !mark.empty()) {
        text_ = decoded_ = decoded_text(std::string(mark).append(bytes));
    }
    while (text_.starts_with(utf8_mark)) text_.remove_prefix(utf8_mark.size());
    if (text_.ends_with('\x1a')) text_.remove_suffix(1);  // DOS's end of file.
    // Web pages and Japanese keyboards have spaces of their own.
    for (const std::string_view space : {"\u00A0", "\u3000"}) {
        if (holds(text_, space)) text_ = decoded_ = with_plain_spaces(text_, space);
    }
}

std::string_view Content::setting(std::string_view key) const {
    const std::string opening = fmt::format("# {}:", key);
    LineCursor lines(text_);
    while (const auto line = lines.next()) {
        const std::string_view text = trimmed(line->text);
        if (text.starts_with(opening)) return trimmed(text.substr(opening.size()));
        if (!text.empty() && !text.starts_with("# ")) break;
    }
    return {};
}

void Content::refuse(const std::string& cause) const {
    throw InputError(name_, cause);
}

void Content::refuse(std::size_t line, const std::string& cause) const {
    throw InputError(name_, fmt::format("line {}", line), cause);
}

Size Content::checked(long long width, long long height) const {
    try {
        return checked_size(width, height);
    } catch (const InputError& error) {
        refuse(error.what());
    }
}

void Content::note(const std::string& remark) {
    notes_.append(notes_.empty() ? "" : "; ").append(remark);
}

std::string Content::notes() const {
    return notes_.empty() ? "" : printable(name_ + ": " + notes_);
}

std::string excerpt(std::string_view text) {
    return '"' + shortened(text, 24) + '"';
}

bool has_only(std::string_view text, std::string_view allowed) {
    std::array<bool, 256> is_allowed{};
    for (const unsigned char byte : allowed) is_allowed[byte] = true;
    return std::ranges::all_of(text, [&](unsigned char byte) { return is_allowed[byte]; });
}

}  // namespace fillscope::formats
