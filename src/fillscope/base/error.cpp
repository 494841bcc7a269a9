#include "fillscope/base/error.hpp"

#include <cerrno>
#include <new>
#include <system_error>

#include "fillscope/base/text.hpp"

namespace fillscope {

InputError::InputError(const std::string& cause) : std::runtime_error(printable(cause)) {}

InputError::InputError(const std::string& file, const std::string& cause) : InputError(file + ": " + cause) {}

InputError::InputError(const std::string& file, const std::string& place, const std::string& cause)
    : InputError(file + ", " + place + ": " + cause) {}

std::string last_system_error() {
    return lowercase(std::generic_category().message(errno));
}

std::string describe_failure(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure) != nullptr) {
        return "out of memory; try a smaller board or trace";
    }
    return printable(failure.what());
}

}  // namespace fillscope
