// What deep recursion and huge arrays need from the operating system.
#pragma once

#include <cstddef>
#include <functional>

namespace fillscope {

/// A hint that saves most page faults on a large allocation. Small ones are left alone.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Runs `work` on a thread with at least `bytes` of stack, waits for it, and passes on what it throws.
/// `work` is told the lowest stack address that it should reach. Throws std::bad_alloc if there is no room.
void run_on_large_stack(std::size_t bytes, const std::function<void(const void* floor)>& work);

}  // namespace fillscope
