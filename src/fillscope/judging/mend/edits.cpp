#include "fillscope/judging/mend/edits.hpp"

namespace fillscope::judging {

std::vector<std::pair<CellName, int>> cells_near(const Editor& editor) {
    constexpr std::size_t most_cell_names = 5;
    std::vector<std::pair<CellName, int>> cells;
    const std::string own = editor.code.text_of(editor.statement.tokens);
    const Span near{editor.code.statement(std::max(0, editor.index - 1)).tokens.first,
                    editor.statement.tokens.last};
    for (const CellName& cell : editor.words.cells) {
        const auto is_in = [&](Span span) {
            const auto names = [&](const std::string& part) {
                return editor.code.mentions(span, part) || (part.find_first_of("+-[") != std::string::npos &&
                                                            own.find(part) != std::string::npos);
            };
            return names(cell.row) && names(cell.column);
        };
        cells.emplace_back(cell, is_in(editor.statement.tokens) ? 0 : is_in(near) ? 3 : 12);
    }
    std::ranges::stable_sort(cells, {}, &std::pair<CellName, int>::second);
    cells.resize(std::min(cells.size(), most_cell_names));
    return cells;
}

std::string renamed(const Code& code, Span span, const std::map<std::string_view, std::string_view>& names) {
    std::string text;
    for (int at = span.first; at < span.last; ++at) {
        const std::size_t gap = at > span.first ? code.token(at - 1).end() : code.token(at).start;
        const auto found = names.find(code[at]);
        text.append(code.text().substr(gap, code.token(at).start - gap))
            .append(found == names.end() ? code[at] : found->second);
    }
    return text;
}

}  // namespace fillscope::judging
