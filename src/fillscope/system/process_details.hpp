// What libuv does not do for a process, so that each system must.
#pragma once

#include <cstddef>
#include <functional>
#include <mutex>

namespace fillscope {

/// The processor time that a process has used, and the memory that it holds; 0 where the system does not say.
double processor_seconds_of(int process);
std::size_t resident_bytes_of(int process);

/// While this is held no child is started. One would inherit a file that is being written, which then cannot
/// be run.
std::unique_lock<std::mutex> hold_off_children();

/// Runs `spawn`, and has the child that it starts killed when this thread ends, where the system can.
void tie_child_to_this_thread(const std::function<void()>& spawn);

}  // namespace fillscope
