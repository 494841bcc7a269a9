// Findings on built-in fills, on traces with only calls and writes, and on nonsense. tests/capture has users'
// programs.
#include "fillscope/analysis/findings.hpp"

#include <random>

#include "fillscope/board/generate.hpp"
#include "fillscope/trace/checked_builder.hpp"
#include "support/support.hpp"

namespace fillscope::test {
namespace {

std::vector<Finding> findings_in(const Trace& trace) {
    Progress progress;
    return diagnose(trace, progress);
}

std::string kinds_in(const Trace& trace) {
    std::string kinds;
    for (const Finding& finding : findings_in(trace)) kinds += (kinds.empty() ? "" : ",") + finding.kind;
    return kinds;
}

Board board_for(std::string_view algorithm) {
    return algorithm.starts_with("mines") ? drawn({".....", ".....", "....*"})
                                          : drawn({"GGGGB", "GGGGB", "BGGOO"});
}

TEST_CASE("no intact built-in fill has a finding") {
    for (const Algorithm& algorithm : algorithms()) {
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Size size{3 + static_cast<int>(seed % 7), 4 + static_cast<int>(seed % 5)};
            const bool on_mines = algorithm.kind == BoardKind::Mines;
            const Board board =
                on_mines ? random_minefield(size, 2, seed, std::nullopt) : random_blocks(size, seed);
            FillOptions options{.at = size.point(seed * 7 % size.area())};
            options.erase = !on_mines && seed % 2 == 0;
            options.neighbours = !on_mines && algorithm.name != "chain" && seed % 3 == 0 ? 8 : 4;
            if (on_mines && seed % 2 == 0) options.flags = {{1, 0}};
            CAPTURE(algorithm.name, seed);
            CHECK(kinds_in(record_fill(algorithm.name, board, options).trace).empty());
        }
    }
}

TEST_CASE("a built-in fill without a guard has that guard's finding") {
    for (const Algorithm& algorithm : algorithms()) {
        for (const std::string_view guard : guards_of(algorithm)) {
            FillOptions options{.at = {1, 1}};
            switch_guard(algorithm, options.guards, guard, false);
            const Trace trace = record_fill(algorithm.name, board_for(algorithm.name), options).trace;
            CAPTURE(algorithm.name, guard);
            CHECK(kinds_in(trace) == (guard == "visited"  ? "no-visited-check"
                                      : guard == "bounds" ? "bounds-loose"
                                                          : "no-match-check"));
        }
    }
}

TEST_CASE("a built-in fill with no match guard is told so only if it took a wrong cell") {
    for (const char* name : {"connected", "queue", "stack", "scanline", "sweep", "mines-simple"}) {
        INFO(name);
        CHECK(kinds_in(record_fill(name, board_for(name), {.guards = {.match = false}}).trace) ==
              "no-match-check");
    }
    CHECK(
        kinds_in(record_fill("connected", drawn({"GG", "GG"}), {.guards = {.match = false}}).trace).empty());
    const Finding finding =
        findings_in(record_fill("connected", drawn({"GGB"}), {.guards = {.match = false}}).trace).at(0);
    CHECK((finding.cell == Point{2, 0} && contains(finding.message, "began on green")));
}

TEST_CASE("a finding points at the step and cell where the fill first goes round") {
    const Trace trace = record_fill("connected", drawn({"GGB"}), {.guards = {.visited = false}}).trace;
    const Finding finding = findings_in(trace).at(0);
    const Position after = trace.after_step(finding.step);
    CHECK(trace.event_before(after).kind == EventKind::Call);
    CHECK(after.depth == 3);
    CHECK(finding.cell == Point{0, 0});
    CHECK(finding.certainty == Certainty::Proved);
    CHECK(finding.line > 0);
}

TEST_CASE("a built-in fill with a direction left out, or too little stack, is told so") {
    const std::string algorithm = GENERATE("connected", "queue", "mines-mutual");
    const Trace trace =
        record_fill(algorithm, board_for(algorithm), {.at = {1, 1}, .order = parse_order("right,left,down")})
            .trace;
    REQUIRE(kinds_in(trace) == "missing-direction");
    CHECK(contains(findings_in(trace)[0].message, "never goes up"));
    if (algorithm != "queue")
        CHECK(kinds_in(record_fill(algorithm, board_for(algorithm), {.max_depth = 4}).trace) == "too-deep");
}

/// A fill in the manner of a C++ test: it records calls, returns and writes, but no reads or lines.
struct BareFill {
    Board board;
    bool looks_first = false;  ///< It tests a neighbour before calling it.
    bool shows_board = true;   ///< Otherwise its trace starts from a blank grid.
    bool checks_marks = true;
    int lowest = 0;
    std::vector<Point> ways{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    Trace from(Point start) const {
        const std::vector<std::string> rows = board_rows(board);
        Grid<Value> cells(board.size());
        for (const Point at : cells.points())
            cells[at] = static_cast<unsigned char>(
                rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)]);
        CheckedBuilder builder({.layers = {{"cells", LayerRole::Cells, {}}}, .functions = {{"fill"}}});
        builder.reset(0, shows_board ? builder.keep(cells) : builder.keep(cells.size(), 0));
        const Grid<Value> before = cells;
        const auto matches = [&](Point at) {
            return cells.contains(at) && at.y >= lowest &&
                   (checks_marks ? cells : before)[at] == before[start];
        };
        const std::function<bool(Point)> fill = [&](Point at) {
            if (builder.depth() == 300) return false;
            builder.add({.kind = EventKind::Call, .cell = at});
            if (matches(at)) {
                builder.add({.kind = EventKind::Write,
                             .outcome = Outcome::Filled,
                             .cell = at,
                             .value = cells[at] = 1});
                for (const Point way : ways) {
                    if ((!looks_first || matches(at + way)) && !fill(at + way)) return false;
                }
            }
            builder.add({.kind = EventKind::Return});
            return true;
        };
        if (!fill(start)) builder.header().ending = Ending::StackOverflow;
        return std::move(builder).finish();
    }
};

