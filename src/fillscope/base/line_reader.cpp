#include "fillscope/base/line_reader.hpp"

#include <utf8.h>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

/// UTF-16 opens with its mark or, having none, with an ASCII character, whose high byte is zero.
bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
           (bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string from_utf16(std::string_view bytes) {
    const std::size_t high = bytes[0] == 0 || bytes.starts_with("\xFE\xFF") ? 0 : 1;
    std::u16string units;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
        units += static_cast<char16_t>((bytes[at + high] & 0xFF) << 8 | (bytes[at + 1 - high] & 0xFF));
    // utfcpp would refuse the whole text for half a surrogate pair.
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (units[at] >> 10 == 0x36 && units[at + 1] >> 10 == 0x37) {
            ++at;
        } else if (units[at] >> 11 == 0x1B) {
            units[at] = replacement_character;
        }
    }
    return utf8::utf16to8(units);
}

}  // namespace

std::string_view decoded_text(std::string_view bytes, std::string& storage) {
    constexpr std::string_view mark = "\uFEFF";
    if (is_utf16(bytes)) bytes = storage = from_utf16(bytes);
    while (bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
    return bytes;
}

std::string decoded_text(std::string_view bytes) {
    std::string storage;
    return std::string(decoded_text(bytes, storage));
}

LineReader::LineReader(Source& source, std::size_t longest_line)
    : source_(source), longest_line_(longest_line) {
    // Only hand-made files are UTF-16, so those are small enough to decode whole.
    text_ =
        is_utf16(source.peek(2)) ? decoded_text(source.read_all(longest_line)) : decoded_text(source.read());
}

bool LineReader::read_more() {
    text_.erase(0, start_);
    start_ = 0;
    const std::string_view piece = source_.read();
    text_ += piece;
    return !piece.empty();
}

std::optional<std::string_view> LineReader::next() {
    std::size_t end = text_.find('\n', start_);
    while (end == std::string::npos) {
        const std::size_t searched = text_.size() - start_;
        if (searched > longest_line_) {
            ++number_;
            throw InputError("the line is longer than " +
                             counted(static_cast<std::int64_t>(longest_line_), "byte"));
        }
        if (!read_more()) break;
        end = text_.find('\n', searched);
    }
    was_ended_ = end != std::string::npos;
    if (!was_ended_ && start_ == text_.size()) return std::nullopt;

    const std::string_view line = std::string_view(text_).substr(start_, end - start_);
    start_ = was_ended_ ? end + 1 : text_.size();
    ++number_;
    return line;
}

}  // namespace fillscope
