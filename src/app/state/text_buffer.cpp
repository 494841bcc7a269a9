#include "app/state/text_buffer.hpp"

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
bool continues_character(std::string_view text, std::size_t at) {
    return at < text.size() && static_cast<unsigned char>(text[at]) >> 6 == 2;
}

std::string editable_text(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character == U'\r' && text.starts_with('\n')) continue;
        clean += to_utf8(character == U'\r' ? U'\n' : character == 0 ? replacement_character : character);
    }
    return clean;
}

int TextBuffer::line_of(std::size_t at) const {
    return 1 + static_cast<int>(std::ranges::count(std::string_view(text_).substr(0, at), '\n'));
}

std::size_t TextBuffer::start_of_line(int line) const {
    std::size_t at = 0;
    for (; line > 1 && line_end(at) < text_.size(); --line) at = line_end(at) + 1;
    return at;
}

void TextBuffer::place(std::size_t at, bool selects) {
    for (caret_ = std::min(at, text_.size()); continues_character(text_, caret_);) --caret_;
    if (!selects) anchor_ = caret_;
    may_merge_ = false;
}

void TextBuffer::replace(std::size_t first, std::size_t last, std::string_view with) {
    if (text_.size() - (last - first) + with.size() > longest_edited_text)
        throw InputError("the editor holds at most 1 MiB of text");
    Change change{first, text_.substr(first, last - first), std::string(with)};
    if (change.removed == change.added) return place(last);
    text_.replace(first, last - first, change.added);
    const bool is_small = change.removed.size() + change.added.size() <= 4;
    Change* latest = may_merge_ && is_small ? &done_.back() : nullptr;
    place(first + change.added.size());
    if (latest != nullptr && change.removed.empty() && !latest->added.empty() &&
        is_word_byte(change.added.front())) {
        latest->added += change.added;
    } else if (latest != nullptr && change.added.empty() && latest->added.empty()) {
        latest->removed =
            first < latest->at ? change.removed + latest->removed : latest->removed + change.removed;
        latest->at = first;
    } else {
        done_.push_back(std::move(change));
    }
    undone_.clear();
    may_merge_ = is_small;
}

void TextBuffer::replace_all(std::string_view with) {
    if (with == text_) return;
    auto first = static_cast<std::size_t>(std::ranges::mismatch(text_, with).in1 - text_.begin());
    while (continues_character(text_, first)) --first;
    std::size_t kept = 0;
    while (first + kept < std::min(text_.size(), with.size()) &&
           text_[text_.size() - kept - 1] == with[with.size() - kept - 1])
        ++kept;
    while (continues_character(text_, text_.size() - kept)) --kept;
    may_merge_ = false;
    replace(first, text_.size() - kept, with.substr(first, with.size() - kept - first));
    may_merge_ = false;
}

void TextBuffer::undo(Way way) {
    std::vector<Change>& source = way == Way::Backward ? done_ : undone_;
    if (source.empty()) return;
    Change change = std::move(source.back());
    source.pop_back();
    text_.replace(change.at, change.added.size(), change.removed);
    place(change.at + change.removed.size());
    std::swap(change.added, change.removed);
    (way == Way::Backward ? undone_ : done_).push_back(std::move(change));
}

}  // namespace fillscope::app
