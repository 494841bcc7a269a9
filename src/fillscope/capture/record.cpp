#include "fillscope/capture/record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/interpreter.hpp"
#include "fillscope/capture/translate.hpp"

namespace fillscope {
namespace capture {
namespace {

constexpr std::size_t longest_program = std::size_t{16} << 20;
constexpr std::size_t most_fills_tried = 4;

Language checked_language(const RecordRequest& request) {
    const auto language = language_of(request.program);
    const std::string file = request.program.string();
    if (!language)
        throw InputError(file, "only Python (.py) and JavaScript (.js, .mjs, .cjs) files can be recorded");
    if (!(request.timeout_seconds > 0)) throw InputError("the timeout must be more than 0 seconds");
    std::error_code ignored;
    if (std::filesystem::is_other(request.program, ignored))
        throw InputError(file, "a program must be an ordinary file");
    return *language;
}

/// Throws if the program never began.
void check_started(const RecordRequest& request, const RawLog& log, const Execution& execution) {
    const std::string file = request.program.string();
    const RawEnding& ending = log.ending();
    if (ending.finish == Finish::BadSyntax) {
        const std::string cause = fmt::format("syntax error: {}; mend it and record again", ending.message);
        if (ending.line <= 0) throw InputError(file, cause);
        throw InputError(file, fmt::format("line {}", ending.line), cause);
    }
    if (ending.finish == Finish::BadCall) {
        throw InputError(file, "--call",
                         fmt::format("{}; give one expression that calls the fill", ending.message));
    }
    if (!log.functions().empty()) return;
    if (execution.stop == Stop::Timeout)
        throw InputError(file, "the time ran out before the program began; raise --timeout");
    throw InputError(
        file,
        fmt::format("the recorder did not start (exit status {}); it needs {}", execution.exit.status,
                    log.language() == Language::Python ? "Python 3.9 or later" : "Node.js 18 or later"));
}

void set_ending(Header& header, const RecordRequest& request, const RawLog& log, const Execution& execution) {
    const RawEnding& ending = log.ending();
    if (ending.finish != Finish::Finished) {
        header.ending = ending.finish == Finish::Overflow ? Ending::StackOverflow : Ending::Exception;
        header.ending_message = ending.message;
    } else if (execution.stop == Stop::Timeout) {
        header.ending = Ending::Limit;
        header.ending_message = fmt::format("stopped after {} s", request.timeout_seconds);
    } else if (execution.stop == Stop::LogFull) {
        header.ending = Ending::Limit;
        header.ending_message =
            fmt::format("stopped when its recording reached {} MiB", request.log_limit >> 20);
    } else if (execution.exit.signal != 0) {
        header.ending = Ending::Crashed;
        header.ending_message = fmt::format("killed by signal {}", execution.exit.signal);
    } else if (!ending.known && execution.exit.status != 0) {
        header.ending = Ending::Crashed;
        header.ending_message = fmt::format("left abruptly with status {}", execution.exit.status);
    }
}

[[noreturn]] void fail_for_no_fill(const RecordRequest& request, const RawLog& log, const Header& header) {
    const std::string file = request.program.string();
    const std::string_view wanted =
        std::string_view(request.function).substr(request.function.rfind('.') + 1);
    if (!wanted.empty() && std::ranges::count(log.functions(), wanted, &RawFunction::name) == 0) {
        throw InputError(
            file, fmt::format("no function is named \"{}\"; check --function, or leave it out", wanted));
    }
    const std::string example =
        "give --call with an expression that runs it, such as --call 'fill([[1,0]], 0, 0)'";
    if (header.ending == Ending::Limit) {
        throw InputError(file, fmt::format("no fill ran before the program was {}", header.ending_message) +
                                   "; look for an endless loop, or raise --timeout");
    }
    if (header.ending != Ending::Finished) {
        const std::string cause = fmt::format(
            "no fill ran before the program failed ({}); mend that first{}", header.ending_message,
            request.call.empty() ? ", or if the file only defines a fill, give --call" : "");
        if (log.ending().line <= 0) throw InputError(file, cause);
        throw InputError(file, fmt::format("line {}", log.ending().line), cause);
    }
    if (!wanted.empty()) {
        throw InputError(file,
                         fmt::format("\"{}\" never went to a cell of a grid; name the function that is given "
                                     "the cell, or leave --function out",
                                     wanted));
    }
    throw InputError(
        file,
        "no fill ran: nothing went from cell to cell of a grid, by recursion or with a stack or queue; " +
            (request.call.empty() ? "if the file only defines one, " + example
                                  : "try a --call in which it reaches several cells"));
}

void check_size(const RecordRequest& request, const Layout& layout) {
    for (const SurfaceId board : layout.boards) {
        const Size size = layout.surfaces.at(board).size;
        if (size.width <= max_side && size.height <= max_side) continue;
        throw InputError(request.program.string(),
                         fmt::format("its grid is {}, and a side may be at most {}; try a smaller one",
                                     to_text(size), max_side));
    }
}

std::string describe_choice(const std::vector<Fill>& fills, const Fill& chosen, const Layout& layout,
                            const RawLog& log) {
    std::string text = fmt::format("The fill is {}, on {}.", name_of(chosen, log), describe(layout));
    const auto rival = std::ranges::find_if(fills, [&](const Fill& other) {
        return &other > &chosen && other.weight > 1 && !other.uses_index() &&
               !chosen.functions.contains(other.functions.begin()->first);
    });
    if (rival != fills.end())
        text += fmt::format(" It could also be {}; --function chooses.", name_of(*rival, log));
    return printable(text);
}

Recording run_and_translate(const RecordRequest& request, Progress& progress) {
    const Language language = checked_language(request);
    Header header;
    header.title = request.program.filename().string();
    header.listings = {{language == Language::Python ? "python" : "javascript", header.title,
                        split_lines(read_file(request.program, longest_program))}};

    Execution execution = execute(request, language, progress);
    const RawLog log(std::move(execution.log), language);
    check_started(request, log, execution);
    set_ending(header, request, log, execution);

    const std::vector<Fill> fills = find_fills(log, request.function, {progress, 0.5, 0.65});
    const bool ran_away = header.ending == Ending::StackOverflow || header.ending == Ending::Limit;
    for (const Fill& fill : std::span(fills).first(std::min(fills.size(), most_fills_tried))) {
        const auto layout = lay_out(log, fill, take_census(log, fill, {progress, 0.65, 0.8}), ran_away);
        if (!layout) continue;
        check_size(request, *layout);
        std::string chosen = describe_choice(fills, fill, *layout, log);
        header.notes["chosen"] = chosen;
        return {translate(log, fill, *layout, std::move(header), log.ending().line, {progress, 0.8, 1}),
                std::move(chosen)};
    }
    fail_for_no_fill(request, log, header);
}

}  // namespace
}  // namespace capture

bool looks_like_program(const std::filesystem::path& path) {
    return capture::language_of(path).has_value();
}

Recording record_program(const RecordRequest& request, Progress& progress) {
    return capture::run_and_translate(request, progress);
}

}  // namespace fillscope
