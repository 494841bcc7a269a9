#include "fillscope/formats/heading.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/row_splitting.hpp"

namespace fillscope::formats {
namespace {

constexpr std::size_t most_heading_lines = 8;
constexpr std::size_t longest_heading_line = 400;

/// Accented letters, other alphabets and CJK, but no shapes or emoji.
bool is_foreign_letter(char32_t c) {
    const bool alphabet = c >= 0xC0 && c < 0x2000 && c != 0xD7 && c != 0xF7;
    return alphabet || (c >= 0x3040 && c < 0xD7A4) || c == replacement_character;
}

bool is_letter(char32_t c) {
    return is_lower(c) || is_upper(c) || is_foreign_letter(c);
}

std::set<char32_t> letters_in(std::string_view text) {
    std::set<char32_t> letters;
    while (!text.empty()) {
        if (const char32_t c = take_character(text); is_letter(c)) letters.insert(c);
    }
    return letters;
}

bool gives_size(const std::vector<std::int64_t>& numbers, std::int64_t width, std::int64_t height) {
    return std::minmax(numbers.front(), numbers.back()) == std::minmax(width, height);
}

/// The rows under a line, against which it is judged.
class RowsBelow {
public:
    explicit RowsBelow(std::span<const Line> lines)
        : splitting_(choose_splitting(lines)), sample_(sample_of(lines)) {
        const bool exact = splitting_.by == Splitting::By::ExactSymbols;
        height_ = std::ranges::count_if(
            lines, [&](const Line& line) { return !(exact ? line.text : trimmed(line.text)).empty(); });
        width_ = std::ssize(cells_of(sample_.empty() ? lines.back().text : sample_.front(), splitting_));
        for (const std::string_view row : sample_) {
            for (const std::string_view cell : cells_of(row, splitting_)) cells_.insert(cell);
        }
        cells_.erase("");
    }

    bool fits(std::string_view line) const {
        const bool is_spaced_size = has_inner_space(line) && !size_numbers(line).empty();
        return std::ssize(cells_of(line, splitting_)) == width_ &&
               !(is_spaced_size && splitting_.is_by_symbol());
    }

    bool is_title(std::string_view line, bool stands_apart) const {
        if (!has_word(line)) return is_marked_as_comment(line);
        return splitting_.is_by_symbol() ? is_title_over_symbols(line, stands_apart)
                                         : is_title_over_fields(line);
    }

    bool is_size(std::string_view line) const {
        const std::vector<std::int64_t> numbers = size_numbers(line);
        if (numbers.empty()) return false;
        const auto is_number = [](auto cell) { return is_digit(cell.back()); };
        const bool rows_have_numbers = std::ranges::any_of(cells_, is_number);
        // Over rows without numbers it can only be a size, right or wrong.
        if (!fits(line))
            return gives_size(numbers, width_, height_) || (numbers.size() == 2 && !rows_have_numbers);
        const auto is_bit = [](auto cell) { return cell == "0" || cell == "1"; };
        return could_be_size(line) &&
               (!rows_have_numbers || (height_ > 1 && std::ranges::all_of(cells_, is_bit)));
    }

    /// Whether a line that fits as a row also gives the size of the rest, like "2 2" over two rows of two.
    bool could_be_size(std::string_view line) const {
        const std::vector<std::int64_t> numbers = size_numbers(line);
        return numbers.size() == 2 && gives_size(numbers, width_, height_);
    }

    /// Whether a line that fits as a row could as well be a title, like "Board" over five columns.
    bool could_be_title(std::string_view line) const {
        line = trimmed(line);
        const bool capitalised = line.size() > 2 && is_upper(static_cast<char32_t>(line[0])) &&
                                 is_lower(static_cast<char32_t>(line[1]));
        return capitalised && fits(line) && has_word(line) && !uses_letters(is_lower);
    }

private:
    /// Whatever follows "# " is no row where rows have no spaces, or have separators that it lacks.
    bool is_marked_as_comment(std::string_view line) const {
        // Sokoban's mark.
        if (line.starts_with(';')) return splitting_.is_by_symbol() && !cells_.contains(";") && !fits(line);
        if (!line.starts_with("# ") || cells_.contains("#") || splitting_.by == Splitting::By::Spaces)
            return false;
        return splitting_.is_by_symbol() ? !cells_.contains(" ") : !fits(line);
    }

