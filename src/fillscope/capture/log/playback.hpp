// Steps through a raw log, keeping the program's call stack and heap, and reads each subscript in every
// way that it could be a cell of a grid.
#pragma once

#include "fillscope/base/progress.hpp"
#include "fillscope/capture/log/call_stack.hpp"
#include "fillscope/capture/log/heap.hpp"

namespace fillscope::capture {

enum class Shape : std::uint8_t {
    Nested,  ///< grid[a][b]
    Keyed,   ///< grid[a, b], or (a, b) in a set
    Flat,    ///< grid[b]; a is 0
};
constexpr std::size_t shape_count = 3;

/// An object seen as a grid of one shape.
using SurfaceId = std::uint32_t;

constexpr SurfaceId surface_of(ObjectId grid, Shape shape) {
    return static_cast<SurfaceId>(grid * shape_count + static_cast<unsigned>(shape));
}
constexpr ObjectId object_of(SurfaceId surface) {
    return static_cast<ObjectId>(surface / shape_count);
}

struct Access {
    ObjectId grid = 0;
    Shape shape = Shape::Nested;
    bool writes = false;
    bool writes_field = false;  ///< The cell is an object, and the record changes a part of it.
    bool is_state = false;      ///< The key holds more than the cell.
    bool is_twin = false;       ///< Flat, where the record also has a nested reading.
    Pair at;
    Pair extent;  ///< In the same order as `at`; nothing for a set or dict.
    RawSiteId site = 0;
    std::size_t row_time = SIZE_MAX;  ///< Nested: when the row was looked up.

    SurfaceId surface() const { return surface_of(grid, shape); }
    /// Of a list that is too short to be a flat grid.
    bool is_too_short() const { return shape == Shape::Flat && extent.a > 0 && extent.b < 4; }
};

/// A part of the whole job, for reporting progress.
struct Stage {
    Progress& progress;
    double from;
    double to;
};

class LogPlayback {
public:
    /// `lingers` is for CallStack, and `notes` for Heap.
    LogPlayback(const RawLog& log, std::vector<bool> lingers, Stage stage, HistoryBuilder* notes = nullptr);

    /// Moves to the next record. The stack includes its effect, but the heap does not yet.
    bool next() {
        apply();
        access_count_ = 0;
        const bool is_implied = record_.op == Op::Set && log_.is_compiled() && completes_item();
        if (!is_implied && offset_ >= log_.size()) return false;
        if (++time_ % 65536 == 0) report_progress();
        record_ = is_implied ? Record{Op::Set, record_.subject, implied_words_} : log_.read(offset_);
        stack_.follow(record_);
        applied_ = !record_.has_box() && record_.op != Op::Object;
        if (record_.has_box()) find_accesses();
        return true;
    }
    /// Brings the heap up to date with this record.
    void apply() {
        if (!std::exchange(applied_, true)) heap_.apply(record_, stack_.site(), time_);
    }

    const RawLog& log() const { return log_; }
    const Record& record() const { return record_; }
    /// Where the record happened. In C and C++, an assignment's own site is the variable's declaration.
    RawSiteId site() const {
        return record_.op == Op::Assign && log_.is_compiled() ? stack_.site() : record_.subject;
    }
    /// Counts records.
    std::size_t time() const { return time_; }
    const Heap& heap() const { return heap_; }
    const CallStack& stack() const { return stack_; }
    std::span<const Access> accesses() const { return {accesses_.data(), access_count_}; }

private:
    void report_progress();
    void add(const Access& access) { accesses_[access_count_++] = access; }
    bool completes_item();
    bool adds_default() const;
    bool is_among_equals(Datum row, ObjectId holder, Datum cell) const;
    void find_accesses();
    void find_keyed_access(ObjectId box, Datum key, bool writes);
    void find_field_access(const Object& cell);

    const RawLog& log_;
    Stage stage_;
    Heap heap_;
    CallStack stack_;
    std::size_t offset_ = 0;
    std::size_t time_ = 0;
    Record record_;
    /// The item whose parts are being written, and the sites and keys that have.
    Datum item_;
    std::vector<std::pair<RawSiteId, Datum>> item_writes_;
    std::array<Datum, 3> implied_words_;
    bool applied_ = true;
    std::array<Access, 4> accesses_;
    std::size_t access_count_ = 0;
};

}  // namespace fillscope::capture
