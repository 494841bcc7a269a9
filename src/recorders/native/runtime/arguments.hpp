// Calls a function of the program on arguments in JSON, and gives its answer in JSON.
#pragma once

#include <optional>

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {

using Driver = void (*)(int entry);

/// If the function gives nothing, the answer is the argument `in_place`, or else there is none.
std::optional<std::string> answer_of(Driver driver, int entry, const Json& arguments, int in_place);

}  // namespace fillscope::native
