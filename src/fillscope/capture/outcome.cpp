#include "fillscope/capture/outcome.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/capture/translate/translate.hpp"
#include "fillscope/system/child_process.hpp"

namespace fillscope::capture {
namespace {

[[noreturn]] void fail_at_ending(const RecordRequest& request, const RawLog& log, const std::string& cause) {
    const RawEnding& ending = log.ending();
    const bool is_imported = ending.file > 0 && ending.file < log.files().size();
    const std::string file =
        (is_imported ? request.program.parent_path() / log.files()[ending.file].name : request.program)
            .string();
    if (ending.line <= 0) throw InputError(file, cause);
    throw InputError(file, fmt::format("line {}", ending.line), cause);
}

std::pair<Ending, std::string> ending_of(const RecordRequest& request, const RawEnding& ending,
                                         const Execution& execution) {
    const std::string message(ending.message);
    if (ending.finish == Finish::Overflow) return {Ending::StackOverflow, message};
    if (ending.finish == Finish::Crashed) return {Ending::Crashed, message};
    if (ending.finish == Finish::Limit) return {Ending::Limit, "stopped " + message};
    // Under Wine, a process that Ctrl+C kills has status 0.
    const bool ended_unheard = on_windows && execution.stop == Stop::ByItself && execution.exit.signal == 0 &&
                               !ending.known && request.conversation &&
                               request.conversation->interrupts() > 0;
    if (ending.finish == Finish::Interrupted || execution.stop == Stop::Interrupt ||
        execution.exit.was_interrupted() || ended_unheard)
        return {Ending::Limit, "stopped by Ctrl+C"};
    if (ending.finish != Finish::Finished) return {Ending::Exception, message};
    if (execution.stop == Stop::Timeout) {
        return {Ending::Limit,
                fmt::format("stopped after {} s{}, the time limit, which --timeout sets",
                            request.timeout_seconds.value_or(default_timeout_seconds),
                            request.is_attended && !request.timeout_seconds ? " of work" : "")};
    }
    if (execution.stop == Stop::Memory) return {Ending::Limit, "stopped at the limit on memory"};
    if (execution.exit.signal != 0)
        return {Ending::Crashed, on_windows ? death_of(execution.exit.signal, 0)
                                            : fmt::format("killed by signal {}", execution.exit.signal)};
    if (!ending.known && execution.exit.status != 0)
        return {Ending::Crashed, fmt::format("left abruptly with status {}", execution.exit.status)};
    return {Ending::Finished, ""};
}

std::string left_out_sentence(const RawLog& log) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> parts;
    for (const Skipped& skipped : log.skipped()) {
        const RawSite& site = log.sites()[skipped.site];
        const RawFunction& function = log.functions()[site.function];
        const bool is_whole_function = site.kind != SiteKind::Loop && site.line == function.lines.first &&
                                       !function.is(FunctionFlag::Module) &&
                                       !function.is(FunctionFlag::Anonymous);
        const std::string part =
            (is_whole_function ? function.name : fmt::format("the loop on line {}", site.line)) +
            (function.file == 0 ? "" : " of " + log.files()[function.file].name);
        if (std::ranges::count(parts, part) == 0) parts.push_back(part);
    }
    if (parts.empty()) return "";
    const std::string others =
        parts.size() > most_named ? fmt::format(" and {} more", parts.size() - most_named) : "";
    parts.resize(std::min(parts.size(), most_named));
    return fmt::format("To save room, the later work of {}{} ran but was left out of the recording.",
                       fmt::join(parts, ", "), others);
}

}  // namespace

void check_started(const RecordRequest& request, const Language& language, const RawLog& log,
                   const Execution& execution) {
    const std::string file = request.program.string();
    const RawEnding& ending = log.ending();
    if (ending.finish == Finish::BadSyntax)
        fail_at_ending(
            request, log,
            fmt::format("{}: {}; mend it and run it again",
                        language.is_compiled ? "it does not compile" : "syntax error", ending.message));
    if (ending.finish == Finish::BadCall)
        throw InputError(file, "--call",
                         fmt::format("{}; give one expression that calls the fill", ending.message));
    if (!log.functions().empty()) return;
    if (ending.finish == Finish::Refused) fail_at_ending(request, log, std::string(ending.message));
    if (execution.stop == Stop::EndlessBuild) throw InputError(file, "it was not built within two minutes");
    if (execution.stop == Stop::Timeout)
        throw InputError(file, "the time ran out before the program began; raise --timeout");
    if (execution.stop == Stop::Interrupt || execution.exit.was_interrupted())
        throw InputError(file, "it was stopped before it began");
    throw InputError(
        file, fmt::format("the recorder did not start (exit status {}); it needs {}, and enough memory",
                          execution.exit.status, language.needs));
}

Trace trace_of(const RecordRequest& request, const RawLog& log, const Execution& execution, Header header,
               Progress& progress) {
    std::tie(header.ending, header.ending_message) = ending_of(request, log.ending(), execution);
    if (!request.call.empty()) header.notes[call_note] = request.call;
    if (log.answer()) header.notes[result_note] = *log.answer();
    if (const std::string left_out = left_out_sentence(log); !left_out.empty())
        header.notes[left_out_note] = left_out;
    const bool ran_away = header.ending == Ending::StackOverflow || header.ending == Ending::Limit;
    Guess guess;
    try {
        guess = guess_fill(log, request.corrections, ran_away, {progress, 0.5, 0.8});
    } catch (const InputError& error) {
        throw InputError(request.program.string(), error.what());
    }
    if (log.ending().finish == Finish::Refused && guess.fill.functions.empty())
        fail_at_ending(request, log, std::string(log.ending().message));
    return translate(log, guess, std::move(header), {progress, 0.8, 1});
}

}  // namespace fillscope::capture
