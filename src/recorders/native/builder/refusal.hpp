// Why a program cannot be built.
#pragma once

#include <stdexcept>

#include "fillscope/capture/log/format.hpp"

namespace fillscope::native {

struct Refusal : std::runtime_error {
    explicit Refusal(const std::string& cause, capture::Finish kind = capture::Finish::Refused,
                     std::string path = {}, int at_line = 0)
        : std::runtime_error(cause), finish(kind), file(std::move(path)), line(at_line) {}

    capture::Finish finish;
    std::string file;  ///< Empty for the program's own.
    int line;
};

}  // namespace fillscope::native
