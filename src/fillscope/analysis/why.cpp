#include "fillscope/analysis/why.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "fillscope/analysis/cell_visits.hpp"
#include "fillscope/analysis/guard.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/selection.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/stepping.hpp"

namespace fillscope {
namespace {

constexpr int longest_chain = 10'000;
constexpr int links_at_each_end = 8;
constexpr std::size_t most_walls = 10'000;
constexpr std::size_t most_reasons = 8;

class Explainer {
public:
    Explainer(const Trace& trace, const Survey& survey, Point cell, Progress& progress)
        : trace_(trace), survey_(survey), cell_(cell), progress_(progress) {
        const bool names_guards =
            std::ranges::any_of(trace.header().sites, [](const Site& site) { return !site.guard.empty(); });
        if (trace.header().is_built_in() || names_guards) return;
        visits_ = visits_to(trace, tries_.emplace(trace, progress), cell, progress);
    }

    Explanation explain() {
        const std::uint32_t fill = survey_.fills.latest(cell_, trace_.end().event);
        if (!trace_.has_board()) {
            answer_.summary = "This trace has no board, so no cell was filled.";
        } else if (fill != FillMap::none && survey_.fills.is_freed(fill, never)) {
            explain_given_back(trace_.position(survey_.fills[fill].from));
        } else if (fill != FillMap::none) {
            explain_filled(trace_.position(survey_.fills[fill].from));
        } else if (!(is_built_in() ? explain_turned_away() : explain_own_visits())) {
            explain_never_reached();
        }
        if (!is_built_in() && trace_.has_board()) name_the_board(fill);
        return std::move(answer_);
    }

private:
    bool is_built_in() const { return !visits_; }
    std::string name_of(Point cell) const { return trace_.header().name_of(cell); }

    /// A program may fill several, and the answer is not always about the last.
    void name_the_board(std::uint32_t fill) {
        const LayerHistory& history = trace_.history(0);
        const auto boards = std::ssize(history.epochs) - 1;
        if (boards < 2) return;
        const auto board =
            fill == FillMap::none ? 0 : &history.epoch_at(survey_.fills[fill].from) - history.epochs.data();
        answer_.summary.insert(
            0, board == 0
                   ? fmt::format("Over all {} boards of this run: ", with_commas(boards))
                   : fmt::format("On board {} of this run's {}: ", with_commas(board), with_commas(boards)));
    }

    std::string call_at_depth(const Position& at, int depth) const {
        return call_text(trace_, trace_.before_call(at, depth));
    }

    void add(std::string text, std::optional<Step> step = std::nullopt) {
        answer_.reasons.push_back({std::move(text), step});
    }

    /// Lists both ends of a chain, and how much lies between them.
    template <class Describe>
    void add_links(int length, const Describe& describe) {
        for (int link = 1; link <= length; ++link) {
            const int between = length - 2 * links_at_each_end;
            if (link == links_at_each_end + 1 && between > 1) {
                add(fmt::format("… {} more …", with_commas(between)));
                link += between;
            }
            answer_.reasons.push_back(describe(link));
        }
    }

    void explain_filled(const Position& at) {
        answer_.verdict = Explanation::Verdict::Filled;
        answer_.summary = fmt::format("{} was filled at step {}", subject(), with_commas(at.steps));
        if (survey_.pending.current_at(at.event) != PendingIndex::none) {
            follow_pending(at);
        } else if (at.depth > 0) {
            follow_calls(at);
        } else {
            answer_.summary += ", outside any call.";
        }
        add(trace_.event_before(at).kind == EventKind::Take
                ? "Then it counts as filled, though this step writes nothing to it."
                : fmt::format("Then it is filled: {}.", event_text(trace_, at)),
            at.steps);
    }

    /// The cell was asked for by its column and row, which may not be how the program writes it.
    std::string subject() const {
        if (trace_.header().naming == CellNaming{} ||
            (cell_.x == cell_.y && trace_.header().naming.origin == Point{}))
            return name_of(cell_);
        const Point own = cell_ + trace_.header().naming.origin;
        return fmt::format("{}, in row {} and column {},", name_of(cell_), own.y, own.x);
    }

