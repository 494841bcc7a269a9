#include "fillscope/capture/run/sample_call.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/capture/run/sample_boards.hpp"

namespace fillscope::capture {
namespace {

struct Wanted {
    std::string name;  ///< In lower case and without underscores.
    std::string type;
    bool has_default = false;
};

std::string plain_name(std::string_view name) {
    return replaced(lowercase(name), "_", "");
}

bool is_one_of(const std::string& name, std::string_view names) {
    return std::ranges::count(split(names, ' '), name) > 0;
}

std::vector<Wanted> parameters_of(const RawLog& log, const RawFunction& function) {
    const std::string heading = replaced(log.source_of(function).front(), " ", "");
    std::vector<Wanted> wanted;
    for (const Parameter& parameter : function.parameters) {
        const std::string& name = log.text(parameter.name).text;
        const std::string type = replaced(log.text(parameter.type).text, " ", "");
        wanted.push_back({plain_name(name), lowercase(type),
                          log.is_variadic(parameter) ||
                              holds_one_of(heading, fmt::format(",{0}= ,{0}:{1}=", name, type))});
    }
    // In C the sizes of an array follow it, and the recorder supplies them.
    if (log.language() == "c" && wanted.size() > 2 && wanted[0].type.ends_with("**") &&
        wanted[1].type == "int" && wanted[2].type == "int*")
        wanted.erase(wanted.begin() + 1, wanted.begin() + 3);
    if (log.language() == "c")
        std::erase_if(wanted, [](const Wanted& each) {
            return each.name.ends_with("size") || each.name.ends_with("sizes");
        });
    if (function.is(FunctionFlag::Bound) && !wanted.empty()) wanted.erase(wanted.begin());
    return wanted;
}

bool is_grid(const Wanted& parameter) {
    if (holds_one_of(parameter.type, "[list[ ][ [str] <vector< <list< ** vector<string vector<std::string"))
        return parameter.name != "words";
    return holds_one_of(
               parameter.name,
               "grid board image matrix maze rooms heights land field screen picture canvas iswater") ||
           is_one_of(parameter.name, "mat arr g map img pixels");
}

std::optional<std::string> argument_for(const Wanted& parameter, const SampleBoard& board) {
    const auto& [name, type, has_default] = parameter;
    const std::vector<std::string_view> start = split(board.start, ','), rows = split(board.rows, ' ');
    if (is_one_of(name, "sr r row i y r0 startrow starty sy")) return std::string(start[0]);
    if (is_one_of(name, "sc c col column j x c0 startcol startx sx")) return std::string(start[1]);
    if (is_one_of(name, "click start entrance source src pos position point"))
        return fmt::format("[{}]", board.start);
    if (is_one_of(name, "destination end goal dest")) return fmt::format("[{}]", board.goal);
    if (is_one_of(name, "m rows height")) return std::to_string(rows.size());
    if (is_one_of(name, "n cols columns width")) return std::to_string(rows[0].size());
    if (holds_one_of(name, "old prev")) return "1";
    if (holds_one_of(name, "color colour new replacement")) return "2";
    if (name == "word") return "\"ABCCED\"";
    if (name == "words") return R"(["ABC","SEE","FAD"])";
    if (type == "int" || type == "number" || name == "k") return "1";
    return std::nullopt;
}

bool is_constructor(const RawFunction& function) {
    return function.name == "constructor" || function.name == "__init__" ||
           function.name == function.class_name;
}

/// What making the method's object takes.
std::vector<Wanted> constructor_parameters(const RawLog& log, const RawFunction& method) {
    for (const RawFunction& function : log.functions()) {
        if (is_constructor(function) && !method.class_name.empty() &&
            function.class_name == method.class_name && !log.source_of(function).empty())
            return parameters_of(log, function);
    }
    return {};
}

std::optional<std::string> arguments_for(const std::vector<Wanted>& parameters, const Wanted* grid,
                                         const SampleBoard& board) {
    std::vector<std::string> arguments;
    for (const Wanted& parameter : parameters) {
        if (parameter.has_default) break;
        const bool has_strings = parameter.type.ends_with("list[str]") || parameter.type == "string[]" ||
                                 holds_one_of(parameter.type, "<string> <std::string>");
        const auto argument = &parameter == grid || is_grid(parameter) ? board_json(board, has_strings)
                                                                       : argument_for(parameter, board);
        if (!argument) return std::nullopt;
        arguments.push_back(*argument);
    }
    return fmt::to_string(fmt::join(arguments, ", "));
}

const Wanted* grid_among(const std::vector<Wanted>& parameters) {
    const auto found = std::ranges::find_if(parameters, is_grid);
    return found == parameters.end() ? nullptr : &*found;
}

std::optional<std::string> call_of(const RawLog& log, const RawFunction& function) {
    const std::vector<Wanted> parameters = parameters_of(log, function),
                              to_make = constructor_parameters(log, function);
    const std::string name = plain_name(function.name);
    const bool is_well_known = board_named(name) != nullptr || name == "solve";
    const Wanted* grid = grid_among(parameters);
    if (grid == nullptr && (is_well_known || parameters.size() >= 2)) grid = grid_among(to_make);
    // A well-known problem's grid comes first, whatever it is called.
    if (grid == nullptr && !parameters.empty() && is_well_known &&
        !is_one_of(parameters[0].name, "r row i x y"))
        grid = parameters.data();
    if (grid == nullptr && parameters.size() < 2) return std::nullopt;
    const SampleBoard board =
        board_for(name, grid == nullptr ? "" : grid->type, log.files()[function.file].lines);

    const auto arguments = arguments_for(parameters, grid, board),
               making = arguments_for(to_make, grid, board);
    if (!arguments || !making || (log.is_compiled() && !making->empty())) return std::nullopt;
    const bool names_class = !function.class_name.empty() && !log.is_compiled() &&
                             (function.class_name != "Solution" || !making->empty());
    const std::string owner =
        names_class ? fmt::format("{}{}({}).", log.is_python() ? "" : "new ", function.class_name, *making)
                    : "";
    return fmt::format("{}{}({})", owner, function.name, *arguments);
}

}  // namespace

std::optional<std::string> sample_call(const RawLog& log, std::string_view wanted) {
    std::optional<std::string> best;
    std::tuple<bool, bool, bool, bool> best_claim;
    for (const RawFunction& function : log.functions()) {
        const bool is_reachable = !function.is(FunctionFlag::Module) &&
                                  !function.is(FunctionFlag::Anonymous) &&
                                  !function.is(FunctionFlag::Nested) && !is_constructor(function) &&
                                  !function.name.starts_with("__");
        const auto call =
            is_reachable && !log.source_of(function).empty() ? call_of(log, function) : std::nullopt;
        if (!call) continue;
        const bool names_wanted = std::ranges::any_of(
            log.source_of(function), [&](const std::string& line) { return holds_one_of(line, wanted); });
        const std::tuple claim(names_wanted, !function.is(FunctionFlag::CalledByName),
                               board_named(plain_name(function.name)) != nullptr,
                               function.class_name == "Solution");
        // Of two with one name, the later replaces the earlier, as it does in the program.
        if (!best || claim > best_claim || (claim == best_claim && best->starts_with(function.name + "(")))
            std::tie(best, best_claim) = std::pair(call, claim);
    }
    return best;
}

}  // namespace fillscope::capture
