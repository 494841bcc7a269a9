// What the benchmarks share: a stopwatch, and the boards that they fill.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/board/random.hpp"

namespace fillscope {

template <class Work>
double seconds_of(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    benchmark::ClobberMemory();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Blocks of one type on `percent` of the cells. The top row is full, so a fill from (0, 0) finds the
/// large group.
inline Board bench_board(int side, int percent) {
    Board board = blank_blocks({side, side});
    Random random(1);
    for (const Point at : board.cells.points()) board.cells[at] = at.y == 0 || random.chance(percent) ? 1 : 0;
    return board;
}

}  // namespace fillscope
