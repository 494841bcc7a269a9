// Starts a built program in place of this process, and carries the judge's pipes across.
#pragma once

#include "recorders/native/shared/plan.hpp"

namespace fillscope::native {

/// The variable that tells the runtime its job, in JSON: {stack}, with {request}, which is the path of a
/// recording's, or with {pipes, load}.
constexpr const char* job_variable = "FILLSCOPE_JOB";

/// How much stack a program has when it runs alone.
long usual_stack_bytes();

/// Recorded frames are larger, so it gets far more stack than the job says, and the runtime counts for it.
[[noreturn]] void become(const std::string& executable, std::vector<std::string> arguments, const Json& job);

/// The runner's side of judging/run/runner.hpp.
struct Pipes {
    int requests = -1, replies = -1;

    /// Exits when there are no more.
    Json next_request() const;
    /// Adds the full stop.
    void reply(std::string lines) const;
    /// The program itself then replies.
    [[noreturn]] void load(const Json& load, long stack_bytes) const;
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pipes, requests, replies)

std::string trouble_line(std::string_view kind, std::string_view text, int line);

}  // namespace fillscope::native
