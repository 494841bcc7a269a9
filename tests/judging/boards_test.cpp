// The rules, the inputs and the shrinking, with C++ functions in place of programs.
#include <numeric>
#include <set>

#include "fillscope/judging/task_file.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/drawing.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

using namespace tasks;

Counterexample shrunk_where(const Task& task, const std::function<bool(const Input&)>& fails) {
    const Examiner examiner{
        [&](std::span<const Trial> trials, Patience) -> std::optional<Miss> {
            const auto found = std::ranges::find_if(trials, fails, &Trial::input);
            if (found == trials.end()) return std::nullopt;
            return Miss{static_cast<std::size_t>(found - trials.begin()), {.answer = "-1"}};
        },
        [&](std::vector<Input> inputs) { return solved_by_rule(task, std::move(inputs)); }};
    const std::vector<Trial> trials = examiner.solve(inputs_for(task, default_seed));
    const auto miss = examiner.first_miss(trials, Patience::Full);
    REQUIRE(miss);
    return smallest_counterexample(task, trials, *miss, examiner);
}

std::ptrdiff_t land_in(const Input& input) {
    return std::ranges::count(input.grid.values(), 1);
}

TEST_CASE("the count of islands is that of union-find") {
    const Task task = task_of_rule("islands");
    std::size_t unlike = 0;
    for (const auto& [input, expected] : solved_by_rule(task, inputs_for(task, 7))) {
        const Size size = input.grid.size();
        std::vector<std::size_t> parent(size.area());
        std::iota(parent.begin(), parent.end(), 0);
        const auto root = [&](std::size_t cell) {
            while (parent[cell] != cell) cell = parent[cell];
            return cell;
        };
        std::ptrdiff_t islands = land_in(input);
        for (const Point at : Points{size}) {
            for (const Point other : {at - Point{1, 0}, at - Point{0, 1}}) {
                if (!size.contains(other) || input.grid[at] + input.grid[other] != 2) continue;
                const std::size_t one = root(size.index(at)), two = root(size.index(other));
                parent[one] = two;
                islands -= one != two ? 1 : 0;
            }
        }
        unlike += expected != std::to_string(islands) ? 1 : 0;
    }
    CHECK(unlike == 0);
}

TEST_CASE("every task has over 3,000 inputs: all the small ones in order, then others up to 30×30") {
    for (const Task& task : judging::built_in_tasks()) {
        INFO(task.name);
        const std::vector<Input> inputs = inputs_for(task, 1);
        const auto area = [](const Input& input) { return input.grid.size().area(); };
        const auto small = every_input(task, 1, fully_tried_cells(task));
        CHECK(inputs.size() > 3000);
        CHECK(std::equal(small.begin(), small.end(), inputs.begin()));
        CHECK(std::ranges::is_sorted(small, {}, area));
        CHECK(area(std::ranges::max(inputs, {}, area)) == 900);
        CHECK((inputs == inputs_for(task, 1)));
        CHECK_FALSE((inputs == inputs_for(task, 2)));
    }
    const Task paint = task_of_rule("paint");
    std::set<std::string> distinct;
    for (const Input& input : every_input(paint, 4, 4)) distinct.insert(input_as_line(paint, input));
    CHECK(distinct.size() == 3 * 81 * 4 * 3);  // Shapes, boards, starts and colours.
}

TEST_CASE("a fault beyond the full search is shrunk until nothing can be dropped") {
    const Task task = task_of_rule("islands");
    const Counterexample tall = shrunk_where(
        task, [](const Input& input) { return input.grid.height() >= 20 && land_in(input) >= 3; });
    CHECK(tall.trial().input.grid.size() == Size{1, 20});
    CHECK(land_in(tall.trial().input) == 3);
    CHECK(tall.smallness == Smallness::Bare);
}

TEST_CASE("a failure earns a deeper search, which finds what shrinking cannot") {
    const Task task = task_of_rule("islands");
    const Counterexample found = shrunk_where(task, [&](const Input& input) {
        return input.grid.size().area() == 900 || input_as_line(task, input) == "1 0 0 1 1 0 1 1 1 0 1";
    });
    CHECK(found.trial().input.grid.size() == Size{11, 1});
    CHECK(found.smallness == Smallness::Fewest);
}

TEST_CASE("answers agree by what they mean") {
    const Task count = task_of_rule("islands"), reveal = task_of_rule("reveal");
    CHECK(agree(count, "2", "2.0"));
    CHECK(agree(count, "true", "1"));
    for (const char* wrong : {"3", "\"2\"", "null", "[2]", "not JSON", ""})
        CHECK_FALSE(agree(count, "2", wrong));
    CHECK_FALSE(agree(count, "false", "null"));
    CHECK_FALSE(agree(count, "2", std::string(100'000, '[') + std::string(100'000, ']')));
    CHECK_FALSE(agree(reveal, R"([["M","1"]])", R"([["M",1]])"));
    CHECK(agree(reveal, R"([["M","1"]])", R"(["M1"])"));
    CHECK_FALSE(agree(reveal, R"([["M","1"]])", R"([["M"],["1"]])"));

    Task printed{.comparison = Comparison::LastNumber, .input = "{grid}"};
    CHECK(agree(printed, R"("12")", R"("3 rows? There are 12 islands.\n")"));
    for (const char* wrong : {R"("-12")", R"("0.12")", R"("112")", R"("")"})
        CHECK_FALSE(agree(printed, R"("12")", wrong));
}

}  // namespace
}  // namespace fillscope::test
