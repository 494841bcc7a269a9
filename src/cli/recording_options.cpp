#include "cli/recording_options.hpp"

#include <fmt/core.h>

#include <cstdlib>

#include "cli/progress_line.hpp"
#include "fillscope/base/build_target.hpp"
#include "fillscope/system/signals.hpp"

namespace fillscope::cli {
namespace {

Axes parse_axes(const std::string& word) {
    if (const auto axes = axes_names.find(word)) return *axes;
    throw InputError(fmt::format("\"{}\" is not one of {}", word, axes_names.listed()));
}

}  // namespace

double parse_seconds(const std::string& text) {
    constexpr double a_day = 86'400;
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= a_day) return seconds;
    throw InputError(fmt::format("\"{}\" is not a number of seconds above 0 and up to 86,400", text));
}

std::vector<Option> program_options() {
    return {
        {"--call", "EXPR", "NAME(JSON, …), or any expression, to run after a file that only defines things"},
        Option::input("--input", "FILE", "The program's standard input; its arguments go after --"),
        {"--function", "NAME", "Which function is the fill, if the guess is wrong"},
        {"--grid", "NAME", "Which variable is the board, if the guess is wrong"},
        {"--axes", "ORDER", "row-first or column-first: what the grid's first index is"},
        {"--timeout", "S",
         "Stop the program after this many seconds; default 10, not counting waits for you"}};
}

std::vector<Option> recording_options(Option input) {
    std::vector<Option> options = program_options();
    options.insert(options.begin(), std::move(input));
    options.insert(options.end(), {output_option(), Option::json()});
    return options;
}

RecordRequest recording_request(const Arguments& arguments) {
    // It would be a text and no call, and cmd has by now dropped the double quotes inside it.
    if (on_windows && arguments.text("--call").starts_with('\''))
        throw InputError("--call", "cmd does not quote with '; write it as in --call \"f([['1']])\"");
    return {.arguments = arguments.all(program_arguments),
            .call = arguments.text("--call"),
            .corrections = {arguments.text("--function"), arguments.text("--grid"),
                            arguments.get("--axes", parse_axes)},
            .timeout_seconds = arguments.get("--timeout", parse_seconds),
            .input_file = arguments.text("--input") == "-" ? "" : arguments.text("--input")};
}

Trace record_until_interrupted(const RecordRequest& request, Progress& progress) {
    const DeferredInterrupt interrupt(progress, [&](bool is_ctrl_c) {
        if (!is_ctrl_c || !request.conversation || !request.conversation->is_running()) return false;
        request.conversation->interrupt();
        return true;
    });
    return record_program(request, progress);
}

std::optional<std::string> result_of(const Header& header) {
    return header.notes.contains(result_note) ? std::optional(std::string(header.note(result_note)))
                                              : std::nullopt;
}

Json fill_json(const std::optional<FillTotals>& fill) {
    if (!fill) return nullptr;
    return {{"function", fill->function},
            {"width", fill->size.width},
            {"height", fill->size.height},
            {"filled", fill->filled},
            {"doubt", fill->doubt.empty() ? Json() : Json(fill->doubt)}};
}

}  // namespace fillscope::cli