TEST_CASE("a right fill that records no reads has no finding") {
    for (Seed seed = 1; seed <= 400; ++seed) {
        const Size size{1 + static_cast<int>(seed % 7), 1 + static_cast<int>(seed % 5)};
        const BareFill fill{random_blocks(size, seed), seed % 2 == 0, seed % 4 < 2};
        CAPTURE(seed);
        CHECK(kinds_in(fill.from(size.point(seed * 11 % size.area()))).empty());
    }
}

TEST_CASE("a wrong fill that records no reads has its finding") {
    const Board board = drawn({"GGGB", "GGGB", "BGGG"});
    CHECK(kinds_in(BareFill{.board = board, .checks_marks = false}.from({1, 1})) == "no-visited-check");
    CHECK(kinds_in(BareFill{.board = board, .lowest = 1}.from({1, 1})) == "bounds-tight");
    CHECK(kinds_in(BareFill{.board = board, .ways = {{1, 0}, {0, 1}, {0, -1}}}.from({1, 1})) ==
          "missing-direction");
}

Trace nonsense(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
    CheckedBuilder builder({.layers = {{"a", LayerRole::Cells, {}}, {"b", LayerRole::Visited, {}}},
                            .functions = {{"f"}, {"g"}},
                            .listings = {{seed % 2 == 0 ? "python" : "cpp", "file", {"one", "two"}}},
                            .ending = static_cast<Ending>(seed % 5)});
    builder.reset(static_cast<LayerId>(below(2)), builder.keep({3, 3}, 0));
    const int calls_in_ten = below(8);
    Point at;
    for (int count = below(600); count > 0; --count) {
        at = below(60) == 0  ? Point{below(2'000'000) - 1'000'000, 0}
             : below(3) == 0 ? Point{below(6) - 1, below(6) - 1}
                             : at + Point{below(3) - 1, below(3) - 1};
        Event event{below(10) < calls_in_ten ? EventKind::Call : static_cast<EventKind>(below(10)),
                    static_cast<Outcome>(below(2) == 0 ? 1 : below(11)),
                    static_cast<std::uint16_t>(below(2)),
                    builder.site_at_line(below(3)),
                    at,
                    below(2)};
        if (event.kind == EventKind::Reset) event.value = builder.keep({1 + below(5), 1 + below(5)}, 0);
        error_of([&] { builder.add(event); });  // Leaves out what no trace may hold.
    }
    return std::move(builder).finish();
}

TEST_CASE("on any trace, a finding points into the trace") {
    std::size_t found = 0;
    for (unsigned seed = 0; seed < 1500; ++seed) {
        const Trace trace = nonsense(seed);
        for (const Finding& finding : findings_in(trace)) {
            CAPTURE(seed, finding.kind);
            REQUIRE((finding.step <= trace.steps() && finding.line <= 2 && !finding.message.empty()));
            ++found;
        }
    }
    CHECK(found > 0);
}

TEST_CASE("diagnosing can be cancelled") {
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(diagnose(record_fill("connected", drawn({"GG"})).trace, progress), Cancelled);
}

}  // namespace
}  // namespace fillscope::test
