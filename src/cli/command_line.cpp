// Parses the command line and runs the command. The only file that knows CLI11.
#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "cli/command.hpp"
#include "cli/opening.hpp"
#include "cli/recording_options.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/trace/event.hpp"
#include "fillscope/trace/trace_file.hpp"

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
    declared->required(by_position && option.takes != Option::Takes::OneOrNone);
    if (option.takes != Option::Takes::Many) return;
    declared->take_all();
    if (by_position) declared->expected(1, -1)->allow_extra_args();
}

Arguments arguments_of(const std::vector<Option>& options, const CLI::App& parser,
                       std::vector<std::string> for_program) {
    Arguments arguments;
    for (const Option& option : options) {
        const CLI::Option* given = parser.get_option(last_name(option));
        if (given->count() > 0) arguments.set(last_name(option), given->results());
    }
    if (!for_program.empty()) arguments.set(program_arguments, std::move(for_program));
    return arguments;
}

/// Takes off the words after `--`, if a program is named before it. Otherwise `--` only ends the options.
std::vector<std::string> take_program_arguments(std::vector<std::string>& words,
                                                const std::vector<Command>& table) {
    const auto dashes = std::ranges::find(words, "--");
    const auto command =
        words.empty() ? table.end() : std::ranges::find(table, words.front(), &Command::name);
    if (dashes == words.end() || (command != table.end() && !command->runs_programs)) return {};
    if (std::none_of(words.begin(), dashes, [](const std::string& word) { return looks_like_program(word); }))
        return {};
    std::vector<std::string> taken(dashes + 1, words.end());
    words.erase(dashes, words.end());
    return taken;
}

/// `run -o board.txt other.txt` is a slip.
void check_holds_no_work(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::string extension = lowercase(path.extension().string());
    if (extension == ".fill" || extension == ".jsonl" || is_standard_output(path) ||
        !std::filesystem::is_regular_file(path, ignored))
        return;
    if (Source source(path); !source.peek(1).empty() && !looks_like_trace(source))
        throw InputError(path.string(), "this is not a trace, and is not written over; name another file");
}

/// Refuses any output that would lose work, and keeps all else off standard output if a file goes there.
int run_safely(const Command& command, const Arguments& arguments, Console& console) {
    const std::vector<std::string> for_program = arguments.all(program_arguments);
    std::vector<std::filesystem::path> inputs(for_program.begin(), for_program.end()), outputs, traces;
    // A program that is run reads our standard input.
    if (command.runs_programs) inputs.emplace_back("-");
    for (const Option& option : command.options) {
        for (const std::string& value : arguments.all(last_name(option))) {
            if (option.file == Option::File::WrittenAsTrace) traces.emplace_back(value);
            if (option.file >= Option::File::Written) outputs.emplace_back(value);
            if (option.file == Option::File::Read || !option.names.starts_with('-'))
                inputs.emplace_back(value);
        }
    }
    for (const std::filesystem::path& output : outputs) {
        check_output(output, inputs);
        check_written_once(output, outputs);
    }
    std::ranges::for_each(traces, check_holds_no_work);
    if (std::ranges::none_of(outputs, is_standard_output)) return command.run(arguments, console);
    Console aside{console.err, console.err, false, console.shows_progress, console.is_attended, true};
    return command.run(arguments, aside);
}

int start_window(const std::string& file, const Arguments& arguments, Console& console,
                 const OpenWindow& open_window) {
    std::optional<std::filesystem::path> path;
    if (!file.empty()) path = file;
    std::error_code ignored;
    const bool is_link = path && file != "-" && !std::filesystem::exists(*path, ignored);
    if (is_link && !looks_like_link(file))
        throw InputError(file, "there is no such file or command; see fillscope --help");
    const std::optional<std::uint32_t> step = arguments.integer("--step", 0, max_events);
    if (step && (!path || is_link)) throw InputError("--step", "this needs a trace to open");
    for (const Option& option : program_options()) {
        if (arguments.has(option.names) && (is_link || !looks_like_program(file)))
            throw InputError(option.names, "this needs a program to open");
    }
    if (const auto status =
            open_window ? open_window(path, step, recording_request(arguments)) : std::nullopt)
        return *status;

    const std::string cause = open_window ? "there is no display for the window" : "this build has no window";
    if (path)
        throw InputError(is_link ? "the link" : file,
                         cause + "; see fillscope --help for what works in a terminal");
    console.err << "fillscope: " << cause
                << ", so here is the opening example. See fillscope --help for more.\n";
    print_opening_example(console);
    return exit_done;
}

int parse_and_run(std::vector<std::string> words, Console& console, const OpenWindow& open_window) {
    CLI::App program("A visual debugger for flood fills. With no command, opens the window.", "fillscope");
    program.set_version_flag("--version", "fillscope " FILLSCOPE_VERSION);
    program.footer(
        "Exit status: 0 done, 1 a proved fault, a failed file or a difference, 2 bad usage or input.");
    program.require_subcommand(0, 1);
    program.allow_windows_style_options(false);  // A word that begins with a slash is a path.
    std::string file;
    program.add_option("FILE", file, "A board, trace, program, lesson or link to open in the window")
        ->type_name("");
    std::vector<Option> window_options = program_options();
    window_options.insert(window_options.begin(), {"--step", "N", "The step at which to open a trace"});
    for (const Option& option : window_options) declare(program, option);

    const std::vector<Command> table = commands();
    for (const Command& command : table) {
        CLI::App& parser = *program.add_subcommand(command.name, command.summary)->group("Commands");
        for (const Option& option : command.options) declare(parser, option);
    }

    const std::vector<std::string> for_program = take_program_arguments(words, table);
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
        const auto early = std::ranges::find_if(
            window_options, [&](const Option& option) { return program.count(option.names) > 0; });
        if (!file.empty() || early != window_options.end()) {
            throw InputError(fmt::format("\"{}\" was not expected before the command; see --help",
                                         file.empty() ? early->names : file));
        }
        return run_safely(command,
                          arguments_of(command.options, *program.get_subcommand(command.name), for_program),
                          console);
    }
    return start_window(file, arguments_of(window_options, program, for_program), console, open_window);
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

void check_written_once(const std::filesystem::path& output,
                        const std::vector<std::filesystem::path>& outputs) {
    if (std::ranges::count(outputs, destination_of(output), destination_of) > 1)
        throw InputError(output.string(), "two options would both write this; give each a file of its own");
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
