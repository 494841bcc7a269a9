// An array of plain values that grows with realloc. At hundreds of megabytes the system moves pages
// instead of bytes, so growing neither copies nor doubles the peak as std::vector does.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <new>
#include <type_traits>
#include <utility>

#include "fillscope/system/system_memory.hpp"

namespace fillscope {

template <class T>
class GrowingArray {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    GrowingArray() = default;
    GrowingArray(const GrowingArray&) = delete;
    GrowingArray& operator=(const GrowingArray&) = delete;
    GrowingArray(GrowingArray&& other) noexcept { swap(other); }
    GrowingArray& operator=(GrowingArray&& other) noexcept {
        swap(other);
        return *this;
    }
    ~GrowingArray() { std::free(begin_); }

    [[gnu::always_inline]] void push_back(const T& value) {
        if (end_ == limit_) [[unlikely]] {
            grow();
        }
        *end_++ = value;
    }

    /// How many more values fit before it must grow.
    std::size_t room() const { return static_cast<std::size_t>(limit_ - end_); }
    void push_back_in_room(const T& value) { *end_++ = value; }

    void shrink_to_fit() {
        if (!empty()) set_capacity(size());
    }

    bool empty() const { return begin_ == end_; }
    std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
    std::size_t bytes() const { return static_cast<std::size_t>(limit_ - begin_) * sizeof(T); }
    T& operator[](std::size_t index) { return begin_[index]; }
    const T& operator[](std::size_t index) const { return begin_[index]; }
    const T* begin() const { return begin_; }
    const T* end() const { return end_; }

private:
    /// A smaller array may be copied, so it grows in long strides. Pages that it never reaches cost nothing.
    [[gnu::noinline]] void grow() {
        constexpr std::size_t never_copied = std::size_t{32} << 20;
        const std::size_t stride = std::min(8 * size(), never_copied / sizeof(T) + 1);
        set_capacity(std::max({std::size_t{64}, stride, size() + size() / 2}));
    }

    void set_capacity(std::size_t capacity) {
        const std::size_t count = size();
        auto* moved = static_cast<T*>(std::realloc(begin_, capacity * sizeof(T)));
        if (moved == nullptr) throw std::bad_alloc();
        prefer_huge_pages(moved, capacity * sizeof(T));
        begin_ = moved;
        end_ = moved + count;
        limit_ = moved + capacity;
    }

    void swap(GrowingArray& other) noexcept {
        std::swap(begin_, other.begin_);
        std::swap(end_, other.end_);
        std::swap(limit_, other.limit_);
    }

    T* begin_ = nullptr;
    T* end_ = nullptr;
    T* limit_ = nullptr;
};

}  // namespace fillscope
