// Everything that an index answers at once, held to a plain scan of the events from the start.
#include <algorithm>
#include <map>

#include "fillscope/replay/breakpoint.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/survey.hpp"
#include "trace/samples.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

struct PlainState {
    std::vector<Grid<Value>> layers;
    std::vector<Event> stack;
    std::optional<Event> last_step;

    void apply(const Trace& trace, const Event& event) {
        if (is_step(event.kind)) last_step = event;
        if (event.kind == EventKind::Call) stack.push_back(event);
        if (event.kind == EventKind::Return) stack.pop_back();
        if (event.kind == EventKind::Write && layers[event.subject].contains(event.cell))
            layers[event.subject][event.cell] = event.value;
        if (event.kind != EventKind::Reset) return;
        const Content& content = trace.content(event.value);
        layers[event.subject] = Grid<Value>(content.size);
        for (const Point at : Points{content.size}) layers[event.subject][at] = content[at];
    }
};

/// By step. The first has all that comes before any step, and the last has everything.
std::vector<PlainState> plain_states(const Trace& trace) {
    PlainState now{std::vector<Grid<Value>>(trace.header().layers.size())};
    std::vector<PlainState> states{now};
    for (const Scanned& each : scan(trace)) {
        now.apply(trace, each.event);
        if (is_step(each.event.kind)) {
            states.push_back(now);
        } else if (each.steps == 0) {
            states.back() = now;
        }
    }
    states.back() = now;
    return states;
}

bool shows(const Replay& replay, const PlainState& state) {
    for (std::size_t index = 0; index < state.layers.size(); ++index) {
        const auto id = static_cast<LayerId>(index);
        const Grid<Value>& plain = state.layers[id];
        if (replay.layer(id).size() != plain.size()) return false;
        if (!std::ranges::equal(replay.layer(id).values(), plain.values())) return false;
        const auto set = std::ssize(plain.values()) - std::ranges::count(plain.values(), 0);
        if (replay.header().layers[id].role == LayerRole::Open && replay.count_set(id) != set) return false;
    }
    std::vector<Event> stack;
    for (const Frame& frame : frames(replay.trace(), replay.position(), max_side, max_side))
        stack.push_back(frame.call);
    std::ranges::reverse(stack);
    return stack == state.stack && replay.event() == state.last_step;
}

/// The nearest step past `from` that `wanted` accepts.
template <class Wanted>
std::optional<Step> nearest(Step from, Step last, Way way, const Wanted& wanted) {
    for (Step step = from; step != (way == Way::Forward ? last : 0);) {
        step = way == Way::Forward ? step + 1 : step - 1;
        if (wanted(step)) return step;
    }
    return std::nullopt;
}

bool stops_at(const Trace& trace, const Breakpoint& breakpoint, const Scanned& each) {
    using enum EventKind;
    const Event& event = each.event;
    const Header& header = trace.header();
    const auto on_line = [&](SiteId site) {
        return header.line(site, breakpoint.listing) == breakpoint.number;
    };
    switch (breakpoint.on) {
        case Breakpoint::On::Line:
            return is_step(event.kind) &&
                   (on_line(event.site) ||
                    (event.kind == Call && on_line(header.functions[event.subject].entry)));
        case Breakpoint::On::CellCalled:
            return (event.kind == Call || event.kind == Push) && event.cell == breakpoint.cell;
        case Breakpoint::On::CellWritten: return event.kind == Write && event.cell == breakpoint.cell;
        case Breakpoint::On::Change: return false;
        case Breakpoint::On::Depth: return event.kind == Call && each.depth == breakpoint.number;
        case Breakpoint::On::Outcome: break;
    }
    return event.kind == (trace.peak_pending() > 0 ? Write : Return) && event.outcome == breakpoint.outcome;
}

std::vector<Breakpoint> breakpoints_of_every_kind(const Trace& trace, Random& random) {
    std::vector<Breakpoint> all;
    for (int turn = 1; turn <= 4; ++turn) {
        const Point cell = random_cell(random, trace.largest_size()) - Point{turn % 2, 0};
        all.insert(all.end(), {Breakpoint::at_line(turn * turn, trace.header().listings.size() - 1),
                               Breakpoint::when_called(cell), Breakpoint::when_written(cell),
                               Breakpoint::at_depth(1 + random.below(trace.deepest() + 1)),
                               Breakpoint::on_outcome(static_cast<Outcome>(turn))});
    }
    return all;
}

const Trace& sample_named(std::string_view name) {
    return std::ranges::find(samples(), name, &Sample::name)->trace;
}

int up_to(Random& random, std::size_t last) {
    return random.below(static_cast<int>(last) + 1);
}

}  // namespace