    bool uses_letters(bool (*kind)(char32_t)) const {
        return std::ranges::any_of(cells_,
                                   [&](auto cell) { return std::ranges::any_of(letters_in(cell), kind); });
    }

    bool is_title_over_symbols(std::string_view line, bool stands_apart) const {
        const std::set<char32_t> letters = letters_in(line);
        const auto is_new = [&](char32_t letter) { return !cells_.contains(to_utf8(letter)); };
        if (std::ranges::count_if(letters, is_new) < 2) return false;

        const auto brings = [&](bool (*kind)(char32_t)) {
            return std::ranges::any_of(letters, kind) && !uses_letters(kind);
        };
        const bool other_script = brings(is_lower) || brings(is_foreign_letter);
        if (has_inner_space(line) && (!cells_.contains(" ") || other_script)) return true;
        if (stands_apart) return other_script || !fits(line);
        const bool has_capital = std::ranges::any_of(letters, is_upper);
        return other_script && !fits(line) && (height_ > 1 || has_capital);
    }

    bool is_title_over_fields(std::string_view line) const {
        const Cells cells = cells_of(line, splitting_);
        const bool shares_cell = std::ranges::any_of(cells, [&](auto cell) { return cells_.contains(cell); });
        if (std::ranges::none_of(cells_, has_word))
            return !shares_cell || (!fits(line) && splitting_.by == Splitting::By::Spaces);
        const bool is_one_field = std::ranges::count(cells, std::string_view()) + 1 == std::ssize(cells);
        return !shares_cell && is_one_field;
    }

