// Runs a user's Python or JavaScript file as it is, and makes a trace of the fill in it.
#pragma once

#include <filesystem>
#include <string>

#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// Where the program's printing goes. Its first megabyte is in the trace in every case.
enum class ProgramOutput {
    Hidden,
    Shown,            ///< On our standard output and error, as if it ran alone.
    OnStandardError,  ///< All on our standard error.
};

struct RecordRequest {
    std::filesystem::path program;
    std::string call;      ///< An expression to evaluate once the file has run.
    std::string function;  ///< Which function is the fill; empty to find out.
    double timeout_seconds = 10;
    ProgramOutput output = ProgramOutput::Hidden;
    bool reads_input = false;  ///< Whether it gets our standard input, rather than an empty one.
    std::string interpreter;   ///< Empty for python3 or node from PATH.
    std::size_t log_limit = std::size_t{256}
                            << 20;  ///< The program is stopped once it has logged this many bytes.
};

struct Recording {
    Trace trace;
    std::string chosen;  ///< A sentence that says which function and grid were chosen.
};

/// Goes by the extension.
bool looks_like_program(const std::filesystem::path& path);

/// The program runs with the user's rights. However it ends, there is a trace; a syntax error, a missing
/// interpreter or a run with no fill is an InputError. Throws Cancelled when asked. Any thread may call this.
Recording record_program(const RecordRequest& request, Progress& progress);

}  // namespace fillscope
