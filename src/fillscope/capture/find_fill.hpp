// Finds what could be the fill: functions that call each other about cells, and loops that feed the
// stack or queue they take cells from. Names play no part.
#pragma once

#include <map>

#include "fillscope/capture/coordinates.hpp"

namespace fillscope::capture {

struct Fill {
    /// For a loop, the one function that it is in.
    std::map<std::uint32_t, Slots> functions;
    /// For a loop: where it takes the next cell, from which lists, and its lines.
    std::uint32_t taking_site = no_raw_site;
    std::unordered_set<ObjectId> worklists;
    Lines loop;
    /// About how many times it came to a cell.
    double weight = 0;

    bool is_loop() const { return taking_site != no_raw_site; }
    bool uses_index() const { return functions.begin()->second.is_index(); }
};

/// The busiest first. With `function`, only fills that it belongs to, even if it calls nothing.
std::vector<Fill> find_fills(const RawLog& log, std::string_view function, Stage stage);

/// "fill", "open_cell and open_around", or "the loop on line 12".
std::string name_of(const Fill& fill, const RawLog& log);

/// Tells the operations that add to a worklist or take from it, in whichever style: push and pop, a loop
/// over a growing list, or a head and a tail that count up.
class WorklistReader {
public:
    explicit WorklistReader(const RawLog& log) : heads_(log.object_count()) {}

    static bool adds(const Record& record, const Heap& heap);
    /// What `record` adds, if it adds.
    static Word added(const Record& record, const Heap& heap);
    bool takes(const Record& record, const Heap& heap);

private:
    std::vector<int> heads_;
};

}  // namespace fillscope::capture
