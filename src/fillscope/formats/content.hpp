// A board file while it is read: its bytes and text, and the way to tell the user about them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fillscope/board/board.hpp"

namespace fillscope::formats {

struct Line {
    std::string_view text;   ///< Without its line end.
    std::size_t number = 0;  ///< From 1.
};

bool is_blank_line(const Line& line);

/// Takes lines off a text, whether they end in LF, CRLF, CR CR LF or CR.
class LineCursor {
public:
    explicit LineCursor(std::string_view text);
    std::optional<Line> next();

private:
    std::string_view rest_;
    char line_end_;
    std::size_t number_ = 0;
};

class FileContent {
public:
    /// `bytes` must outlive it.
    FileContent(std::string_view bytes, std::string name);
    FileContent(const FileContent&) = delete;
    FileContent& operator=(const FileContent&) = delete;

    std::string_view bytes() const { return bytes_; }
    /// The bytes as UTF-8, without a byte-order mark.
    std::string_view text() const { return text_; }
    /// The value of a line "# key: value" among the comments that open the text, or nothing.
    std::string_view setting(std::string_view key) const;

    /// These throw InputError.
    [[noreturn]] void refuse(const std::string& cause) const;
    [[noreturn]] void refuse(std::size_t line, const std::string& cause) const;
    Size checked(long long width, long long height) const;
    void check_wanted_case() const;

    void note(const std::string& remark);
    /// Every remark so far, after the file's name.
    std::string notes() const;

    /// Which board is wanted of a file that holds several, from 1; and how many a format found.
    std::optional<std::size_t> wanted_case;
    std::size_t cases = 1;
    /// Kept by typed_cells(), since several formats look at the same cells.
    std::optional<Board> cells;

private:
    std::string_view bytes_;
    std::string name_;
    std::string decoded_;
    std::string_view text_;
    std::string notes_;
};

/// Part of a user's text in quotes, short enough for a message.
std::string excerpt(std::string_view text);
/// Whether it starts otherwise than text would.
bool has_control_bytes(std::string_view bytes);
/// Whether every byte of `text` is one of `allowed`.
bool has_only(std::string_view text, std::string_view allowed);

constexpr bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_upper(char32_t c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool is_lower(char32_t c) {
    return c >= 'a' && c <= 'z';
}

}  // namespace fillscope::formats