    void explain_given_back(const Position& marked) {
        const Selection freeings(
            trace_, {.kinds = {EventKind::Write}, .outcome = Outcome::Freed, .cell = cell_}, &progress_);
        const Position freed = freeings.after(freeings.size() - 1);
        answer_.verdict = Explanation::Verdict::Visited;
        answer_.summary =
            fmt::format("{} was marked at step {}, and unmarked at step {} as the search backed out.",
                        subject(), with_commas(marked.steps), with_commas(freed.steps));
        add(fmt::format("It is marked: {}.", event_text(trace_, marked)), marked.steps);
        add(fmt::format("It is given back: {}.", event_text(trace_, freed)), freed.steps);
    }

    std::string visitor(const Position& after) const {
        const Event event = trace_.event_before(after);
        if (event.kind == EventKind::Pop) return "The loop took it from the pending cells";
        if (event.kind == EventKind::Call)
            return fmt::format("{} called {}",
                               after.depth > 1 ? call_at_depth(after, after.depth - 1) : "The program",
                               call_at_depth(after, after.depth));
        const std::uint32_t current = survey_.pending.current_at(after.event);
        if (after.depth == 0) return "The program tested it";
        return (current != PendingIndex::none
                    ? "Working on " + name_of(survey_.pending[current].cell) + ", the loop"
                    : call_at_depth(after, after.depth)) +
               " tested it";
    }

    /// For someone's own code, where an outcome is no reason.
    bool explain_own_visits() {
        if (const std::optional<Position>& through = visits_->passage) {
            answer_.verdict = Explanation::Verdict::Visited;
            answer_.summary = fmt::format("{} was not marked, but the search went through it at step {}.",
                                          subject(), with_commas(through->steps));
            add(visitor(*through) + ", and went on from there.", through->steps);
            return true;
        }
        if (const std::optional<Position>& end = visits_->answer) {
            const Event last = trace_.event_before(*end);
            const std::string line =
                trace_.header().line(last.site) > 0 ? ", on " + line_name(trace_.header(), last.site) : "";
            answer_.verdict = Explanation::Verdict::Visited;
            answer_.summary = fmt::format(
                "{} was reached and not marked: the search {} there{}.", subject(),
                last.text == no_text ? "left its loop" : "returned " + printable(trace_.text(last.text)),
                line);
            add(event_text(trace_, *end) + ".", end->steps);
            return true;
        }
        for (const Position& attempt : visits_->attempts) {
            const Refusal refusal = refusal_after(trace_, attempt);
            const std::string why = in_words(trace_, refusal);
            if (answer_.reasons.empty())
                answer_.summary = fmt::format("{} was reached but not filled: {}", subject(), why);
            add(fmt::format("{}, and {}", visitor(attempt), why),
                trace_.event_before(attempt).kind == EventKind::Read ? attempt.steps : refusal.end.steps);
        }
        if (visits_->attempt_count > answer_.reasons.size())
            add(fmt::format("… and {} more.", with_commas(static_cast<std::int64_t>(
                                                  visits_->attempt_count - answer_.reasons.size()))));
        if (!answer_.reasons.empty()) answer_.verdict = Explanation::Verdict::TurnedAway;
        return !answer_.reasons.empty();
    }

    void follow_calls(const Position& at) {
        answer_.chain_length = at.depth;
        answer_.summary += at.depth == 1
                               ? ", by an outermost call."
                               : fmt::format(", at the end of a chain of {}.", counted(at.depth, "call"));
        for (const Frame& frame : frames(trace_, at, at.depth, longest_chain))
            if (trace_.header().calls_have_cells) answer_.chain.push_back(frame.call.cell);
        std::ranges::reverse(answer_.chain);
        add_links(at.depth, [&](int depth) {
            const Position start = trace_.before_call(at, depth);
            const Event call = trace_.event_after(start);
            if (depth == 1)
                return Reason{
                    fmt::format("{} starts with {}.", trace_.header().calls_have_cells ? "The fill" : "It",
                                call_text(trace_, start)),
                    start.steps + 1};
            const Position caller = trace_.before_call(start, depth - 1);
            const std::string_view way = trace_.header().calls_have_cells
                                             ? direction_name(call.cell - trace_.event_after(caller).cell)
                                             : "";
            return Reason{fmt::format("{} calls {}{}{}.", call_text(trace_, caller), call_text(trace_, start),
                                      way.empty() ? "" : ", ", way),
                          start.steps + 1};
        });
    }

