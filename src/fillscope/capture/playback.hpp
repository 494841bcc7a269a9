// Steps through a raw log, keeping the program's call stack and heap, and reads each subscript in every
// way that it could be a cell of a grid.
#pragma once

#include "fillscope/base/progress.hpp"
#include "fillscope/capture/heap.hpp"

namespace fillscope::capture {

enum class Shape : std::uint8_t {
    Nested,  ///< grid[a][b]
    Keyed,   ///< grid[a, b], or (a, b) in a set
    Flat,    ///< grid[b]; a is 0
};
constexpr std::size_t shape_count = 3;

/// An object seen as a grid of one shape.
using SurfaceId = std::uint32_t;

struct Access {
    ObjectId grid = 0;
    Shape shape = Shape::Nested;
    bool writes = false;
    bool writes_field = false;  ///< The cell is an object, and the record changes a part of it.
    Pair at;
    int row_length = 0;  ///< Nested only.
    std::uint32_t site = 0;

    SurfaceId surface() const {
        return static_cast<SurfaceId>(grid * shape_count + static_cast<unsigned>(shape));
    }
};

constexpr std::uint32_t no_raw_site = 0xFFFFFFFF;

struct Frame {
    std::uint32_t function = top_level;
    std::uint32_t caller = top_level;  ///< Not always the frame below, which may be a paused generator.
    std::uint32_t site = no_raw_site;  ///< The line it is on.
    std::uint32_t result_site = no_raw_site;
    Word result;
    std::int32_t token = 0;
    bool ended = false;  ///< It ended out of turn, and goes when those above it have.

    bool returned() const { return result_site != no_raw_site; }
};

/// A part of the whole job, for reporting progress.
struct Stage {
    Progress& progress;
    double from;
    double to;
};

class Playback {
public:
    Playback(const RawLog& log, Stage stage);

    /// Moves to the next record. The stack includes its effect, but the heap does not yet.
    bool next();
    /// Brings the heap up to date with this record.
    void apply();

    const RawLog& log() const { return log_; }
    const Record& record() const { return record_; }
    /// Counts records.
    std::size_t time() const { return time_; }
    const Heap& heap() const { return heap_; }
    const std::vector<Access>& accesses() const { return accesses_; }
    /// The top level first.
    const std::vector<Frame>& stack() const { return stack_; }
    /// The frames that this record ended, innermost first.
    const std::vector<Frame>& left() const { return left_; }
    /// The line that ran last, or was returned to.
    std::uint32_t site() const { return site_; }

private:
    void follow_stack();
    void leave(std::uint32_t function, std::int32_t token);
    Frame* running_frame(std::uint32_t function);
    void find_accesses();
    void find_field_access(const Object& cell);
    int length_of(Word row) const;

    const RawLog& log_;
    Stage stage_;
    Heap heap_;
    std::size_t offset_ = 0;
    std::size_t time_ = 0;
    Record record_;
    bool applied_ = true;
    std::vector<Access> accesses_;
    std::vector<Frame> stack_{Frame{}};
    std::vector<Frame> left_;
    std::uint32_t running_ = top_level;
    std::uint32_t site_ = no_raw_site;
};

}  // namespace fillscope::capture
