// The arrays and allocations that a pointer may point into. They give it its bounds.
#pragma once

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {

struct Block {
    Address start = nullptr;
    std::size_t size = 0;

    explicit operator bool() const { return start != nullptr; }
    bool holds(Address at) const { return at >= start && at < start + size; }
};

void add_block(const void* start, std::size_t size);
void drop_block(const void* start);
/// Empty if it is in none, as a pointer from a library is.
Block block_at(Address at);

}  // namespace fillscope::native
