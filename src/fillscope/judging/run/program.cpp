#include "fillscope/judging/run/program.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "fillscope/base/error.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::judging {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Definition, name, callee, line, least, most, calls, types)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TopStatement, first, last, stays, calls)

std::string Definition::full_name() const {
    return replaced(replaced(callee, "()", ""), "new ", "");
}

bool Program::reaches(const std::vector<std::string>& calls, const std::string& name) const {
    std::set<std::string> reached(calls.begin(), calls.end());
    for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
        for (const Definition& function : functions) {
            if (reached.contains(function.name)) reached.insert(function.calls.begin(), function.calls.end());
        }
    }
    return reached.contains(name);
}

Program read_program(Runner& runner, const std::filesystem::path& file) {
    constexpr double parsing_seconds = 20;
    const Response response =
        runner.ask(fmt::format(R"({{"outline":{}}})", json_string(std::filesystem::absolute(file).string())),
                   parsing_seconds);
    if (const auto& trouble = response.trouble) {
        const std::string cause =
            (trouble->kind == Trouble::Kind::Syntax ? "it " : "reading it ") + trouble->deed;
        if (trouble->line > 0) throw InputError(file.string(), fmt::format("line {}", trouble->line), cause);
        throw InputError(file.string(), cause);
    }
    const auto outline = nlohmann::json::parse(response.lines.at(0));
    Program program{file,
                    capture::language_of(file),
                    outline["interpreter"],
                    outline["text"],
                    outline["setting"].dump(),
                    outline["functions"],
                    outline["statements"]};
    runner.workshop().note_interpreter(*program.language, program.interpreter);
    return program;
}

int demonstration_line(const Program& program, const Definition& function) {
    for (const TopStatement& statement : program.statements) {
        // An earlier call may be of an earlier function with that name, and this one may need what follows.
        const bool is_of_this = statement.first > function.line ||
                                std::ranges::count(program.functions, function.name, &Definition::name) == 1;
        if (is_of_this && program.reaches(statement.calls, function.name)) return statement.first;
    }
    return 0;
}

std::string text_without(const Program& program, int line) {
    if (line == 0) return program.text;
    std::vector<std::string_view> lines = split(program.text, '\n');
    std::vector<bool> is_left_out(lines.size());
    // Statements that share a line go or stay together.
    for (auto first = program.statements.begin(), last = first; first != program.statements.end();
         first = last) {
        last = first + 1;
        while (last != program.statements.end() && last->first <= (last - 1)->last) ++last;
        if (first->first < line || std::any_of(first, last, std::mem_fn(&TopStatement::stays))) continue;
        for (int each = first->first; each <= std::min<int>((last - 1)->last, std::ssize(lines)); ++each)
            is_left_out[static_cast<std::size_t>(each - 1)] = true;
    }
    std::string text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        text.append(index > 0 ? "\n" : "")
            .append(!is_left_out[index]   ? ""
                    : program.is_python() ? "# "
                                          : "// ");
        text.append(lines[index]);
    }
    return text;
}

}  // namespace fillscope::judging
