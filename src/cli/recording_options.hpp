// What `record`, `check` and `fillscope PROGRAM` share.
#pragma once

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::cli {

/// For --timeout. Throws InputError.
double parse_seconds(const std::string& text);

/// The options that say how a program is run and understood.
std::vector<Option> program_options();
/// `input`, then those, -o and --json.
std::vector<Option> recording_options(Option input);

/// A request for no program in particular.
RecordRequest recording_request(const Arguments& arguments);

/// record_program, except that a signal ends the program's processes and tidies up before it ends this one.
/// If the request has a conversation, Ctrl+C goes to the program while that runs.
Trace record_until_interrupted(const RecordRequest& request, Progress& progress);

/// The value of `fill`.
Json fill_json(const std::optional<FillTotals>& fill);
std::optional<std::string> result_of(const Header& header);

}  // namespace fillscope::cli
