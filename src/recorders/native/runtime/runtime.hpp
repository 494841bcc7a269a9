// What all parts of the runtime share. It is a library that the rewritten program is linked with.
#pragma once

#include "recorders/native/shared/log.hpp"

#pragma GCC visibility push(default)
extern "C" {
#include "recorders/native/hooks/hooks.h"
}
#pragma GCC visibility pop

namespace fillscope::native {

using Type = const fsr_type*;
using Address = const char*;

inline Address address(const void* pointer) {
    return static_cast<Address>(pointer);
}

inline Plan plan;
/// It is never opened for judging, where the program only has its indexes and its stack checked.
inline Log raw_log;
/// True on the main thread, until the program ends. Other threads run unrecorded.
[[gnu::tls_model("initial-exec")]] inline thread_local bool is_watched = false;
/// Whether the code that is now running is being logged.
inline bool is_loud = false;

inline const PlannedSite& site_of(int site) {
    return plan.sites[static_cast<std::size_t>(site)];
}

inline const PlannedFunction& function_of(int function) {
    return plan.functions[static_cast<std::size_t>(function)];
}

}  // namespace fillscope::native
