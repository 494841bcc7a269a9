#include "fillscope/base/line_reader.hpp"

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

bool has_utf16_mark(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string decoded_text(std::string_view bytes) {
    if (!has_utf16_mark(bytes))
        return std::string(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));

    const std::size_t high = bytes.front() == '\xFF' ? 1 : 0;
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return 0;
        return static_cast<unsigned char>(bytes[at + high]) * 256U +
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    std::string text;
    for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) {
        char32_t character = unit(at);
        if (character >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10) + (unit(at) & 0x3FF);
        }
        text += to_utf8(character >> 11 == 0x1B ? replacement_character : character);
    }
    return text;
}

LineReader::LineReader(Source& source, std::size_t longest_line)
    : source_(source), longest_line_(longest_line) {
    // Only hand-made files are UTF-16, so those are small enough to decode whole.
    text_ = has_utf16_mark(source.peek(2)) ? decoded_text(source.read_all(longest_line))
                                           : decoded_text(source.read());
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
