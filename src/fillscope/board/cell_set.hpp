// Some of a board's cells, at one bit each.
#pragma once

#include <cstdint>
#include <vector>

#include "fillscope/board/point.hpp"

namespace fillscope {

class CellSet {
public:
    explicit CellSet(Size board) : board_(board), words_(board.area() / word_bits + 1) {}

    Size board() const { return board_; }
    int size() const { return size_; }
    bool contains(Point at) const { return board_.contains(at) && holds(board_.index(at)); }

    /// False for a cell that is in it already, or off the board.
    bool insert(Point at) {
        if (!board_.contains(at)) return false;
        // With no branch on whether it is new, which cannot be predicted.
        const std::size_t index = board_.index(at);
        const bool is_new = !holds(index);
        words_[index / word_bits] |= std::uint64_t{1} << index % word_bits;
        size_ += is_new ? 1 : 0;
        return is_new;
    }

private:
    static constexpr std::size_t word_bits = 64;

    bool holds(std::size_t index) const { return (words_[index / word_bits] >> index % word_bits & 1) != 0; }

    Size board_;
    std::vector<std::uint64_t> words_;
    int size_ = 0;
};

}  // namespace fillscope