    bool was_just_tested(const PendingIndex::Entry& entry) const {
        for (Position at = trace_.position(entry.from); at.event > 0;) {
            const Event event = trace_.read_back(at);
            if (event.kind == EventKind::Read) return event.cell == entry.cell;
            if (event.kind == EventKind::Rest || event.kind == EventKind::Pop) break;
        }
        return false;
    }

    /// A sweep tests a start just before it pushes it. So may the filtering of a frontier, but those cells
    /// lie beside filled ones.
    bool is_start(const PendingIndex::Entry& entry) const {
        if (entry.parent == PendingIndex::none) return true;
        return was_just_tested(entry) && std::ranges::none_of(block_order(8), [&](Point step) {
                   return survey_.fills.latest(entry.cell + step, entry.from) != FillMap::none;
               });
    }

    void follow_pending(const Position& at) {
        const PendingIndex& pending = survey_.pending;
        std::vector<std::uint32_t> entries;
        for (auto entry = pending.current_at(at.event); entry < PendingIndex::unknown;
             entry = pending[entry].parent)
            entries.push_back(entry);
        std::ranges::reverse(entries);

        answer_.chain_length = static_cast<int>(entries.size());
        const bool is_whole = is_start(pending[entries.front()]);
        if (const Point last = pending[entries.back()].cell; last != cell_)
            answer_.summary += ", while the loop worked on " + name_of(last);
        answer_.summary += fmt::format(", at the end of a chain of {}{}.", is_whole ? "" : "at least ",
                                       counted(answer_.chain_length, "pending cell"));
        for (const std::uint32_t entry :
             std::span(entries).last(std::min<std::size_t>(entries.size(), longest_chain))) {
            answer_.chain.push_back(pending[entry].cell);
        }
        if (answer_.chain.back() != cell_) answer_.chain.push_back(cell_);
        add_links(answer_.chain_length, [&](int link) {
            const PendingIndex::Entry& entry = pending[entries[static_cast<std::size_t>(link - 1)]];
            const Step step = trace_.position(entry.from).steps;
            if (link == 1 && !is_whole)
                return Reason{
                    fmt::format("{} is added; the trace cannot tell by which cell.", name_of(entry.cell)),
                    step};
            if (link == 1) return Reason{fmt::format("The fill starts with {}.", name_of(entry.cell)), step};
            return Reason{
                fmt::format("Taking {} adds {}.", name_of(pending[entry.parent].cell), name_of(entry.cell)),
                step};
        });
    }

    static std::string_view outcome_in_words(Outcome outcome) {
        switch (outcome) {
            case Outcome::Outside: return "it is outside the board";
            case Outcome::Seen: return "it had been visited already";
            case Outcome::Different: return "it is not of the type being filled";
            case Outcome::Number: return "it is a number";
            case Outcome::Flag: return "it has a flag";
            case Outcome::Mine: return "it is a mine";
            case Outcome::Unfinished: return "that call never returned";
            default: return "it was passed over";
        }
    }

    std::string refusal(SiteId site, Outcome outcome) const {
        const Header& header = trace_.header();
        const std::string& guard = header.sites[site].guard;
        const std::string line = header.line(site) > 0 ? fmt::format(" on line {}", header.line(site)) : "";
        const std::string who =
            guard.empty() ? "the code" : fmt::format("the {} guard", printable(shortened(guard, 24)));
        return fmt::format("{}{} turned it away: {}", who, line, outcome_in_words(outcome));
    }

