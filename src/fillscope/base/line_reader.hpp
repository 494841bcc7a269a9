// Reads a text of any length line by line, as UTF-8, whether it was saved as that or as UTF-16.
#pragma once

#include <optional>
#include <string>

#include "fillscope/base/files.hpp"

namespace fillscope {

class LineReader {
public:
    LineReader(Source& source, std::size_t longest_line);

    /// The next line without its LF, valid until the next call. One too long is an InputError.
    std::optional<std::string_view> next();
    /// The last line's number, from 1.
    std::size_t number() const { return number_; }
    /// Whether the last line had its LF, rather than meeting the end of the file.
    bool was_ended() const { return was_ended_; }

private:
    bool read_more();

    Source& source_;
    std::size_t longest_line_;
    std::string text_;
    std::size_t start_ = 0;
    std::size_t number_ = 0;
    bool was_ended_ = true;
};

/// `bytes` as UTF-8 without a byte-order mark. What is not UTF-16 stays as it is.
std::string decoded_text(std::string_view bytes);
/// The same without a copy: a view of `bytes`, or of `storage` if they had to be converted.
std::string_view decoded_text(std::string_view bytes, std::string& storage);

}  // namespace fillscope
