#include "fillscope/formats/content.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "fillscope/base/error.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::formats {

bool is_blank_line(const Line& line) {
    return trimmed(line.text).empty();
}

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

FileContent::FileContent(std::string_view bytes, std::string name)
    : bytes_(bytes), name_(std::move(name)), text_(decoded_text(bytes, decoded_)) {
    if (text_.ends_with('\x1a')) text_.remove_suffix(1);  // DOS's end of file.
    // Web pages and Japanese keyboards have spaces of their own.
    for (const std::string_view space : {"\u00A0", "\u3000"}) {
        if (holds(text_, space)) text_ = decoded_ = replaced(std::string(text_), space, " ");
    }
}

std::string_view FileContent::setting(std::string_view key) const {
    const std::string opening = fmt::format("# {}:", key);
    LineCursor lines(text_);
    while (const auto line = lines.next()) {
        const std::string_view text = trimmed(line->text);
        if (text.starts_with(opening)) return trimmed(text.substr(opening.size()));
        if (!text.empty() && !text.starts_with("# ")) break;
    }
    return {};
}

void FileContent::refuse(const std::string& cause) const {
    throw InputError(name_, cause);
}

void FileContent::refuse(std::size_t line, const std::string& cause) const {
    throw InputError(name_, fmt::format("line {}", line), cause);
}

Size FileContent::checked(long long width, long long height) const {
    try {
        return checked_size(width, height);
    } catch (const InputError& error) {
        refuse(error.what());
    }
}

void FileContent::check_wanted_case() const {
    if (wanted_case && (*wanted_case < 1 || *wanted_case > cases))
        refuse(fmt::format("there is no case {}: it holds {}", *wanted_case,
                           counted(static_cast<std::int64_t>(cases), "board")));
}

void FileContent::note(const std::string& remark) {
    notes_.append(notes_.empty() ? "" : "; ").append(remark);
}

std::string FileContent::notes() const {
    return notes_.empty() ? "" : printable(name_ + ": " + notes_);
}

std::string excerpt(std::string_view text) {
    return '"' + shortened(text, 24) + '"';
}

bool has_control_bytes(std::string_view bytes) {
    return std::ranges::any_of(bytes.substr(0, 1 << 17), [](unsigned char byte) {
        return byte < ' ' && byte != '\n' && byte != '\r' && byte != '\t';
    });
}

bool has_only(std::string_view text, std::string_view allowed) {
    std::array<bool, 256> is_allowed{};
    for (const unsigned char byte : allowed) is_allowed[byte] = true;
    return std::ranges::all_of(text, [&](unsigned char byte) { return is_allowed[byte]; });
}

}  // namespace fillscope::formats
