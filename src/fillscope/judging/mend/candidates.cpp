#include "fillscope/judging/mend/candidates.hpp"

#include "fillscope/base/escaping.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope::judging {
namespace {

/// Far more than there is time to run.
constexpr std::size_t most_edits = 300'000;
constexpr int longest_statement = 400;

std::set<int> reached_lines(const Trace* trace) {
    std::set<int> lines;
    if (trace == nullptr) return lines;
    const Header& header = trace->header();
    std::vector<bool> is_met(header.sites.size());
    trace->for_each([&](const Event& event, const Position&) { is_met[event.site] = true; });
    for (std::size_t number = 1; number < is_met.size(); ++number) {
        const auto site = static_cast<SiteId>(number);
        if (is_met[site] && header.listing_of(site) == 0) lines.insert(header.line(site));
    }
    return lines;
}

std::set<Aim> aims_suggested_by(const Verdict& verdict) {
    static const std::map<std::string_view, Aim> by_kind{{"bounds-loose", Aim::Bounds},
                                                         {"negative-wrap", Aim::Bounds},
                                                         {"row-wrap", Aim::Bounds},
                                                         {"no-visited-check", Aim::Marks},
                                                         {"late-mark", Aim::Marks},
                                                         {"same-colour", Aim::SameColour},
                                                         {"aliased-rows", Aim::Rows},
                                                         {"stale-state", Aim::State},
                                                         {"axes-swapped", Aim::Order},
                                                         {"early-return", Aim::Exit},
                                                         {"missing-direction", Aim::Direction}};
    std::set<Aim> aims;
    for (const Finding& finding : verdict.findings) {
        if (by_kind.contains(finding.kind)) aims.insert(by_kind.at(finding.kind));
    }
    if (!verdict.counterexample->earlier().empty()) aims.insert(Aim::State);
    return aims;
}

std::vector<std::string> cell_literals(const Verdict& verdict) {
    std::vector<std::string> literals;
    for (const std::string& cell : verdict.task->cells) {
        if (verdict.spelling.value_or(verdict.task->spellings.front()) == tasks::Spelling::Numbers)
            literals.push_back(cell);
        if (verdict.spelling != tasks::Spelling::Numbers) literals.push_back(json_string(cell));
    }
    return literals;
}

bool is_main_guard(const Code& code, const Statement& statement) {
    for (int token = statement.tokens.first; token < statement.tokens.last; ++token) {
        if (is_among(code[token], "__name__ main")) return code[statement.tokens.first] == "if";
    }
    return false;
}

}  // namespace

std::vector<Edit> candidate_edits(std::string_view text, bool is_python, const Verdict& verdict,
                                  const Trace* trace) {
    const Code code(text, is_python, reached_lines(trace));
    const std::vector<std::string> literals = cell_literals(verdict);
    std::map<int, Vocabulary> vocabularies;
    std::vector<Edit> edits;
    for (int index = 0; index < code.statement_count() && edits.size() < most_edits; ++index) {
        const Statement& statement = code.statement(index);
        // A statement may have been missed just because it is in the wrong place, or follows a missing one.
        const bool is_in_reach = statement.is_reached ||
                                 (statement.function >= 0 && code.statement(statement.function).is_reached);
        const bool is_beside_the_point = is_among(code[statement.tokens.first], "import from class") ||
                                         statement.tokens.size() > longest_statement ||
                                         is_main_guard(code, statement);
        if (!is_in_reach || is_beside_the_point) continue;
        const int scope = statement.is_heading ? index : statement.function;
        if (!vocabularies.contains(scope)) vocabularies[scope] = vocabulary_of(code, scope, literals);
        const Editor editor(code, index, vocabularies[scope], edits);
        if (is_among(code[statement.tokens.first], "print console")) {
            add_printed_result_edits(editor);
            continue;
        }
        add_placement_edits(editor);
        if (!statement.is_reached) continue;
        for (const auto add : {add_token_edits, add_result_edits, add_guard_edits, add_direction_edits,
                               add_copy_edits, add_state_edits})
            add(editor);
    }

    const std::set<Aim> aims = aims_suggested_by(verdict);
    std::ranges::stable_sort(edits, {}, [&](const Edit& edit) {
        // A wrong operator still comes before a new guard that would make up for it.
        const double cost =
            aims.contains(edit.aim) ? std::min<double>(edit.cost, 10 + edit.cost / 3.0) : edit.cost;
        const bool is_of_finding = std::ranges::count(verdict.findings, edit.line, &Finding::line) > 0;
        const bool has_raised = edit.line == verdict.counterexample->got.line;
        return std::pair(cost, !has_raised && !is_of_finding);
    });
    return edits;
}

}  // namespace fillscope::judging
