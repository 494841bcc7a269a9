// Runs a user's program as it is, and makes a trace of its calls, its variables and, if it has one, its fill.
#pragma once

#include "fillscope/base/progress.hpp"
#include "fillscope/capture/run/request.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// Goes by the extension.
bool looks_like_program(const std::filesystem::path& path);

/// The program runs with the user's rights. However it ends, there is a trace; one that cannot begin, as with
/// a syntax error or a missing interpreter, is an InputError. Throws Cancelled when asked. Any thread may
/// call this.
Trace record_program(const RecordRequest& request, Progress& progress);

/// What a recording's notes say of the call that drove it, its fill, any doubt, and what was left out.
std::vector<std::string> recording_sentences(const Header& header);

}  // namespace fillscope
