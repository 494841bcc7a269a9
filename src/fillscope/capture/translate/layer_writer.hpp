// Turns what the program does to its grids into reads and writes of the trace's layers.
#pragma once

#include "fillscope/capture/translate/bindings.hpp"

namespace fillscope::capture {

class LayerWriter {
public:
    /// With `board_is_shown`, the sink already has the first board's layers.
    LayerWriter(const LayerLayout& layout, const Fill& fill, Follower& follower, EventSink& sink,
                bool board_is_shown);

    /// Takes each of the follower's cues before its own event is added. At an End, it may give the outcome.
    Outcome follow(const Cue& cue);
    /// Then adds the events for the follower's record.
    void follow_record();
    bool has_board() const { return bindings_.has_board(); }
    /// Where one of the fill's cells is on the board.
    Point point_of(Pair cell) const;

private:
    const Heap& heap() const { return follower_.playback().heap(); }
    void read(Binding& grid, const Access& access, const Record& record);
    void write(Binding& grid, const Access& access, const Record& record);
    void echo(const Binding& grid, Pair at, ObjectId changed);
    Pair wrapped(const Access& access, const Record& record) const;

    void follow_rows(const Record& record);
    void miss_row(const Binding& grid, const Record& record);
    void rewrite_row(Binding& grid, int index, Datum row);

    const LayerLayout& layout_;
    const Fill& fill_;
    Follower& follower_;
    EventSink& sink_;
    Takings takings_;
    Bindings bindings_;
    std::vector<Event> last_writes_;
};

}  // namespace fillscope::capture
