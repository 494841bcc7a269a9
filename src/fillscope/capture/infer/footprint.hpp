// The part of an array that a program uses as its board. In a compiled language it is often made far larger
// than any board, and loaded anew for each test.
#pragma once

#include <map>

#include "fillscope/capture/infer/contents.hpp"

namespace fillscope::capture {

/// One board that the array held.
struct Edition {
    std::size_t first_run = 0;
    std::size_t ready_time = 0;  ///< When it and the marks had been set up.
    Span used;
};

class Footprint {
public:
    /// Outside the fill. Returns whether the site is going over many cells.
    bool note_idle(const Access& access, Datum value);
    /// The library has written a row.
    void note_row(const Heap& heap, Datum row, int index);
    void note_run(const Heap& heap, const Access& access, std::size_t run, std::size_t ready_time);
    void note_fills_write(Pair at) { present_.filled.add(at); }

    /// The cells of loops that were not recorded whole say nothing.
    std::vector<Edition> editions(const RawLog& log) const;

private:
    /// What one site did outside the fill.
    struct Sweep {
        Span span;
        std::int64_t count = 0;
        Pair first;
        Datum value;
        bool is_uniform = true;
        bool is_early = false;  ///< It began before the fill.

        bool is_dense() const { return count >= span.area() && count > 1; }
    };
    struct Loading {
        Edition edition;
        std::map<std::pair<RawSiteId, bool>, Sweep> sweeps;  ///< By whether they write.
        std::map<int, Span> texts;                           ///< Of each row that was read in.
        Span held, marked, filled;
        bool is_text = false;
    };

    static Span used_in(const Loading& loading, const RawLog& log);
    void renew();

    std::vector<Loading> past_;
    Loading present_;
};

}  // namespace fillscope::capture