    /// How a call or test of the cell ended, as the end of a sentence.
    std::string add_attempt(const Position& after) {
        const Event event = trace_.event_before(after);
        if (event.kind != EventKind::Call) {
            std::string why = refusal(event.site, event.outcome);
            const std::uint32_t current = survey_.pending.current_at(after.event);
            const std::string who =
                current != PendingIndex::none
                    ? "Working on " + name_of(survey_.pending[current].cell) + ", the loop"
                : after.depth > 0 ? call_at_depth(after, after.depth)
                                  : "The program";
            add(fmt::format("{} tested it, and {}.", who, why), step_showing(trace_, after));
            return why;
        }
        const CallSpan span = call_at(trace_, after, after.depth);
        const bool returned = span.end.depth < span.depth;
        std::string why = returned ? refusal(trace_.event_before(span.end).site, span.outcome)
                                   : "the run ended before that call returned";
        const std::string caller = after.depth > 1 ? call_at_depth(after, after.depth - 1) : "The program";
        add(fmt::format("{} called {}, and {}.", caller, call_text(trace_, span.start), why), span.end.steps);
        return why;
    }

    bool explain_turned_away() {
        Selection tries(trace_, {.kinds = {EventKind::Call}, .cell = cell_}, &progress_);
        if (tries.size() == 0 || trace_.is_loop()) {
            tries =
                Selection(trace_, {.kinds = {EventKind::Read, EventKind::Write}, .cell = cell_}, &progress_);
        }
        if (tries.size() == 0) return false;

        answer_.verdict = Explanation::Verdict::TurnedAway;
        answer_.summary = fmt::format("{} was reached but not filled, because {}.", name_of(cell_),
                                      add_attempt(tries.after(0)));
        const auto shown = std::min<std::uint32_t>(tries.size(), most_reasons);
        for (std::uint32_t index = 1; index < shown; ++index) add_attempt(tries.after(index));
        if (tries.size() > shown) add(fmt::format("… and {} more.", with_commas(tries.size() - shown)));
        return true;
    }

    bool was_filled(Point at) const {
        return survey_.fills.latest(at, trace_.end().event) != FillMap::none ||
               (visits_ && visits_->passed.contains(at));
    }

    /// Spreads from the cell through all that the fill never touched, and returns the filled cells that it
    /// meets.
    std::vector<Point> find_walls() {
        const Order steps = block_order(std::ranges::any_of(trace_.header().order, is_diagonal) ? 8 : 4);
        std::vector<Point> filled;
        CellSet met(survey_.touched.board());
        met.insert(cell_);
        for (std::deque<Point> open{cell_}; !open.empty() && answer_.walls.size() < most_walls;
             open.pop_front()) {
            if (progress_.cancelled()) throw Cancelled();
            for (const Point step : steps) {
                const Point next = open.front() + step;
                if (!met.insert(next)) continue;
                if (!(visits_ ? visits_->touched : survey_.touched).contains(next) && !was_filled(next)) {
                    open.push_back(next);
                } else if (!was_filled(next) || stopped_at(next)) {
                    answer_.walls.push_back(next);
                } else if (filled.size() < most_reasons) {
                    filled.push_back(next);
                }
            }
        }
        return filled;
    }

    /// A minefield's numbers are opened and still stop the fill.
    bool stopped_at(Point at) const {
        const auto numbers = trace_.header().layer_with(LayerRole::Mines);
        const ContentId content = numbers ? trace_.history(*numbers).epochs.back().content : no_content;
        return content != no_content && trace_.content(content).size.contains(at) &&
               trace_.content(content)[at] != 0;
    }

    void explain_look(const Position& after) {
        const Event read = trace_.event_before(after);
        answer_.summary = fmt::format(
            "{} was read, but the fill never went to it. The trace cannot tell which test, if any, held the "
            "fill back.",
            subject());
        const std::string found = value_found(trace_, read);
        const std::string code = quoted_line(trace_.header(), read.site);
        add(fmt::format("Its last read{} may be a try, or only a look such as a count of mines{}",
                        found.empty() ? "" : found + ",",
                        code.empty()
                            ? "."
                            : fmt::format(". It is on {}: {}", line_name(trace_.header(), read.site), code)),
            after.steps);
    }

