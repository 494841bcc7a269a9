// A rectangle of values, kept in reading order.
#pragma once

#include <cassert>
#include <span>
#include <vector>

#include "fillscope/board/point.hpp"
#include "fillscope/system/system_memory.hpp"

namespace fillscope {

template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = T{}) : size_(size) {
        values_.reserve(size.area());
        prefer_huge_pages(values_.data(), size.area() * sizeof(T));
        values_.assign(size.area(), value);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

    Size size() const { return size_; }
    int width() const { return size_.width; }
    int height() const { return size_.height; }
    bool contains(Point at) const { return size_.contains(at); }
    Points points() const { return {size_}; }

    T& operator[](Point at) {
        assert(contains(at));
        return values_[size_.index(at)];
    }
    const T& operator[](Point at) const {
        assert(contains(at));
        return values_[size_.index(at)];
    }

    std::span<T> values() { return values_; }
    std::span<const T> values() const { return values_; }

private:
    Size size_;
    std::vector<T> values_;
};

}  // namespace fillscope
