#include "app/state/grid_literal.hpp"

#include <optional>

#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

class LiteralReader {
public:
    LiteralReader(std::string_view text, std::size_t at) : text_(text), at_(at), literal_{.from = at} {}

    std::optional<GridLiteral> read() && {
        std::vector<std::vector<std::string>> rows;
        const auto read_row = [&] {
            return row(rows.emplace_back()) && rows.back().size() == rows.front().size();
        };
        if (!list(read_row, literal_.opening, literal_.row_gap, literal_.closing)) return std::nullopt;
        if (rows.size() == 1 && literal_.cell_gap == ",") literal_.row_gap = ",";
        literal_.to = at_;
        literal_.cells =
            Grid<std::string>({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
        for (const Point at : literal_.cells.points())
            literal_.cells[at] = rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
        return std::move(literal_);
    }

private:
    bool take(std::string_view word) {
        const bool is_next = text_.substr(at_).starts_with(word);
        at_ += is_next ? word.size() : 0;
        return is_next;
    }
    void skip(std::string_view bytes) { at_ = std::min(text_.size(), text_.find_first_not_of(bytes, at_)); }
    std::string since(std::size_t from) const { return std::string(text_.substr(from, at_ - from)); }

    template <class ReadItem>
    bool list(const ReadItem& read_item, std::string& opening, std::string& gap, std::string& closing) {
        std::size_t from = at_;
        if (!take("[")) return false;
        skip(" \t\n");
        opening = since(from);
        for (int count = 0; count < largest_painted_side && read_item(); ++count) {
            from = at_;
            skip(" \t\n");
            const bool has_comma = take(",");
            skip(" \t\n");
            const bool is_last = take("]");
            (is_last ? closing : gap) = since(from);
            if (is_last || !has_comma) return is_last;
        }
        return false;
    }

    bool quoted() {
        if (at_ >= text_.size() || (text_[at_] != '"' && text_[at_] != '\'')) return false;
        const std::size_t end = text_.find_first_of(std::string{text_[at_], '\\', '\n'}, at_ + 1);
        if (end == std::string_view::npos || text_[end] != text_[at_]) return false;
        at_ = end + 1;
        return true;
    }

    bool cell(std::vector<std::string>& cells) {
        const std::size_t from = at_;
        if (!quoted() && !take("True") && !take("False") && !take("true") && !take("false"))
            skip("-0123456789");
        cells.push_back(since(from));
        return at_ > from;
    }

    bool row(std::vector<std::string>& cells) {
        const bool is_list = text_.substr(at_).starts_with('[');
        if (is_list != rows_are_lists_.value_or(is_list)) return false;
        rows_are_lists_ = is_list;
        if (is_list)
            return list([&] { return cell(cells); }, literal_.row_opening, literal_.cell_gap,
                        literal_.row_closing);
        const std::size_t from = at_;
        const bool is_split = take("list(");
        const std::size_t inside = at_ + 1;
        if (!quoted()) return false;
        const std::size_t end = at_ - 1;
        if (is_split && !take(")")) return false;
        literal_.row_opening = text_.substr(from, inside - from);
        literal_.row_closing = since(end);
        literal_.cell_gap.clear();
        for (std::string_view rest = text_.substr(inside, end - inside); !rest.empty();)
            cells.push_back(to_utf8(take_character(rest)));
        return !cells.empty() && std::ssize(cells) <= largest_painted_side;
    }

    std::string_view text_;
    std::size_t at_;
    GridLiteral literal_;
    std::optional<bool> rows_are_lists_;
};

}  // namespace

std::string GridLiteral::text() const {
    std::string whole = opening;
    for (const Point at : cells.points()) {
        whole += at.x > 0 ? cell_gap : at.y > 0 ? row_closing + row_gap + row_opening : row_opening;
        whole += cells[at];
    }
    return whole + row_closing + closing;
}

std::string GridLiteral::symbol_of(const std::string& cell) const {
    const bool is_quoted = !has_string_rows() && (cell.starts_with('"') || cell.starts_with('\''));
    return is_quoted ? cell.substr(1, cell.size() - 2) : cell;
}

std::vector<GridLiteral> grid_literals(std::string_view text) {
    std::vector<GridLiteral> found;
    for (std::size_t at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
        // After a name, a bracket is a subscript.
        if (at > 0 && (is_word_byte(text[at - 1]) || text[at - 1] == ']')) continue;
        if (auto literal = LiteralReader(text, at).read())
            at = found.emplace_back(std::move(*literal)).to - 1;
    }
    return found;
}

}  // namespace fillscope::app
