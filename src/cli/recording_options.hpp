// What `record` and `check` share.
#pragma once

#include "cli/command.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::cli {

/// `input`, then --call, --function, --timeout, -o and --json.
std::vector<Option> recording_options(Option input);

/// A request for no program in particular.
RecordRequest recording_request(const Arguments& arguments);

/// record_program, except that Ctrl-C ends the program's processes and tidies up before it ends this one.
Recording record_until_interrupted(const RecordRequest& request, Progress& progress);

}  // namespace fillscope::cli
