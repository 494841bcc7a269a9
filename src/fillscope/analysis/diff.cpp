#include "fillscope/analysis/diff.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope {
namespace diffing {

/// A call, or the first fill of a cell. A fill has no depth, since loops and recursion share none.
struct Visit {
    Point cell;
    int depth = 0;
    std::string arguments;  ///< Of a call that has no cell.

    friend bool operator==(const Visit&, const Visit&) = default;
};

/// Reads one trace, from visit to visit.
class VisitReader {
public:
    enum class By { Calls, Fills };

    /// It reports its progress as the half that begins at `progress_from`.
    VisitReader(const Trace& trace, By by, Progress& progress, double progress_from)
        : trace_(trace),
          values_(trace),
          by_(by),
          filled_(by == By::Fills ? trace.largest_size() : Size{}),
          progress_(progress),
          progress_from_(progress_from) {}

    std::optional<Visit> next() {
        constexpr EventIndex events_between_reports = 1 << 16;
        while (at_.event < trace_.end().event) {
            if (at_.event % events_between_reports == 0) report();
            const Event event = trace_.read(at_);
            if (by_ == By::Calls && event.kind == EventKind::Call)
                return trace_.header().calls_have_cells
                           ? Visit{event.cell, at_.depth}
                           : Visit{{}, at_.depth, values_.arguments_text(event, at_)};
            if (event.fills() && filled_.contains(event.cell) && filled_[event.cell] == 0) {
                filled_[event.cell] = 1;
                return Visit{event.cell};
            }
        }
        return std::nullopt;
    }

    void finish() {
        while (next()) {
        }
    }

    Step step() const { return at_.steps; }
    bool has_filled(Point cell) const { return filled_.contains(cell) && filled_[cell] != 0; }

private:
    void report() {
        const double walked = static_cast<double>(at_.event) / trace_.end().event;
        progress_.advance(std::max(progress_.fraction(), progress_from_ + walked / 2));
    }

    const Trace& trace_;
    Values values_;
    By by_;
    Position at_;
    Grid<std::uint8_t> filled_;
    Progress& progress_;
    double progress_from_;
};

struct Parting {
    std::uint32_t shared = 0;  ///< The visits before it.
    std::optional<Visit> a, b;
    Step step_a = 0, step_b = 0;
};

std::optional<Parting> first_parting(VisitReader& a, VisitReader& b) {
    for (std::uint32_t shared = 0;; ++shared) {
        const auto in_a = a.next();
        const auto in_b = b.next();
        if (in_a != in_b) return Parting{shared, in_a, in_b, a.step(), b.step()};
        if (!in_a) return std::nullopt;
    }
}

std::vector<Point> cells_filled_in_one(const VisitReader& a, const VisitReader& b, Size size_a, Size size_b) {
    std::vector<Point> cells;
    const Size both{std::max(size_a.width, size_b.width), std::max(size_a.height, size_b.height)};
    for (const Point at : Points{both}) {
        if (a.has_filled(at) != b.has_filled(at)) cells.push_back(at);
    }
    return cells;
}

std::string parting_words(const Header& header, const Parting& parting, VisitReader::By by) {
    const bool calls = by == VisitReader::By::Calls;
    const auto deed = [&](const std::optional<Visit>& visit) -> std::string {
        if (!visit) return calls ? "makes no more calls" : "fills no more";
        if (!calls) return "fills " + header.name_of(visit->cell);
        return fmt::format("{} at depth {}",
                           "calls " + (header.calls_have_cells && visit->arguments.empty()
                                           ? header.name_of(visit->cell)
                                           : "with (" + printable(visit->arguments) + ")"),
                           with_commas(visit->depth));
    };
    const std::string when =
        parting.shared == 0 ? "At the start"
                            : "After the same " + counted(parting.shared, calls ? "call" : "filled cell");
    return fmt::format("{}, A {} and B {}", when, deed(parting.a), deed(parting.b));
}

std::string result_words(const Trace& a, const Trace& b, std::int64_t cells) {
    std::string words = cells == 0
                            ? "they fill the same cells"
                            : counted(cells, "cell") + (cells == 1 ? " ends" : " end") + " differently";
    if (a.largest_size() != b.largest_size()) {
        words +=
            fmt::format(", on boards of {} and {}", to_text(a.largest_size()), to_text(b.largest_size()));
    }
    if (a.header().ending != b.header().ending) {
        words += fmt::format(", and their endings are {} and {}", ending_names[a.header().ending],
                             ending_names[b.header().ending]);
    }
    return words;
}

}  // namespace diffing

Difference compare(const Trace& a, const Trace& b, Progress& progress) {
    using diffing::VisitReader;
    VisitReader calls_a(a, VisitReader::By::Calls, progress, 0);
    VisitReader calls_b(b, VisitReader::By::Calls, progress, 0);
    const auto by_calls = first_parting(calls_a, calls_b);

    VisitReader fills_a(a, VisitReader::By::Fills, progress, 0.5);
    VisitReader fills_b(b, VisitReader::By::Fills, progress, 0.5);
    const auto by_fills = first_parting(fills_a, fills_b);
    fills_a.finish();
    fills_b.finish();

    Difference difference{.step_a = a.steps(), .step_b = b.steps()};
    difference.cells = cells_filled_in_one(fills_a, fills_b, a.largest_size(), b.largest_size());
    if (by_calls) difference.first_call = by_calls->shared;

    const bool has_loop = a.is_loop() || b.is_loop();
    const bool fills_decide = by_fills && (has_loop || (!by_calls && !difference.cells.empty()));
    const auto& parting = fills_decide ? by_fills : by_calls;
    std::string opening = has_loop ? "A and B go in the same order" : "A and B make the same calls";
    if (parting) {
        difference.same = false;
        difference.step_a = parting->step_a;
        difference.step_b = parting->step_b;
        opening = parting_words(a.header(), *parting,
                                fills_decide ? VisitReader::By::Fills : VisitReader::By::Calls);
    }
    difference.summary = opening + "; " + diffing::result_words(a, b, std::ssize(difference.cells)) + ".";
    return difference;
}

}  // namespace fillscope