    void explain_never_reached() {
        const std::string cell = subject();
        if (!survey_.touched.board().contains(cell_)) {
            answer_.summary = cell + " is outside the board, and no call went there.";
            return;
        }
        const std::vector<Point> filled = find_walls();
        // With a way open to a filled cell, the walls farther off are not the reason.
        if (visits_ && !filled.empty()) answer_.walls.clear();
        const std::string ending = ending_sentence(trace_.header());
        if (!trace_.header().calls_have_cells) {
            answer_.summary =
                cell + " was never written. The calls are given no cell, so the trace cannot tell why.";
        } else if (!ending.empty()) {
            answer_.summary = cell + " was not reached before the run ended.";
            add(ending, trace_.steps());
        } else if (!filled.empty() && visits_ && visits_->look) {
            explain_look(*visits_->look);
        } else if (!filled.empty()) {
            answer_.summary = fmt::format(
                "{} was never reached: the fill got as far as {}, and {}", cell, name_of(filled.front()),
                is_built_in() ? "never tried the step from there toward it."
                              : "never went on to the next cell that way. The trace cannot tell which "
                                "test, if any, kept it from that.");
        } else if (answer_.walls.empty()) {
            answer_.summary = cell + " was never reached, because no fill started.";
        } else {
            const bool one = answer_.walls.size() == 1;
            answer_.summary = fmt::format("{} was never reached: {}{} that stopped the fill {} it off.", cell,
                                          answer_.walls.size() >= most_walls ? "at least " : "",
                                          counted(std::ssize(answer_.walls), "cell"), one ? "walls" : "wall");
        }
        if (visits_ && visits_->goal && !filled.empty())
            add(fmt::format("The search stopped once it had come to {}.", name_of(*visits_->goal)));
        for (const Point wall : std::span(answer_.walls).first(std::min(answer_.walls.size(), most_reasons)))
            add_wall(wall);
        if (answer_.walls.size() > most_reasons)
            add(fmt::format("… and {} more.",
                            with_commas(std::ssize(answer_.walls) - std::int64_t{most_reasons})));
    }

    void add_wall(Point wall) {
        if (!is_built_in()) {
            const CellVisits visits = visits_to(trace_, *tries_, wall, progress_);
            if (visits.answer)
                return add(fmt::format("The search stopped at {}.", name_of(wall)), visits.answer->steps);
            if (visits.attempts.empty())
                return add(fmt::format("The fill went no farther than {}.", name_of(wall)));
            const Position& first = visits.attempts.front();
            return add(fmt::format("{} stopped it: {}", name_of(wall),
                                   in_words(trace_, refusal_after(trace_, first))),
                       first.steps);
        }
        const Selection tries(trace_, {.kinds = {EventKind::Call, EventKind::Read, EventKind::Write,
                                                 EventKind::Push, EventKind::Pop},
                                       .cell = wall});
        const Position after = tries.after(0);
        const Event event = trace_.event_before(after);
        const Outcome outcome =
            event.kind == EventKind::Call ? call_at(trace_, after, after.depth).outcome : event.outcome;
        add(fmt::format("{} stopped it: {}.", name_of(wall),
                        outcome_in_words(stopped_at(wall) && was_filled(wall) ? Outcome::Number : outcome)),
            step_showing(trace_, after));
    }

    const Trace& trace_;
    const Survey& survey_;
    Point cell_;
    Progress& progress_;
    // Only for someone's own code.
    std::optional<Tries> tries_;
    std::optional<CellVisits> visits_;
    Explanation answer_;
};

}  // namespace

Explanation explain(const Trace& trace, const Survey& survey, Point cell, Progress* progress) {
    Progress unwatched;
    return Explainer(trace, survey, cell, progress != nullptr ? *progress : unwatched).explain();
}

}  // namespace fillscope
