#include "fillscope/system/child_process.hpp"

#include <fmt/core.h>

#include "fillscope/base/error.hpp"
#include "fillscope/system/windows/win32.hpp"

namespace fillscope {

ChildReport run_in_child(const std::function<void(const SendToParent&)>& /*work*/, double /*seconds*/) {
    throw InputError(
        "judging a C++ function needs a copy of the process, which Windows cannot make; use WSL");
}

std::string death_of(int signal, int status) {
    switch (static_cast<DWORD>(signal)) {
        case 0: return fmt::format("exited with status {}", status);
        case STATUS_STACK_OVERFLOW: return "crashed (stack overflow)";
        case STATUS_ACCESS_VIOLATION: return "crashed (access violation)";
        default: return fmt::format("crashed (exception 0x{:08X})", static_cast<DWORD>(signal));
    }
}

}  // namespace fillscope
