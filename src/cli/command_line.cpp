// Parses the command line and runs the command. The only file that knows CLI11.
#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/opening.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/trace/event.hpp"

namespace fillscope::cli {
namespace {

std::string last_name(const Option& option) {
    return std::string(split(option.names, ',').back());
}

void declare(CLI::App& parser, const Option& option) {
    if (option.takes == Option::Takes::Nothing) {
        parser.add_flag(option.names, option.help)->disable_flag_override();
        return;
    }
    const bool by_position = !option.names.starts_with('-');
    CLI::Option* declared =
        parser.add_option(option.names)->description(option.help)->type_name(option.value_name);
    declared->required(by_position);
    if (option.takes != Option::Takes::Many) return;
    declared->take_all();
    if (by_position) declared->expected(1, -1)->allow_extra_args();
}

int run_parsed(const Command& command, const CLI::App& parser, Console& console) {
    Arguments arguments;
    for (const Option& option : command.options) {
        const CLI::Option* given = parser.get_option(last_name(option));
        if (given->count() > 0) arguments.set(last_name(option), given->results());
    }
    return command.run(arguments, console);
}

int start_window(const std::string& file, const std::string& step_text, Console& console,
                 const OpenWindow& open_window) {
    std::optional<std::filesystem::path> path;
    if (!file.empty()) path = file;
    std::error_code ignored;
    if (path && file != "-" && !std::filesystem::exists(*path, ignored)) {
        throw InputError(file, "there is no such file or command; see fillscope --help");
    }
    Arguments arguments;
    if (!step_text.empty()) arguments.set("--step", {step_text});
    const std::optional<std::uint32_t> step = arguments.integer("--step", 0, max_events);
    if (step && !path) throw InputError("--step", "this needs a trace to open");
    if (const auto status = open_window ? open_window(path, step) : std::nullopt) return *status;

    const std::string cause = open_window ? "there is no display for the window" : "this build has no window";
    if (path) throw InputError(file, cause + "; see fillscope --help for what works in a terminal");
    console.err << "fillscope: " << cause
                << ", so here is the opening example. See fillscope --help for more.\n";
    print_opening_example(console);
    return exit_done;
}

int parse_and_run(std::vector<std::string> words, Console& console, const OpenWindow& open_window) {
    CLI::App program("A visual debugger for flood fills. With no command, opens the window.", "fillscope");
    program.set_version_flag("--version", "fillscope " FILLSCOPE_VERSION);
    program.footer("Exit status: 0 done, 1 a proved fault or a difference, 2 bad usage or input.");
    program.require_subcommand(0, 1);
    std::string file;
    program.add_option("FILE", file, "A board, trace, program or lesson to open in the window")
        ->type_name("");
    std::string step;
    program.add_option("--step", step, "The step at which to open a trace")->type_name("N");

    const std::vector<Command> table = commands();
    for (const Command& command : table) {
        CLI::App& parser = *program.add_subcommand(command.name, command.summary)->group("Commands");
        for (const Option& option : command.options) declare(parser, option);
    }

    try {
        std::ranges::reverse(words);
        program.parse(words);
    } catch (const CLI::Success& request) {
        return program.exit(request, console.out, console.err);
    } catch (const CLI::ParseError& error) {
        throw InputError(std::string(error.what()) + "; see --help");
    }
    for (const Command& command : table) {
        if (!program.got_subcommand(command.name)) continue;
        if (!file.empty() || !step.empty()) {
            throw InputError(fmt::format("\"{}\" was not expected before the command; see --help",
                                         file.empty() ? "--step" : file));
        }
        return run_parsed(command, *program.get_subcommand(command.name), console);
    }
    return start_window(file, step, console, open_window);
}

}  // namespace

std::optional<std::int64_t> Arguments::integer(const std::string& name, std::int64_t low,
                                               std::int64_t high) const {
    if (!has(name)) return std::nullopt;
    const auto number = parse_integer(text(name));
    if (number && *number >= low && *number <= high) return number;
    throw InputError(name, fmt::format("\"{}\" is not a whole number from {} to {}", text(name),
                                       with_commas(low), with_commas(high)));
}

int run_command_line(const std::vector<std::string>& words, Console& console, const OpenWindow& open_window) {
    try {
        const int status = parse_and_run(words, console, open_window);
        if (!console.out.flush()) throw InputError("standard output", "cannot write it");
        return status;
    } catch (const std::exception& failure) {
        console.err << "fillscope: " << describe_failure(failure) << '\n';
        return exit_bad_input;
    }
}

}  // namespace fillscope::cli
