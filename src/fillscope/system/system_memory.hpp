// What deep recursion and huge arrays need from the operating system.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

namespace fillscope {

/// A hint that saves most page faults on a large allocation. Small ones are left alone.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Runs `work` on a thread with at least `bytes` of stack, waits for it, and passes on what it throws.
/// `work` is told the lowest stack address that it should reach. Throws std::bad_alloc if there is no room.
void run_on_large_stack(std::size_t bytes, const std::function<void(const void* floor)>& work);

/// How many frames of a fill are sure to fit in one stack, however large; 0 for any number. A browser counts
/// frames on a stack of its own.
constexpr int frames_a_stack = FILLSCOPE_FRAMES_A_STACK;
/// Where that is not 0, runs `work` with as many frames again.
void continue_on_new_stack(const std::function<void()>& work);

/// The side of the largest board whose fill the system has room for, if that is less than the formats allow.
constexpr std::optional<int> longest_filled_side = frames_a_stack > 0 ? std::optional(1024) : std::nullopt;

}  // namespace fillscope
