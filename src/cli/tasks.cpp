// fillscope tasks: lists the tasks, or gives one's statement or starter code.
#include <fmt/format.h>

#include <ostream>

#include "cli/command.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/starter.hpp"
#include "fillscope/judging/task_file.hpp"

namespace fillscope::cli {
namespace {

int show_tasks(const Arguments& arguments, Console& console) {
    using namespace judging;
    if (!arguments.has("NAME")) {
        if (arguments.has("--starter")) throw InputError("--starter", "name a task too, such as islands");
        for (const Task& task : built_in_tasks())
            console.out << fmt::format("{:<9} {:<40} {}\n", task.name, signature_of(task),
                                       statement_lines(task).front());
        return exit_done;
    }
    const Task task = task_named(arguments.text("NAME"));
    if (const auto code = arguments.get(
            "--starter", [&](const std::string& language) { return starter_code(task, language); })) {
        console.out << *code;
        return exit_done;
    }
    console.out << fmt::format("{}: {}\n", printable(task.name), signature_of(task));
    if (!task.statement.empty()) console.out << fmt::format("\n{}\n", fmt::join(statement_lines(task), "\n"));
    if (!task.functions.empty())
        console.out << printable(fmt::format("It is known by the names {}, in any case style.",
                                             fmt::join(task.functions, ", ")))
                           .insert(0, "\n")
                    << '\n';
    return exit_done;
}

}  // namespace

Command tasks_command() {
    return {"tasks",
            "List the tasks that judge knows, or give one's statement or starter code",
            {{"NAME", "", "A built-in task, or a .toml file of your own", Option::Takes::OneOrNone},
             {"--starter", "LANGUAGE", "Print code to begin from, in python, javascript, cpp or java"}},
            show_tasks};
}

}  // namespace fillscope::cli
