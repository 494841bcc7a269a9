#include "fillscope/capture/record.hpp"

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/outcome.hpp"
#include "fillscope/capture/run/sample_call.hpp"

namespace fillscope {
namespace capture {
namespace {

/// Says how a file that only defines things was called, or that it was not.
constexpr const char* driver_note = "driver";

const Language& checked_language(const RecordRequest& request) {
    const Language& language = language_of_readable(request.program);
    if (request.timeout_seconds && !(*request.timeout_seconds > 0))
        throw InputError("the timeout must be more than 0 seconds");
    return language;
}

Trace run_and_translate(RecordRequest request, Progress& progress) {
    const Language& language = checked_language(request);
    Header header{.title = request.program.filename().string()};
    for (bool may_decline = request.call.empty();; may_decline = false) {
        Execution execution = execute(request, language, may_decline, progress);
        const RawLog log(std::move(execution.log), language.name, language.is_compiled);
        check_started(request, language, log, execution);
        if (!may_decline || log.ending().finish != Finish::OnlyDefines)
            return trace_of(request, log, execution, std::move(header), progress);
        request.call = sample_call(log, request.corrections.function).value_or("");
        // The shells of Windows agree on no way to write one double quote inside others.
        if (on_windows && !language.is_compiled) request.call = replaced(request.call, "\"", "'");
        header.notes[driver_note] =
            request.call.empty()
                ? "Nothing in this file calls its functions; give --call, such as --call " +
                      shell_word("fill([[1,0]], 0, 0)") + "."
                : "Nothing in this file calls its functions, so it was given a sample: --call " +
                      shell_word(request.call);
    }
}

}  // namespace
}  // namespace capture

bool looks_like_program(const std::filesystem::path& path) {
    return capture::language_of(path) != nullptr;
}

Trace record_program(const RecordRequest& request, Progress& progress) {
    return capture::run_and_translate(request, progress);
}

std::vector<std::string> recording_sentences(const Header& header) {
    std::vector<std::string> sentences;
    for (const char* name : {capture::driver_note, chosen_note, doubt_note, left_out_note}) {
        if (!header.note(name).empty()) sentences.push_back(printable(header.note(name)));
    }
    return sentences;
}

}  // namespace fillscope
