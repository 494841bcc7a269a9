// For the few words and choices that differ by system. Calls to a system belong in the room `system`.
#pragma once

namespace fillscope {

#ifdef _WIN32
constexpr bool on_windows = true;
#else
constexpr bool on_windows = false;
#endif

}  // namespace fillscope
