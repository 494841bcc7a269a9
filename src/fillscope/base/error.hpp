// The one exception type for bad input.
#pragma once

#include <exception>
#include <stdexcept>
#include <string>

namespace fillscope {

class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& cause);
    InputError(const std::string& file, const std::string& cause);
    /// `place` reads like "line 3" or "byte 40".
    InputError(const std::string& file, const std::string& place, const std::string& cause);
};

/// What errno means, such as "permission denied".
std::string last_system_error();

/// One printable line for any failure, running out of memory included.
std::string describe_failure(const std::exception& failure);

}  // namespace fillscope
