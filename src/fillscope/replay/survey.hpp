// What a viewer learns from a whole trace: its totals, its fills and its pending cells.
#pragma once

#include "fillscope/base/progress.hpp"
#include "fillscope/board/cell_set.hpp"
#include "fillscope/board/minefield.hpp"
#include "fillscope/replay/pending.hpp"
#include "fillscope/replay/replay.hpp"

namespace fillscope {

struct Survey {
    Survey(const Trace& trace, Progress& progress);

    FillMap fills;
    PendingIndex pending;
    /// How many calls ended each way.
    std::array<std::uint32_t, outcome_names.size()> outcomes{};
    /// 1 for each site at which some step is.
    std::vector<std::uint8_t> used_sites;
    /// The cells that were called, tested or written.
    CellSet touched{Size{}};
    /// On a minefield: its mines, and the place just after each one was first opened.
    int mines = 0;
    std::vector<EventIndex> mines_opened;

    std::uint32_t count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
    std::size_t bytes() const;
};

/// The state of the game at the replay's step; nothing unless the trace is of a minefield.
std::optional<GameTally> game_tally(const Replay& replay, const Survey& survey);

}  // namespace fillscope
