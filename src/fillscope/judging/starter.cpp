#include "fillscope/judging/starter.hpp"

#include <fmt/format.h>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "fillscope/tasks/rules.hpp"

namespace fillscope::judging {
namespace {

using tasks::Argument;

std::string starter_name(const tasks::Task& task) {
    return printable(task.functions.empty() ? "solve" : task.functions.front());
}

std::string in_camel_case(std::string name) {
    for (std::size_t at = name.find('_', 1); at < name.size() - 1; at = name.find('_', at)) {
        name.erase(at, 1);
        name[at] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[at])));
    }
    return name;
}

std::string parameter_list(const tasks::Task& task) {
    std::vector<std::string_view> names;
    names.reserve(task.arguments.size());
    for (const Argument argument : task.arguments) names.push_back(tasks::argument_names[argument]);
    return fmt::format("{}", fmt::join(names, ", "));
}

/// A board with two kinds of cell, of that size at least if the task has one.
tasks::Input example_input(const tasks::Task& task, Size least) {
    const std::vector<tasks::Input> inputs = inputs_for(task, tasks::default_seed);
    const auto telling = std::ranges::find_if(inputs, [&](const tasks::Input& input) {
        const auto plain = std::ranges::count(input.grid.values(), 0),
                   cells = std::ssize(input.grid.values());
        return input.grid.height() >= least.height && input.grid.width() >= least.width &&
               input.grid.width() <= 8 && input.grid.height() <= 8 && plain > cells / 4 &&
               cells - plain > cells / 4;
    });
    return telling != inputs.end() ? *telling : inputs.front();
}

enum class Tongue { Python, JavaScript, Cpp, Java };

Tongue tongue_named(std::string_view language) {
    constexpr Names<Tongue, 4> names{"python", "javascript", "cpp", "java"},
        short_names{"py", "js", "c++", "java"};
    const std::string name = lowercase(language);
    if (const auto found = names.find(name) ? names.find(name) : short_names.find(name)) return *found;
    throw InputError(fmt::format("\"{}\" is not one of {}", language, names.listed()));
}

std::string typed_parameter(const tasks::Task& task, Argument argument, bool is_java) {
    const std::string text = is_java ? "String" : "std::string";
    const auto list_of = [&](const std::string& item) {
        return is_java ? item + "[]" : "std::vector<" + item + ">";
    };
    const tasks::Spelling spelling = task.spellings.front();
    const bool are_single =
        std::ranges::all_of(task.cells, [](const std::string& cell) { return cell.size() == 1; });
    const std::string cell = spelling == tasks::Spelling::Numbers ? "int" : are_single ? "char" : text;
    const std::string type =
        argument == Argument::Grid
            ? list_of(spelling == tasks::Spelling::Strings ? text : list_of(cell)) + (is_java ? "" : "&")
        : argument == Argument::Cell   ? list_of("int")
        : argument == Argument::Colour ? cell
                                       : "int";
    return fmt::format("{} {}", type, tasks::argument_names[argument]);
}

std::string compiled_code(const tasks::Task& task, bool is_java) {
    if (task.reads_input()) {
        return is_java
                   ? "import java.util.*;\n\npublic class Main {\n    public static void main(String[] args) "
                     "{\n"
                     "        Scanner input = new Scanner(System.in);\n        // Print the answer.\n    "
                     "}\n}\n"
                   : "#include <iostream>\n\nint main() {\n    // Read std::cin, and print the answer.\n}\n";
    }
    std::vector<std::string> parameters;
    parameters.reserve(task.arguments.size());
    for (const Argument argument : task.arguments)
        parameters.push_back(typed_parameter(task, argument, is_java));
    const bool is_in_place = task.comparison == tasks::Comparison::Grid;
    const bool is_truth = task.rule != nullptr && task.rule->name == "maze";
    // A reference's answers may be of any type.
    const std::string_view type = is_in_place            ? "void"
                                  : is_truth             ? (is_java ? "boolean" : "bool")
                                  : task.rule != nullptr ? "int"
                                  : is_java              ? "Object"
                                                         : "auto";
    const std::string_view body = is_in_place ? "// Change the grid here."
                                  : is_truth  ? "return false;  // Your code goes here."
                                              : "return 0;  // Your code goes here.";
    if (is_java)
        return fmt::format(
            "import java.util.*;\n\nclass Solution {{\n    public {} {}({}) {{\n        {}\n    }}\n}}\n",
            type, in_camel_case(starter_name(task)), fmt::join(parameters, ", "), body);
    return fmt::format("#include <string>\n#include <vector>\n\n{} {}({}) {{\n    {}\n}}\n", type,
                       starter_name(task), fmt::join(parameters, ", "), body);
}

