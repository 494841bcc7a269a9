#include "fillscope/judging/run/program.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "fillscope/base/error.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::judging {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Definition, name, callee, line, least, most, calls, reads, types)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TopStatement, first, last, stays, calls, binds, changes)

namespace {

std::vector<TopStatement> joined_by_line(const std::vector<TopStatement>& statements) {
    std::vector<TopStatement> joined;
    for (const TopStatement& statement : statements) {
        if (joined.empty() || statement.first > joined.back().last) {
            joined.push_back(statement);
            continue;
        }
        TopStatement& both = joined.back();
        both.last = statement.last;
        both.stays = both.stays || statement.stays;
        std::ranges::copy(statement.calls, std::back_inserter(both.calls));
        std::ranges::copy(statement.binds, std::back_inserter(both.binds));
        std::ranges::copy(statement.changes, std::back_inserter(both.changes));
    }
    return joined;
}

}  // namespace

std::string Definition::full_name() const {
    return replaced(replaced(callee, "()", ""), "new ", "");
}

bool Program::reaches(const std::vector<std::string>& calls, const Definition& function) const {
    std::set<std::string> reached(calls.begin(), calls.end());
    // An array's own fill() is no call of a user's function fill.
    const auto is_reached = [&](const Definition& each) {
        return reached.contains(each.name) || (each.callee != each.name && reached.contains('.' + each.name));
    };
    for (std::size_t before = 0; std::exchange(before, reached.size()) < reached.size();) {
        for (const Definition& each : functions) {
            if (is_reached(each)) reached.insert(each.calls.begin(), each.calls.end());
        }
    }
    return is_reached(function);
}

Program read_program(Runner& runner, const std::filesystem::path& file) {
    const double parsing_seconds = capture::language_of(file)->is_compiled ? 60 : 20;
    const Response response = runner.ask(
        fmt::format(R"({{"outline":{}}})", json_string(absolute_path(file).string())), parsing_seconds);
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
                    joined_by_line(outline["statements"])};
    runner.workshop().note_interpreter(*program.language, program.interpreter);
    return program;
}

LeftOut demonstrations_of(const Program& program, const Definition& function) {
    const bool has_own_name = std::ranges::count(program.functions, function.name, &Definition::name) == 1;
    LeftOut left_out;
    for (const TopStatement& statement : program.statements) {
        // An earlier call may be of an earlier function with that name.
        const bool is_of_this = statement.first > function.line || has_own_name;
        left_out.push_back(!statement.stays && is_of_this && program.reaches(statement.calls, function));
    }
    return left_out;
}

std::string text_without(const Program& program, const LeftOut& left_out) {
    const std::vector<std::string_view> pieces = split(program.text, '\n');
    std::vector<std::string> lines(pieces.begin(), pieces.end());
    for (std::size_t index = 0; index < left_out.size(); ++index) {
        const TopStatement& statement = program.statements[index];
        const int last = left_out[index] ? std::min(statement.last, static_cast<int>(lines.size())) : 0;
        for (int line = statement.first; line <= last; ++line)
            lines[static_cast<std::size_t>(line - 1)].insert(0, program.is_python() ? "# " : "// ");
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace fillscope::judging
