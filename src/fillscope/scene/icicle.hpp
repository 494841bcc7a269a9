// The call tree as an icicle chart: time across, depth down. Where calls are too many to draw one by one,
// each column of pixels shows the depths that it spans, which the index gives without reading the events.
#pragma once

#include "fillscope/replay/selection.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/scene/palette.hpp"

namespace fillscope {

/// The steps in view.
struct StepRange {
    double first = 0;
    double last = 1;

    friend bool operator==(const StepRange&, const StepRange&) = default;

    double span() const { return last - first; }
    /// Moved, and if need be resized, to lie within a trace of so many steps.
    StepRange within(Step steps) const;
    StepRange zoomed(double factor, double about) const;
};

/// Laid out once for a range and an area, then drawn for any step.
class Icicle {
public:
    /// `trace` must outlive it.
    Icicle(const Trace& trace, StepRange range, Rect area, float scale);

    const StepRange& range() const { return range_; }
    const Rect& area() const { return area_; }
    double step_at(float x) const;
    Step nearest_step(float x) const;
    float x_of(double step) const;
    std::optional<CallSpan> call_under(Vec2 pixel) const;

    /// The stack at `now` stands out, and what is still to come is dim.
    void add_chart(Scene& scene, const Position& now, const Palette& palette) const;
    void add_outline(Scene& scene, const CallSpan& call, Colour colour) const;
    /// A mark on each selected event in view, up to a few hundred.
    void add_marks(Scene& scene, const Selection& events, Colour colour) const;

private:
    struct Bar {
        int depth;
        Step from;
        Step to;
        Outcome outcome;
    };
    struct Column {
        Position start;
        Extent extent;
        Outcome outcome;
        int unfinished = 0;  ///< How many of its frames never return.
    };

    void lay_out_bars(Position from, const Position& to);
    void lay_out_columns();
    float y_of(double depth) const;
    Rect rect_of(int depth, double from, double to) const;
    void add_bars(Scene& scene, const Position& now, const Palette& palette) const;
    void add_columns(Scene& scene, const Position& now, const Palette& palette) const;
    void add_pending(Scene& scene, const Position& now, const Palette& palette) const;

    const Trace* trace_;
    StepRange range_;
    Rect area_;
    float scale_;
    Extent extent_;
    int depth_above_ = 0;  ///< The depth of the row above the first one shown.
    float row_height_ = 1;
    bool has_bars_ = false;
    std::vector<Bar> bars_;
    std::vector<Column> columns_;
};

}  // namespace fillscope