std::string bare_code(const tasks::Task& task, Tongue tongue) {
    if (tongue >= Tongue::Cpp) return compiled_code(task, tongue == Tongue::Java);
    const bool is_python = tongue == Tongue::Python;
    if (task.reads_input()) {
        return is_python
                   ? "import sys\n\nlines = sys.stdin.read().splitlines()\n# Print the answer.\n"
                   : "const lines = require(\"fs\").readFileSync(0, \"utf8\").trimEnd().split(\"\\n\");\n"
                     "// Print the answer.\n";
    }
    if (is_python) return fmt::format("def {}:\n    pass  # Your code goes here.\n", signature_of(task));
    return fmt::format("function {}({}) {{\n  // Your code goes here.\n}}\n",
                       in_camel_case(starter_name(task)), parameter_list(task));
}

/// In a comment, Java still reads its escapes, and C++ joins the next line on after a backslash.
std::string inert(const std::string& comment, Tongue tongue) {
    if (tongue == Tongue::Java) return replaced(comment, "\\", "\\\\");
    return tongue == Tongue::Cpp && trimmed(comment).ends_with('\\') ? comment + " //" : comment;
}

/// What the learner's code is given, with an example.
std::vector<std::string> input_lines(const tasks::Task& task) {
    const tasks::Input example = example_input(task, {2, 2});
    if (!task.reads_input()) {
        const std::string list = arguments_json(task, example, task.spellings.front());
        return {fmt::format("Its arguments look like this: {}", printable(list.substr(1, list.size() - 2)))};
    }
    std::vector<std::string> lines{fmt::format("It {}, like this:", signature_of(task))};
    for (const std::string& line : split_lines(standard_input(task, example)))
        lines.push_back("    " + printable(line));
    return lines;
}

}  // namespace

std::vector<std::string> statement_lines(const tasks::Task& task) {
    constexpr int widest = 96;
    std::vector<std::string> lines;
    for (const std::string& paragraph : split_lines(task.statement)) {
        lines.emplace_back();
        for (const std::string_view word : split(paragraph, ' ')) {
            if (!lines.back().empty() && display_width(lines.back()) + display_width(word) >= widest)
                lines.emplace_back();
            lines.back() += (lines.back().empty() ? "" : " ") + printable(word);
        }
    }
    return lines;
}

std::string parameters_of(const tasks::Task& task) {
    return fmt::format("({})", parameter_list(task));
}

std::string signature_of(const tasks::Task& task) {
    if (task.reads_input())
        return "reads " + printable(replaced(std::string(trimmed(task.input)), "\n", " / "));
    return starter_name(task) + parameters_of(task);
}

Starter starter_of(const tasks::Task& task, std::string_view language) {
    const Tongue tongue = tongue_named(language);
    const bool is_python = tongue == Tongue::Python;
    const tasks::Input example = example_input(task, {4, 4});
    if (task.reads_input()) return {bare_code(task, tongue), "", standard_input(task, example)};
    const std::string list = arguments_json(task, example, task.spellings.front());
    return {bare_code(task, tongue),
            fmt::format(
                "{}({})",
                is_python || tongue == Tongue::Cpp ? starter_name(task) : in_camel_case(starter_name(task)),
                list.substr(1, list.size() - 2)),
            ""};
}

std::string starter_code(const tasks::Task& task, std::string_view language) {
    const Tongue tongue = tongue_named(language);
    const bool is_python = tongue == Tongue::Python;
    std::vector<std::string> comments = statement_lines(task);
    std::ranges::move(input_lines(task), std::back_inserter(comments));
    std::string code;
    for (const std::string& line : comments)
        code += fmt::format("{}{}{}\n", is_python ? "#" : "//", line.empty() ? "" : " ", inert(line, tongue));
    return code + (task.reads_input() ? "" : is_python ? "\n\n" : "\n") + bare_code(task, tongue);
}

}  // namespace fillscope::judging
