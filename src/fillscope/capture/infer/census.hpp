// How a fill used each object that could be one of its grids.
#pragma once

#include <set>

#include "fillscope/capture/infer/contents.hpp"
#include "fillscope/capture/infer/follower.hpp"
#include "fillscope/capture/infer/footprint.hpp"

namespace fillscope::capture {

/// A site that reads a surface outside the fill's visits, and the lines printed straight after its reads.
struct Printing {
    Pair last;
    Scan scan;
    int lines = 0;
};

struct Usage {
    SurfaceId id = 0;
    Shape shape = Shape::Nested;
    Contents contents;
    Pair extent;
    std::vector<Observation> observations;   ///< The first few.
    std::map<RawSiteId, std::size_t> sites;  ///< With how many observations each has.
    std::size_t moves_observed = 0;
    std::map<RawSiteId, Printing> printing;
    std::vector<std::size_t> runs;              ///< Those that touched it, from 1.
    std::vector<std::size_t> naming_runs;       ///< Those in which the fill's code had a name for it.
    std::size_t first_time = 0, last_time = 0;  ///< Of its use by the fill.
    /// When the program had finished setting it up, apart from marking the start.
    std::size_t ready_time = 0;
    std::size_t writes = 0;
    bool is_tested = false, is_searched = false, is_popped = false, has_states = false;
    bool lists_neighbours = false;  ///< Of the visit that first used it.
    std::set<std::int32_t> written_fields;
    Span written;
    ObjectId holder = 0;  ///< The list that it was last found in.
    Footprint footprint;  ///< Of an array, in a compiled language.

    /// Before the fill first uses it: its last write, and the one before.
    Pair last_written;
    std::size_t earlier_write_time = 0;

    ObjectId object() const { return object_of(id); }
    bool is_written() const { return writes > 0; }
};

struct Run {
    std::optional<Pair> first_cell;
    std::uint32_t call = 0;  ///< See Follower::outermost_call.
    Span spread;             ///< The cells that it went on from.
};

struct Census {
    std::vector<Usage> usages;  ///< In order of first use.
    std::vector<Run> runs;
    std::set<RawSiteId> starting_sites;  ///< The lines that the innermost frames were on as runs began.
    Span visited;
    std::size_t spreading_visits = 0;
    /// Keys that visits looked for in a set or list and then added, and keys that they took out again.
    std::size_t fresh_keys = 0, dropped_keys = 0;
    std::size_t pushes_in_place = 0;
    std::size_t most_worklists_a_run = 0;
};

Census take_census(const RawLog& log, const Fill& fill, Stage stage);

}  // namespace fillscope::capture
