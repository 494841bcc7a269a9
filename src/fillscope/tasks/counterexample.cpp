#include "fillscope/tasks/counterexample.hpp"

#include <utility>
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::tasks {
namespace {

/// A function that has failed earns a longer full search than every function can be given.
constexpr std::size_t deeper_search_budget = 70'000;
/// In limits for one board.
constexpr double shrinking_time = 10, shrinking_time_once_stopped = 3;

/// Without the rows, or columns, from `first` on for `count`.
Input without_lines(const Input& input, bool rows, int first, int count) {
    const Point gap = rows ? Point{0, count} : Point{count, 0};
    const auto along = [&](Point at) { return rows ? at.y : at.x; };
    Input less{Grid<Symbol>({input.grid.width() - gap.x, input.grid.height() - gap.y}), input.start,
               input.colour};
    for (const Point at : less.grid.points()) less.grid[at] = input.grid[along(at) < first ? at : at + gap];
    if (along(input.start) >= first) {
        const int kept = along({less.grid.width(), less.grid.height()});
        (rows ? less.start.y : less.start.x) =
            std::min(std::max(first, along(input.start) - count), kept - 1);
    }
    return less;
}

/// The boldest first.
std::vector<Input> with_fewer_cells(const Input& input) {
    std::vector<Input> smaller;
    for (int count = std::max(input.grid.width(), input.grid.height()) / 2; count > 0; count /= 2) {
        for (const bool rows : {true, false}) {
            const int length = rows ? input.grid.height() : input.grid.width();
            for (int first = 0; count < length && first + count <= length; first += count)
                smaller.push_back(without_lines(input, rows, first, count));
        }
    }
    // A square must lose a row and a column at once.
    for (int line = 0;
         input.grid.width() == input.grid.height() && line < input.grid.width() && input.grid.width() > 1;
         ++line) {
        for (const int column : {line, input.grid.width() - 1 - line})
            smaller.push_back(without_lines(without_lines(input, true, line, 1), false, column, 1));
    }
    return smaller;
}

class Shrinker {
public:
    Shrinker(const Task& task, const Examiner& examiner, Counterexample found)
        : task_(task),
          examiner_(examiner),
          found_(std::move(found)),
          patience_(found_.got.kind == Reply::Kind::Stopped ? Patience::Brief : Patience::Full) {}

    /// Whether the last of `calls` is the first to fail. If so, they take the place of those found so far.
    bool accept(std::vector<Trial> calls) {
        if (is_out_of_time()) return false;
        const auto miss = examiner_.first_miss(calls, patience_);
        if (!miss) return false;
        calls.resize(miss->index + 1);
        found_ = {std::move(calls), miss->reply};
        return true;
    }

    void drop_earlier_calls() {
        for (auto count = std::ssize(found_.earlier()); count > 0; count = count == 1 ? 0 : (count + 1) / 2) {
            for (std::ptrdiff_t first = 0; first < std::ssize(found_.earlier()) && !is_out_of_time();) {
                std::vector<Trial> fewer = found_.calls;
                fewer.erase(fewer.begin() + first,
                            fewer.begin() + std::min(first + count, std::ssize(fewer) - 1));
                if (!accept(std::move(fewer))) first += count;
            }
        }
    }

    void shrink_boards() {
        for (bool has_shrunk = true; has_shrunk;) {
            has_shrunk = false;
            for (std::size_t call = found_.calls.size(); call-- > 0;) {
                while (call < found_.calls.size() && (drop_lines(call) || clear_cells(call)))
                    has_shrunk = true;
            }
        }
    }

    /// Tries the boards that lie between the full search and what was found. Returns how far that reached.
    int search_deeper() {
        int searched = fully_tried_cells(task_);
        const int reach = cells_within(task_, deeper_search_budget);
        for (; searched + 1 < cells() && searched < reach && !is_out_of_time(); ++searched) {
            const std::vector<Trial> trials = examiner_.solve(every_input(task_, searched + 1, searched + 1));
            const auto miss = examiner_.first_miss(trials, patience_);
            if (miss && !accept({trials[miss->index]})) break;
        }
        return searched;
    }

    int cells() const { return static_cast<int>(found_.trial().input.grid.size().area()); }
    const Counterexample& found() const { return found_; }
    bool is_out_of_time() const {
        const std::chrono::duration<double> used = std::chrono::steady_clock::now() - start_;
        return used.count() >
               task_.seconds * (patience_ == Patience::Brief ? shrinking_time_once_stopped : shrinking_time);
    }

private:
    bool accept_input(std::size_t call, Input input) {
        if (!is_allowed(task_, input) || is_out_of_time()) return false;
        std::vector<Trial> calls = found_.calls;
        calls[call] = examiner_.solve({std::move(input)}).front();
        return accept(std::move(calls));
    }

    bool drop_lines(std::size_t call) {
        return std::ranges::any_of(with_fewer_cells(found_.calls[call].input),
                                   [&](const Input& input) { return accept_input(call, input); });
    }

    /// Gives each cell, and then the colour, the plainest value that still fails.
    bool clear_cells(std::size_t call) {
        const std::size_t area = found_.calls[call].input.grid.size().area();
        bool has_cleared = false;
        for (std::size_t place = 0; place <= area && call < found_.calls.size(); ++place) {
            Input input = found_.calls[call].input;
            Symbol& cell = place < area ? input.grid.values()[place] : input.colour;
            const Symbol was = std::exchange(cell, Symbol{0});
            while (cell < was && !accept_input(call, input)) ++cell;
            has_cleared = has_cleared || cell < was;
        }
        return has_cleared;
    }

    const Task& task_;
    const Examiner& examiner_;
    Counterexample found_;
    Patience patience_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace

Counterexample smallest_counterexample(const Task& task, std::span<const Trial> trials, const Miss& miss,
                                       const Examiner& examiner) {
    Counterexample first{{trials[miss.index]}, miss.reply};
    Shrinker shrinker(task, examiner, first);
    if (!shrinker.accept(first.calls)) {
        const auto history = trials.first(miss.index + 1);
        if (!shrinker.accept({history.begin(), history.end()})) {
            first.smallness = shrinker.is_out_of_time() ? Smallness::Unknown : Smallness::Unsteady;
            return first;
        }
        shrinker.drop_earlier_calls();
        first.calls = shrinker.found().calls;
    }
    shrinker.shrink_boards();
    const bool is_alone = shrinker.found().earlier().empty();
    const int searched = is_alone ? shrinker.search_deeper() : 0;
    if (is_alone) shrinker.shrink_boards();

    Counterexample found = shrinker.found();
    found.smallness = is_alone && shrinker.cells() <= searched + 1 ? Smallness::Fewest
                      : shrinker.is_out_of_time()                  ? Smallness::Unknown
                                                                   : Smallness::Bare;
    if (found.got.kind != Reply::Kind::Stopped) return found;
    if (found.trial().input == first.trial().input && miss.reply.kind == Reply::Kind::Stopped) {
        found.got = miss.reply;
        return found;
    }
    const auto again = examiner.first_miss(found.calls, Patience::Full);
    if (!again) return first;
    found.got = again->reply;
    return found;
}

}  // namespace fillscope::tasks
