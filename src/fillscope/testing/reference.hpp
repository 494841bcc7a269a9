// Recordings to compare a fill with. Link with fillscope::testing. Nothing in `detail` is public.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "fillscope/testing/record.hpp"

namespace fillscope::testing {

/// x is the column and y the row, both from 0 at the top left.
struct Cell {
    int x;
    int y;
};

/// What `fillscope run --algo ALGORITHM` records from `start`, on rows with one symbol a cell. `order`,
/// unless empty, reads like "up,down,left,right". Throws std::runtime_error if these do not go together.
Recording built_in(const std::string& algorithm, const std::vector<std::string>& rows, Cell start,
                   const std::string& order = "");

/// A saved trace, .fill or .jsonl. Throws std::runtime_error if it cannot be read.
Recording load(const std::string& path);

// What the matchers ask of the library, which is built without Catch2.
namespace detail {

struct Fault {
    std::uint32_t step;
    std::string cause;
};

std::optional<Fault> other_cells_filled(const Recording& recording, const std::vector<Cell>& cells);
std::optional<Fault> cell_filled_twice(const Recording& recording);
std::optional<Fault> step_outside(const Recording& recording);
std::optional<Fault> call_deeper_than(const Recording& recording, int depth);
std::optional<Fault> call_unlike(const Recording& recording, const Recording& other);
std::optional<Fault> first_finding(const Recording& recording);

/// Saves the trace, and returns the cause, the board at that step and the command that opens it there.
std::string report(const Recording& recording, const Fault& fault);

}  // namespace detail
}  // namespace fillscope::testing
