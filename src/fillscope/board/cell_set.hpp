// Some of a board's cells, at one bit each.
#pragma once

#include <vector>

#include "fillscope/board/point.hpp"

namespace fillscope {

class CellSet {
public:
    explicit CellSet(Size board) : board_(board), members_(board.area()) {}

    Size board() const { return board_; }
    int size() const { return size_; }
    bool contains(Point at) const { return board_.contains(at) && members_[board_.index(at)]; }

    /// False for a cell that is in it already, or off the board.
    bool insert(Point at) {
        if (!board_.contains(at) || members_[board_.index(at)]) return false;
        members_[board_.index(at)] = true;
        ++size_;
        return true;
    }

private:
    Size board_;
    std::vector<bool> members_;
    int size_ = 0;
};

}  // namespace fillscope
