// The built program as the judge's runner. judging/run/runner.hpp describes the requests and replies.
#pragma once

#include "recorders/native/runtime/arguments.hpp"

namespace fillscope::native {

/// For a program that reads, this returns once for each board, in a new process that then runs as usual.
void begin_serving(const Json& job);
[[noreturn]] void serve_calls(Driver driver);
bool is_serving();
bool serves_function();

/// Ends the reply with this trouble.
[[noreturn]] void fail_call(std::string_view kind, const std::string& text, int line);

}  // namespace fillscope::native