    Splitting splitting_;
    std::vector<std::string_view> sample_;
    std::set<std::string_view> cells_;
    std::int64_t width_ = 0;
    std::int64_t height_ = 0;
};

/// The indexes of the opening lines that might be a heading: words or sizes, with more of the file below.
std::vector<std::size_t> heading_candidates(std::span<const Line> lines) {
    auto rows_below = static_cast<std::size_t>(
        std::ranges::count_if(lines, [](const Line& line) { return !line.text.empty(); }));
    std::vector<std::size_t> candidates;
    for (std::size_t index = 0; index < lines.size() && candidates.size() < most_heading_lines; ++index) {
        const std::string_view text = lines[index].text;
        if (!text.empty()) --rows_below;
        if (trimmed(text).empty()) continue;
        const bool is_size = !size_numbers(text).empty();
        if (text.size() > longest_heading_line || rows_below < (is_size ? 1 : candidates.size() + 1)) break;
        if (!is_size && !has_word(text) && !text.starts_with("# ") && !text.starts_with(';')) break;
        candidates.push_back(index);
    }
    return candidates;
}

bool stands_apart(std::span<const Line> lines, std::size_t index) {
    return trimmed(lines[index].text).ends_with(':') || lines[index + 1].text.empty();
}

/// The heading that ends with the last of `candidates`, if they are all titles or a size.
std::optional<Heading> heading_of(std::span<const Line> lines, std::span<const std::size_t> candidates) {
    Heading heading{candidates.back() + 1};
    const RowsBelow below(lines.subspan(heading.lines));
    for (const std::size_t index : candidates) {
        if (!heading.size_line && below.is_size(lines[index].text)) {
            heading.size_line = lines[index];
        } else if (!below.is_title(lines[index].text, stands_apart(lines, index))) {
            return std::nullopt;
        }
    }
    return heading;
}

void note_heading(std::span<const Line> lines, const Heading& heading, FileContent& content) {
    const std::span<const Line> rows = lines.subspan(heading.lines);
    for (const Line& line : lines.first(heading.lines)) {
        const bool is_size = heading.size_line && heading.size_line->number == line.number;
        if (trimmed(line.text).empty() || (is_size && !RowsBelow(rows).fits(line.text))) continue;
        content.note(fmt::format("line {}, {}, was read as {} (--format rows reads it as a row)", line.number,
                                 excerpt(trimmed(line.text)), is_size ? "the board's size" : "a title"));
    }
}

void note_doubtful_row(std::span<const Line> lines, FileContent& content) {
    const Line& first = lines.front();
    const RowsBelow below(lines.subspan(1));
    const bool could_be_size = below.could_be_size(first.text) && lines.size() > 2;
    if (!could_be_size && !below.could_be_title(first.text)) return;
    content.note(
        fmt::format("line {}, {}, was read as a row; if it is {}", first.number, excerpt(trimmed(first.text)),
                    could_be_size ? "the board's size, write it like 3x2" : "a title, put \"# \" before it"));
}

}  // namespace

bool has_word(std::string_view text) {
    int length = 0;
    bool varied = false;
    for (char32_t last = 0; !text.empty();) {
        const char32_t c = take_character(text);
        varied = is_letter(c) && length > 0 && (varied || c != last);
        length = is_letter(c) ? length + (c >= 0x3040 ? 2 : 1) : 0;
        if (length >= 3 && varied) return true;
        last = c;
    }
    return false;
}

bool is_wording(std::string_view line) {
    line = trimmed(line);
    const auto is_wall = [&](char c) {
        return is_letter(static_cast<unsigned char>(c)) && holds(line, std::string(3, c));
    };
    return line.starts_with(';') || (has_word(line) && std::ranges::none_of(line.substr(0, 4), is_wall));
}

std::vector<std::int64_t> size_numbers(std::string_view line) {
    if (line.size() > longest_heading_line) return {};
    std::string spaced = replaced(std::string(line), "×", " ");
    std::ranges::replace_if(
        spaced,
        [](char c) {
            return holds("x,;\t", {&c, 1});
        },
        ' ');
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : cells_of(spaced, {Splitting::By::Spaces})) {
        const auto number = parse_integer(word);
        if (!number || *number < 1 || word.starts_with('0') || numbers.size() == 2) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

bool is_comment(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('#') && !line.starts_with("//")) return false;
    const std::size_t after_mark = line.find_first_not_of(line.front());
    if (after_mark == std::string_view::npos || line[after_mark] != ' ') return false;
    // In a maze with spaces for floor, a row ends in a wall too.
    if (line.ends_with('#') && !(has_word(line) && std::ranges::any_of(letters_in(line), is_lower)))
        return false;
    return std::ranges::any_of(cells_of(line.substr(after_mark), {Splitting::By::Spaces}), [](auto word) {
        return !holds(word, "#") && word.size() > 1 && !letters_in(word).empty();
    });
}

Heading find_heading(std::span<const Line> lines, FileContent& content) {
    const std::vector<std::size_t> candidates = heading_candidates(lines);
    for (std::size_t count = candidates.size(); count > 0; --count) {
        if (const auto heading = heading_of(lines, std::span(candidates).first(count))) {
            note_heading(lines, *heading, content);
            return *heading;
        }
    }
    if (!candidates.empty()) note_doubtful_row(lines.subspan(candidates.front()), content);
    return {};
}

void check_size_line(const Line& line, Size size, const FileContent& content) {
    if (gives_size(size_numbers(line.text), size.width, size.height)) return;
    content.refuse(line.number, fmt::format("the size is given as {}, but the board has {} of {}",
                                            excerpt(trimmed(line.text)), counted(size.height, "row"),
                                            counted(size.width, "cell")));
}

}  // namespace fillscope::formats
