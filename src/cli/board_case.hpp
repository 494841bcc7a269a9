// The option --case, which run and board share.
#pragma once

#include <limits>

#include "cli/command.hpp"

namespace fillscope::cli {

inline Option case_option() {
    return {"--case", "N", "Which board of a file that holds several, from 1"};
}

inline std::optional<std::size_t> wanted_case(const Arguments& arguments) {
    return arguments.integer("--case", 1, std::numeric_limits<int>::max());
}

}  // namespace fillscope::cli
