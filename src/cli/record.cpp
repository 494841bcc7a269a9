// fillscope record: runs a user's program and records its fill.
#include <fmt/core.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "cli/recording_options.hpp"
#include "fillscope/replay/text_view.hpp"

namespace fillscope::cli {
namespace {

/// While it lives, a signal that would end this process cancels the work, and takes effect afterwards.
class DeferredInterrupt {
public:
    explicit DeferredInterrupt(Progress& progress) {
        progress_ = &progress;
        for (std::size_t index = 0; index < signals.size(); ++index) {
            previous_[index] = std::signal(signals[index], defer);
            if (previous_[index] == SIG_IGN) std::signal(signals[index], SIG_IGN);
        }
    }
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt() {
        for (std::size_t index = 0; index < signals.size(); ++index)
            std::signal(signals[index], previous_[index]);
        if (const int signal = received_.exchange(0)) std::raise(signal);
    }

private:
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP};

    static void defer(int signal) {
        received_ = signal;
        progress_.load()->cancel();
    }

    // A handler can reach nothing but globals.
    static inline std::atomic<Progress*> progress_;
    static inline std::atomic<int> received_;
    std::array<void (*)(int), signals.size()> previous_{};
};

double parse_seconds(const std::string& text) {
    constexpr double a_day = 86'400;
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= a_day) return seconds;
    throw InputError(fmt::format("\"{}\" is not a number of seconds above 0 and up to 86,400", text));
}

int record_users_program(const Arguments& arguments, Console& console) {
    const bool as_json = arguments.has("--json");
    RecordRequest request = recording_request(arguments);
    request.program = arguments.text("PROGRAM");
    request.output = as_json ? ProgramOutput::OnStandardError : ProgramOutput::Shown;
    request.reads_input = true;
    Progress progress;  // No progress line, which would run into what the program prints.
    const Recording recording = record_until_interrupted(request, progress);
    save_if_asked(recording.trace, arguments, console);
    if (!as_json) {
        // Standard output is the program's own, just as it would be alone.
        console.err << recording.chosen << '\n' << totals_as_text(recording.trace) << '\n';
        return exit_done;
    }
    JsonObject json(console.out);
    json.totals(recording.trace);
    json.text("message", recording.trace.header().ending_message);
    json.text("chosen", recording.chosen);
    json.list("functions", recording.trace.header().functions,
              [](const Function& function) { return json_string(function.name); });
    json.close();
    return exit_done;
}

}  // namespace

std::vector<Option> recording_options(Option input) {
    return {std::move(input),
            {"--call", "EXPR", "An expression to run after a file that only defines things"},
            {"--function", "NAME", "Which function is the fill, if there is a doubt"},
            {"--timeout", "S", "Stop the program after this many seconds; default 10"},
            output_option(),
            Option::json()};
}

RecordRequest recording_request(const Arguments& arguments) {
    RecordRequest request{.call = arguments.text("--call"), .function = arguments.text("--function")};
    request.timeout_seconds = arguments.get("--timeout", parse_seconds).value_or(request.timeout_seconds);
    return request;
}

Recording record_until_interrupted(const RecordRequest& request, Progress& progress) {
    const DeferredInterrupt interrupt(progress);
    return record_program(request, progress);
}

Command record_command() {
    return {"record", "Run a Python or JavaScript file, with your rights, and record its fill",
            recording_options({"PROGRAM", "", "A .py, .js, .mjs or .cjs file"}), record_users_program};
}

}  // namespace fillscope::cli