TEST_CASE("a trace gives back the events that it was given, forwards and backwards") {
    // So many that they outgrow the table of common forms.
    std::vector<Event> given;
    const Trace trace = random_trace(9, 120'000, &given);
    std::vector<Event> read;
    for (const Scanned& each : scan(trace)) read.push_back(each.event);
    REQUIRE(read.size() == given.size());
    for (std::size_t index = 0; index < given.size(); ++index) {
        Event& event = given[index];
        if (event.kind == EventKind::Return) event.subject = read[index].subject;
        if (event.kind == EventKind::Return || !has_cell(event.kind)) event.cell = read[index].cell;
    }
    CHECK((read == given));

    Position at = trace.end();
    CHECK(std::all_of(read.rbegin(), read.rend(),
                      [&](const Event& event) { return trace.read_back(at) == event; }));
    CHECK((at == Position{}));
}

TEST_CASE("every step's layers and stack equal a plain replay, in whatever order they are sought") {
    for (const auto& [name, trace] : samples()) {
        const std::vector<PlainState> states = plain_states(trace);
        REQUIRE(states.size() == trace.steps() + 1);
        std::vector<Step> order;
        Random random(1);
        for (Step step = 0; step <= trace.steps(); ++step) {
            order.push_back(step);
            std::swap(order.back(), order[static_cast<std::size_t>(up_to(random, step))]);
        }
        for (Step step = 0; step <= std::min<Step>(trace.steps(), 300); ++step)
            order.insert(order.end(), {step, step / 2 * 2, trace.steps() - step});

        Replay replay(trace);
        for (const Step step : order) {
            INFO(name << ", step " << step);
            replay.seek(step);
            REQUIRE(shows(replay, states[step]));
        }
    }
}

TEST_CASE("every step has a sentence with no blank left in it") {
    for (const auto& [name, trace] : samples()) {
        Replay replay(trace);
        for (Step step = 0; step <= trace.steps(); ++step) {
            replay.seek(step);
            const std::string sentence = narrate(replay);
            INFO(name << ", step " << step << ": " << sentence);
            REQUIRE((!sentence.empty() && sentence.find_first_of("{}\n\x1b") == std::string::npos));
        }
    }
}

TEST_CASE("into, over and out land where a plain scan does, in both directions") {
    for (const auto& [name, trace] : samples()) {
        std::vector<int> depths{0};
        for (const Scanned& each : scan(trace)) {
            if (is_step(each.event.kind)) depths.push_back(each.depth);
        }
        const Step last = trace.steps();
        for (Step from = 0; from <= last; ++from) {
            for (const Way way : {Way::Forward, Way::Backward}) {
                const auto within = [&](int depth) {
                    return nearest(from, last, way, [&](Step step) { return depths[step] <= depth; })
                        .value_or(way == Way::Forward ? last : 0);
                };
                INFO(name << ", from " << from << (way == Way::Forward ? " on" : " back"));
                REQUIRE(step_from(trace, from, Stride::Into, way) == within(trace.deepest()));
                REQUIRE(step_from(trace, from, Stride::Over, way) == within(depths[from]));
                REQUIRE(step_from(trace, from, Stride::Out, way) == within(depths[from] - 1));
            }
        }
        if (trace.peak_pending() == 0)
            CHECK(deepest_step(trace) == std::ranges::max_element(depths) - depths.begin());
    }
}

TEST_CASE("every kind of breakpoint stops where a plain scan does, in both directions") {
    Random random(2);
    std::map<Breakpoint::On, int> stops;
    for (const auto& [name, trace] : samples()) {
        const std::vector<Scanned> events = scan(trace);
        for (const Breakpoint& breakpoint : breakpoints_of_every_kind(trace, random)) {
            std::vector<std::uint32_t> hit_number(trace.steps() + 1);
            std::uint32_t count = 0;
            for (const Scanned& each : events) {
                if (stops_at(trace, breakpoint, each)) hit_number[each.steps] = ++count;
            }
            const Selection hits = hits_of(trace, breakpoint);
            INFO(name << ", " << describe(breakpoint, {}));
            REQUIRE(hits.size() == count);
            for (int turn = 0; turn < 24; ++turn) {
                const Step from = turn < 4 ? static_cast<Step>(turn / 2) * trace.steps()
                                           : static_cast<Step>(up_to(random, trace.steps()));
                const Way way = turn % 2 == 0 ? Way::Forward : Way::Backward;
                const auto first = static_cast<std::uint32_t>(1 + turn % 3);
                const auto expected =
                    nearest(from, trace.steps(), way, [&](Step step) { return hit_number[step] >= first; });
                REQUIRE(next_hit(trace, hits, from, way, first) == expected);
                if (expected) ++stops[breakpoint.on];
            }
        }
    }
    CHECK(stops.size() == 5);
}

TEST_CASE("a selection holds the events that pass its filter") {
    Random random(3);
    for (const auto& [name, trace] : samples()) {
        const std::vector<Scanned> events = scan(trace);
        for (int turn = 0; turn < 16; ++turn) {
            const Scanned& model = events[static_cast<std::size_t>(up_to(random, events.size() - 1))];
            EventFilter filter;
            if ((turn & 1) != 0) filter.kinds = {model.event.kind, EventKind::Read};
            if ((turn & 2) != 0) filter.cell = model.event.cell;
            if ((turn & 4) != 0) filter.depth = model.depth;
            if ((turn & 8) != 0) filter.outcome = model.event.outcome;

            const Selection selection(trace, filter);
            INFO(name << ", filter " << turn);
            std::uint32_t count = 0;
            for (const auto& [event, after, steps, depth, pending] : events) {
                if (filter.kinds.contains(event.kind) && filter.depth.value_or(depth) == depth &&
                    filter.outcome.value_or(event.outcome) == event.outcome &&
                    (!filter.cell || (has_cell(event.kind) && event.cell == filter.cell))) {
                    if (count % 8 == 0) REQUIRE(selection.after(count).event == after);
                    ++count;
                }
                if (after % 32 == 0) REQUIRE(selection.count_before(after) == count);
            }
            REQUIRE(selection.size() == count);
        }
    }
}

TEST_CASE("the extent of any stretch is its least and greatest depth") {
    Random random(4);
    for (const auto& [name, trace] : samples()) {
        std::vector<Scanned> places = scan(trace);
        places.insert(places.begin(), Scanned{});
        for (int turn = 0; turn < 100; ++turn) {
            const auto to = static_cast<EventIndex>(up_to(random, places.size() - 1));
            const auto from = static_cast<EventIndex>(up_to(random, to));
            Extent plain{places[from].depth, 0, 0};
            for (const Scanned& place : std::span(places).subspan(from, to - from + 1)) {
                plain = {std::min(plain.min_depth, place.depth), std::max(plain.max_depth, place.depth),
                         std::max(plain.max_pending, place.pending)};
            }
            INFO(name << ", from " << from << " to " << to);
            REQUIRE((trace.extent(trace.position(from), to) == plain));
        }
    }
}

TEST_CASE("the fill map knows when each cell was filled, and until when its call was open") {
    const Trace& trace = sample_named(GENERATE("connected", "sweep", "chain", "mines-mutual game"));
    Progress progress;
    const Survey survey(trace, progress);
    const std::vector<Scanned> events = scan(trace);
    std::map<Point, EventIndex> filled_at;
    for (auto each = events.begin(); each != events.end(); ++each) {
        if (!each->event.fills()) continue;
        const Point cell = each->event.cell;
        const std::uint32_t before = survey.fills.latest(cell, each->after - 1);
        REQUIRE((before == FillMap::none ? 0 : survey.fills[before].from) == filled_at[cell]);
        filled_at[cell] = each->after;

        const FillMap::Fill& fill = survey.fills[survey.fills.latest(cell, each->after)];
        const auto ended =
            std::find_if(each, events.end(), [&](const Scanned& later) { return later.depth < each->depth; });
        REQUIRE(fill.from == each->after);
        REQUIRE(fill.depth == each->depth);
        REQUIRE(fill.until == ended->after);
    }
    CHECK(filled_at.size() > 20);
}

TEST_CASE("the pending cells at every event are those of a plain stack or queue") {
    const std::string name = GENERATE("stack", "queue", "scanline");
    Board board = blank_blocks({30, 30});
    Random random(6);
    for (Block& block : board.cells.values()) block = random.chance(85) ? 1 : 2;
    board.cells[{15, 15}] = 1;
    const Trace trace = record_fill(name, board, {.at = {15, 15}}).trace;
    Progress progress;
    const Survey survey(trace, progress);
    REQUIRE(survey.pending.is_queue() == (name == "queue"));

    std::vector<Point> next_first;
    for (const Scanned& each : scan(trace)) {
        if (each.event.kind == EventKind::Push) {
            next_first.insert(name == "queue" ? next_first.end() : next_first.begin(), each.event.cell);
        } else if (each.event.kind == EventKind::Pop) {
            REQUIRE(survey.pending[survey.pending.current_at(each.after)].cell == next_first.front());
            next_first.erase(next_first.begin());
        } else {
            continue;
        }
        const auto pending = survey.pending.pending_at(each.after, board.size().area());
        REQUIRE(std::ranges::equal(pending, next_first, {}, &PendingIndex::Entry::cell));
    }
    CHECK(trace.peak_pending() > 10);
}

TEST_CASE("A survey that is long enough for two threads has the totals of an open board") {
    constexpr int side = 150;
    Board board = blank_blocks({side, side});
    std::ranges::fill(board.cells.values(), Block{1});
    const Trace trace = record_fill("connected", board).trace;
    Progress progress;
    const Survey survey(trace, progress);
    CHECK(survey.touched.size() == side * side);
    CHECK(survey.fills.size() == side * side);
    CHECK(survey.count(Outcome::Outside) == 4 * side);
    CHECK(survey.fills[0].until == trace.end().event);
}
