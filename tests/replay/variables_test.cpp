// A program's variables: their rows, their changes, and the values of names.
#include "fillscope/replay/variables.hpp"

#include "capture/recording.hpp"
#include "fillscope/replay/breakpoint.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope::test {
namespace {

const std::string changing = R"(grid = [[0, 0], [0, 0]]
row = grid[0]
grid[1][0] = 7
grid[1][0] = 7
row[1] = 3
grid[0] = [9]
row[0] = 4
grid[0].append(1)
grid[0].sort()
grid[0].sort()
grid = 5
done = True
)";

/// In a program of simple statements, step n + 1 shows what line n did.
std::vector<Step> lines_changing(const Trace& trace, const Watched& watched) {
    const Selection hits = hits_of(trace, Breakpoint::on_change(watched));
    std::vector<Step> lines;
    lines.reserve(hits.size());
    for (std::uint32_t index = 0; index < hits.size(); ++index) lines.push_back(hits.after(index).steps - 1);
    return lines;
}

TEST_CASE("a variable changes with all that it holds, and only while it holds it") {
    const Trace trace = recorded("a.py", changing);
    const std::vector<Step> expected{1, 3, 5, 6, 8, 9, 11};
    CHECK(lines_changing(trace, {"top level", "grid"}) == expected);
    CHECK(lines_changing(trace, {"top level", "row"}) == std::vector<Step>{2, 5, 7});

    Variables variables(trace);
    for (Step step = trace.steps(); step > 1; --step) {
        const VariableRow grid = variables.of_frame(0, step, {}).at(1);
        CHECK(grid.has_changed == (std::ranges::count(expected, step - 1) > 0));
        CHECK(last_change(trace, *grid.slot, step) ==
              *(std::ranges::upper_bound(expected, step - 1) - 1) + 1);
    }
}

TEST_CASE("an unfolded list lights only the item that changed") {
    const Trace trace = recorded("a.py", changing);
    std::string rows;
    for (const VariableRow& row : Variables(trace).of_frame(0, 4, {"top level grid", "top level grid[1]"}))
        rows += row.name + (row.has_changed ? "*" : "") + "=" + row.text + " ";
    CHECK(rows == "the top level= grid*=[[0, 0], [7, 0]] [0]=[0, 0] [1]*=[7, 0] [0]*=7 [1]=0 row=[0, 0] ");
}

TEST_CASE("an argument is a change only if it differs from the caller's") {
    const Trace trace = recorded("a.js", "function f(n, k) {\n  if (n > 0) f(n - 1, k);\n}\nf(3, 'x');\n");
    CHECK(lines_changing(trace, {"f", "n"}).size() == 4);
    CHECK(lines_changing(trace, {"f", "k"}).size() == 1);
}

TEST_CASE("a name in the code has the value of the scope that it is written in") {
    const Trace trace = recorded("a.py", R"(n = 100
class Box:
    def outer(self, n):
        self.size = 2
        def inner(k):
            late = k + n
            return late
        return inner(1)
def unused(n):
    return n
def other(n):
    return n
other(8)
Box().outer(5)
)");
    Replay replay(trace);
    while (trace.header().line(site_at(replay)) != 6) replay.seek(replay.step() + 1);
    const auto at = [&](std::string_view name, int line) {
        return Variables(trace).of_name(name, 0, line, trace.program().running_at(replay.position().event),
                                        replay.step());
    };
    CHECK(at("k", 6) == "k = 1, in inner(k=1)");
    CHECK(at("n", 6).starts_with("n = 5, in outer("));
    CHECK(at("n", 1) == "n = 100, in the top level");
    CHECK(at("self.size", 4).starts_with("self.size = 2"));
    CHECK(at("late", 7) == "late has no value yet in inner(k=1)");
    CHECK((at("n", 10) + at("n", 12) + at("k", 8) + at("self.other", 4)).empty());
}

TEST_CASE("a closure is not shown another call's variables, nor a lambda's parameter the global one") {
    const Trace trace = recorded("a.py", R"(k = 0
def make(
    k, earlier,
):
    def add(n):  # the function
        return n + k
    if earlier:
        earlier(1)
    return add
make(20, make(10, None))
double = lambda k: 2 * k
)");
    Replay replay(trace);
    while (trace.header().line(site_at(replay)) != 6) replay.seek(replay.step() + 1);
    const InvocationId running = trace.program().running_at(replay.position().event);
    Variables variables(trace);
    CHECK(variables.of_name("n", 0, 6, running, replay.step()) == "n = 1, in add(n=1)");
    CHECK(variables.of_name("k", 0, 6, running, replay.step()).empty());
    CHECK(variables.of_name("k", 0, 7, running, replay.step()).starts_with("k = 20"));
    CHECK(variables.of_name("k", 0, 11, running, replay.step()).empty());
    CHECK(std::ranges::count(variables.of_frame(running, replay.step(), {}), "20", &VariableRow::text) == 0);
}

}  // namespace
}  // namespace fillscope::test
