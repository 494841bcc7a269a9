#include "fillscope/judging/mend/vocabulary.hpp"

#include <algorithm>
#include <tuple>

namespace fillscope::judging {
namespace {

class Reader {
public:
    Reader(const Code& code, Vocabulary& words) : code_(code), words_(words) {}

    /// Only a statement in scope gives names, but any shows how a grid or a set is used.
    void read(const Statement& statement, bool is_in_scope, bool is_own) {
        for (int at = statement.tokens.first; at < statement.tokens.last; ++at) {
            if (is_own && code_[at] == "return") read_exit(statement, at);
            if (!code_.is_variable(at)) continue;
            const std::string name(code_[at]);
            if (is_in_scope || name.find('.') != std::string::npos) add_once(words_.variables, name);
            if (is_own && statement.is_heading && is_among(code_[at - 1], "( ,"))
                add_once(words_.parameters, name);
            if (is_in_scope && (code_[at + 1] == "+=" || code_[at + 1] == "++" ||
                                (code_[at + 1] == "=" && is_constant(at + 2))))
                add_once(words_.totals, name);
            if (is_own && code_[at + 1] == "," && code_.is_variable(at + 2) &&
                is_among(code_[at + 3], ") ] = in") && !is_grid_name(name))
                unsure_cells_.push_back({name, std::string(code_[at + 2])});
            if (is_in_scope && code_[at + 1] == "." && is_among(code_[at + 2], "pop popleft shift"))
                add_once(words_.worklists, name);
            read_grid(at, is_own);
            read_set(at);
        }
        if (is_in_scope || code_.text_of(statement.tokens).find('.') != std::string::npos)
            read_sizes(statement);
    }

    void finish() {
        for (CellName& cell : unsure_cells_) {
            if (!is_grid_name(cell.row) && !is_grid_name(cell.column))
                add_once(words_.cells, std::move(cell));
        }
        const auto is_unseen = [&](const std::string& name) {
            return std::ranges::count(words_.variables, name) == 0;
        };
        for (auto* names : {&words_.grids, &words_.sets, &words_.heights, &words_.widths})
            std::erase_if(*names, is_unseen);
        if (words_.grids.empty()) return;
        const std::string& grid = words_.grids.front();
        add_once(words_.heights, code_.is_python() ? "len(" + grid + ")" : grid + ".length");
        add_once(words_.widths, code_.is_python() ? "len(" + grid + "[0])" : grid + "[0].length");
    }

private:
    bool is_grid_name(const std::string& name) const { return std::ranges::count(words_.grids, name) > 0; }
    bool is_constant(int at) const {
        return code_.token(at).kind == Token::Kind::Number || is_among(code_[at], "True False true false");
    }

    void read_exit(const Statement& statement, int at) {
        const std::vector<Span> rest = code_.parts({at, statement.tokens.last}, "; }");
        if (rest.front().size() <= 2) add_once(words_.exits, code_.text_of(rest.front()));
        if (rest.front().size() == 2 && code_.is_variable(at + 1))
            add_once(words_.totals, std::string(code_[at + 1]));
    }

    void read_grid(int at, bool is_own) {
        const int second = code_.token(at + 1).partner + 1;
        if (code_[at + 1] != "[" || second <= at || code_[second] != "[" ||
            code_.token(second).partner < second)
            return;
        const int after = code_.token(second).partner + 1;
        add_once(words_.grids, std::string(code_[at]));
        const CellName cell{code_.text_of({at + 2, second - 1}), code_.text_of({second + 1, after - 1})};
        if (is_own && code_.is_variable(at + 2) && code_.is_variable(second + 1))
            add_once(words_.cells, cell);
        if (is_among(code_[after], "= == != === !==")) {
            const int value_end = code_.operand_end(code_[after + 1] == "-" ? after + 2 : after + 1);
            if (value_end - after <= 3) add_once(words_.values, code_.text_of({after + 1, value_end}));
        }
    }

    void read_set(int at) {
        Span key;
        if (code_[at + 1] == "." && is_among(code_[at + 2], "add has") && code_[at + 3] == "(") {
            key = {at + 4, code_.token(at + 3).partner};
        } else if (code_[at - 1] == "in" && is_among(code_[at - 2], ") not")) {
            const int last = code_[at - 2] == "not" ? at - 3 : at - 2;
            key = {code_[last] == ")" ? code_.token(last).partner : last, last + 1};
        } else if (code_[at + 1] != "=" || (code_[at + 2] != "set" && code_[at + 3] != "Set")) {
            return;
        }
        add_once(words_.sets, std::string(code_[at]));
        if (key.size() <= 0) return;
        // The names in a template string are no tokens, so the text is searched.
        std::string pattern, text = code_.text_of(key);
        char next = '\1';
        for (const char byte : text) {
            const bool is_letter = std::isalpha(static_cast<unsigned char>(byte)) != 0 || byte == '_';
            if (!is_letter) pattern += byte;
            if (is_letter && (pattern.empty() || pattern.back() >= ' ')) pattern += next++;
        }
        add_once(words_.keys, next == '\3' ? pattern : text);
    }

    /// `rows, columns = len(grid), len(grid[0])`, and the like.
    void read_sizes(const Statement& statement) {
        const std::vector<Span> sides = code_.parts(code_.body(statement), "=");
        for (std::size_t side = 0; side + 1 < sides.size(); ++side) {
            std::vector<Span> names = code_.parts(sides[side], ","),
                              values = code_.parts(sides[side + 1], ",");
            if (names.empty() || values.empty()) continue;
            if (!code_.is_python())
                std::tie(names, values) = std::pair(std::vector{names.back()}, std::vector{values.front()});
            for (std::size_t index = 0; index < std::min(names.size(), values.size()); ++index) {
                if (!code_.mentions(values[index], "len") && !code_.mentions(values[index], "length"))
                    continue;
                add_once(code_.mentions(values[index], "[") ? words_.widths : words_.heights,
                         std::string(code_[names[index].last - 1]));
            }
        }
    }

    const Code& code_;
    Vocabulary& words_;
    std::vector<CellName> unsure_cells_;
};

}  // namespace

Vocabulary vocabulary_of(const Code& code, int function, const std::vector<std::string>& literals) {
    Vocabulary words;
    Reader reader(code, words);
    std::vector<int> scopes{function};
    while (scopes.back() >= 0) scopes.push_back(code.statement(scopes.back()).function);
    const auto scope_of = [&](int index) {
        return code.statement(index).is_heading ? index : code.statement(index).function;
    };
    for (const int scope : scopes) {
        for (int index = 0; index < code.statement_count(); ++index) {
            const bool defines_more = is_among(code[code.statement(index).tokens.first], "import from class");
            if (scope_of(index) == scope && !defines_more)
                reader.read(code.statement(index), true, scope == function);
        }
    }
    for (int index = 0; index < code.statement_count(); ++index) {
        const Statement& statement = code.statement(index);
        if (std::ranges::count(scopes, scope_of(index)) == 0 && statement.is_reached)
            reader.read(statement, false, false);
    }
    reader.finish();
    for (const std::string& literal : literals) add_once(words.values, literal);
    std::erase_if(words.values, [&](const std::string& value) {
        const bool is_name = std::isalpha(static_cast<unsigned char>(value[0])) != 0 &&
                             !is_among(value, "True False true false None null");
        return is_name && std::ranges::count(words.variables, value) == 0;
    });
    if (code.is_python() && words.keys.empty()) words.keys.emplace_back("(\1, \2)");
    add_once(words.exits, std::string("return"));
    return words;
}

}  // namespace fillscope::judging
