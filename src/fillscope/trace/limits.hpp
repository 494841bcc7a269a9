// How much a trace may hold, as docs/trace-format.md lists it. Without these, a few bytes could ask for any
// amount of memory or time.
#pragma once

#include <cstdint>

#include "fillscope/base/error.hpp"
#include "fillscope/trace/event.hpp"

namespace fillscope {

struct TraceLimit {
    std::uint64_t most;
    const char* refusal;

    /// Throws InputError with a cause alone.
    void check(std::uint64_t count) const {
        if (count > most) [[unlikely]] {
            refuse();
        }
    }

private:
    /// The throw is kept apart so that `check` is inlined.
    [[noreturn, gnu::noinline]] void refuse() const { throw InputError(refusal); }
};

namespace trace_limit {

constexpr std::uint64_t largest_board = std::uint64_t{max_side} * max_side;

constexpr TraceLimit events{max_events, "a trace has at most 200 million events"};
/// Two frames a cell on the largest board, as mutual recursion needs.
constexpr TraceLimit open_calls{2 * largest_board + 2, "the calls go deeper than any board allows"};
constexpr TraceLimit text_bytes{256 << 20, "a trace holds at most 256 MiB of text"};
constexpr TraceLimit grids{1'000'000, "a trace holds at most a million grids"};
constexpr TraceLimit kept_cells{8 * largest_board, "the trace holds more grids than 8 of the largest board"};
constexpr TraceLimit reset_cells{32 * largest_board,
                                 "the trace resets more cells than 32 of the largest board"};
constexpr TraceLimit frames{20'000'000, "a trace has at most 20 million frames"};
constexpr TraceLimit changes{40'000'000, "a trace has at most 40 million changes of values"};
constexpr TraceLimit items{80'000'000, "a trace's objects hold at most 80 million items"};
constexpr TraceLimit value_text_bytes{512 << 20, "a trace's values hold at most 512 MiB of text"};

}  // namespace trace_limit
}  // namespace fillscope
