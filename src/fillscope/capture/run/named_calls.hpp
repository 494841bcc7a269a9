// --call as a compiled language takes it: names and JSON, since there is nothing to evaluate an expression.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "fillscope/capture/run/request.hpp"

namespace fillscope::capture {

/// A list of {class, name, arguments}, from `NAME(JSON, …)`, `Class.NAME(…)` or a list of such calls. Throws
/// InputError.
nlohmann::json named_calls(const RecordRequest& request);

}  // namespace fillscope::capture
