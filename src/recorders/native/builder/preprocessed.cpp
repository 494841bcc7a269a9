#include "recorders/native/builder/preprocessed.hpp"

#include <charconv>
#include <optional>
#include <utility>

namespace fillscope::native {
namespace {

/// `# 12 "file" 1 3`
struct Marker {
    int line = 0;
    std::string file;
    bool enters = false, returns = false, is_system = false;
};

std::optional<Marker> marker_in(std::string_view line) {
    const std::size_t open = line.find('"'), close = line.rfind('"');
    Marker marker;
    if (!line.starts_with("# ") || open == close ||
        std::from_chars(line.data() + 2, line.data() + open, marker.line).ec != std::errc())
        return std::nullopt;
    for (std::size_t at = open + 1; at < close; ++at) {
        int octal = 0;
        const bool is_escaped = line[at] == '\\';
        const bool is_number =
            is_escaped &&
            std::from_chars(&line[at + 1], &line[std::min(at + 4, close)], octal, 8).ec == std::errc();
        at += is_number ? 3 : is_escaped ? 1 : 0;
        marker.file += is_number ? static_cast<char>(octal) : line[at];
    }
    const std::string_view flags = line.substr(close);
    marker.enters = has_part(flags, "1");
    marker.returns = has_part(flags, "2");
    marker.is_system = has_part(flags, "3");
    return marker;
}

}  // namespace

Preprocessed::Preprocessed(std::string output) : output_(std::move(output)) {
    std::vector<bool> is_users{true};
    std::string file, directive;
    int number = 0;
    for (std::size_t at = 0, end = 0; at < output_.size(); at = end + 1) {
        end = std::min(output_.find('\n', at), output_.size());
        const std::string_view line = std::string_view(output_).substr(at, end - at);
        if (const auto marker = marker_in(line)) {
            if (marker->enters && marker->is_system && is_users.back()) view_ += std::exchange(directive, {});
            if (marker->enters)
                is_users.push_back(marker->file.starts_with('<') || (is_users.back() && !marker->is_system));
            if (marker->returns && is_users.size() > 1) is_users.pop_back();
            if (marker->enters) directive.clear();
            std::tie(file, number) = std::tie(marker->file, marker->line);
            continue;
        }
        if (line.starts_with("#include")) {
            if (is_users.back()) directive = std::string(line) + '\n';
            std::fill_n(output_.begin() + static_cast<std::ptrdiff_t>(at), line.size(), ' ');
        } else if (is_users.back() && !without_blanks(line).empty()) {
            if (std::ranges::count(files_, file) == 0) files_.push_back(file);
            lines_.push_back({view_.size(), at,
                              static_cast<std::size_t>(std::ranges::find(files_, file) - files_.begin()),
                              number});
            view_.append(line) += '\n';
        }
        ++number;
    }
}

void Preprocessed::blank(std::size_t begin, std::size_t end) {
    for (std::size_t at = begin; at < end; ++at) view_[at] = view_[at] == '\n' ? '\n' : ' ';
}

const Preprocessed::Line& Preprocessed::line_at(std::size_t offset) const {
    const auto after = std::ranges::upper_bound(lines_, offset, {}, &Line::in_view);
    return after == lines_.begin() ? lines_.at(0) : after[-1];
}

Place Preprocessed::place_of(std::size_t offset) const {
    return lines_.empty() ? Place{} : Place{files_[line_at(offset).file], line_at(offset).number};
}

void Preprocessed::replace(std::size_t begin, std::size_t end, std::string text) {
    const auto in_output = [&](std::size_t offset) {
        return line_at(offset).in_output + offset - line_at(offset).in_view;
    };
    edits_.push_back({in_output(begin), in_output(end), std::move(text)});
}

std::string Preprocessed::edited() const {
    std::vector<Edit> edits = edits_;
    std::ranges::stable_sort(edits, {}, &Edit::begin);
    std::string text;
    std::size_t done = 0;
    for (const Edit& edit : edits) {
        if (edit.begin > done) text.append(output_, done, edit.begin - done);
        text += edit.text;
        done = std::max(done, edit.end);
    }
    return text.append(output_, done);
}

std::size_t Preprocessed::past_literal(std::size_t at) const {
    const char quote = view_[at];
    if (quote == '"' && at > 0 && view_[at - 1] == 'R') {
        const std::string closer = ')' + view_.substr(at + 1, view_.find('(', at) - at - 1) + '"';
        return std::min(view_.find(closer, at), view_.size() - closer.size()) + closer.size();
    }
    std::size_t word = at;
    while (word > 0 && (is_name_byte(view_[word - 1]) || view_[word - 1] == '\'')) --word;
    const bool parts_digits = quote == '\'' && std::isdigit(static_cast<unsigned char>(view_[word])) != 0;
    for (++at; !parts_digits && at < view_.size(); at += view_[at] == '\\' ? 2 : 1) {
        if (view_[at] == quote) return at + 1;
    }
    return at;
}

std::size_t Preprocessed::find_outer(std::size_t from, std::string_view marks) const {
    int depth = 0;
    for (std::size_t at = from; at < view_.size();) {
        const char byte = view_[at];
        if (depth == 0 && marks.find(byte) != std::string_view::npos) return at;
        depth += has_part("([{", {&byte, 1}) ? 1 : has_part(")]}", {&byte, 1}) ? -1 : 0;
        at = byte == '"' || byte == '\'' ? past_literal(at) : at + 1;
    }
    return view_.size();
}

}  // namespace fillscope::native
