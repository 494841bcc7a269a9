// Judging a right file, against a plain loop of the same calls in one process; and a class, against a smaller
// one and against one core.
#include <fmt/core.h>

#include "fillscope/judging/judge.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/system/process.hpp"
#include "fillscope/system/temporary_folder.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "measure.hpp"

namespace fillscope::judging_bench {

struct Sample {
    const char *interpreter, *extension, *solution, *loop;
};

constexpr Sample python{"python3", "py", R"(def sink(grid, r, c):
    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] == 0:
        return
    grid[r][c] = 0
    sink(grid, r + 1, c)
    sink(grid, r - 1, c)
    sink(grid, r, c + 1)
    sink(grid, r, c - 1)

def count_islands(grid):
    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 1:
                sink(grid, r, c)
                count += 1
    return count
)",
                        R"(import json, sys
for arguments in json.load(open(sys.argv[1])):
    count_islands(*arguments)
)"};

constexpr Sample javascript{
    "node", "js", R"(function sink(grid, r, c) {
  if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || grid[r][c] === 0) return;
  grid[r][c] = 0;
  sink(grid, r + 1, c);
  sink(grid, r - 1, c);
  sink(grid, r, c + 1);
  sink(grid, r, c - 1);
}

function countIslands(grid) {
  let count = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      if (grid[r][c] === 1) {
        sink(grid, r, c);
        count++;
      }
    }
  }
  return count;
}
)",
    R"(for (const args of JSON.parse(require("fs").readFileSync(process.argv[2], "utf8"))) countIslands(...args);
)"};

double seconds_to_judge(benchmark::State& state, std::vector<std::string> files, unsigned cores = 0) {
    Progress progress;
    return seconds_of([&] {
        const auto verdicts = judging::judge_files({.files = std::move(files),
                                                    .task = judging::task_named("islands"),
                                                    .seed = tasks::default_seed,
                                                    .cores = cores},
                                                   progress);
        state.counters["boards"] = static_cast<double>(verdicts.front().boards);
        if (verdicts.front().result != judging::Result::Passed)
            state.SkipWithError("the right file did not pass");
    });
}

/// Both times include starting the interpreter. The loop reads its boards ready made, and checks nothing.
void judge_right_file(benchmark::State& state, const Sample& sample) {
    const TemporaryFolder folder;
    const tasks::Task task = judging::task_named("islands");
    std::string calls;
    for (const tasks::Input& input : inputs_for(task, tasks::default_seed))
        calls.append(calls.empty() ? "[" : ",").append(arguments_json(task, input, tasks::Spelling::Numbers));
    const std::string boards = folder.add("calls.json", calls + "]").string();
    const std::string file = folder.add(fmt::format("right.{}", sample.extension), sample.solution).string();
    const std::string loop =
        folder.add(fmt::format("loop.{}", sample.extension), std::string(sample.solution) + sample.loop)
            .string();
    const Progress progress;
    double judged = 0, looped = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_to_judge(state, {file});
        state.SetIterationTime(seconds);
        judged += seconds;
        looped += seconds_of([&] {
            if (ask_program({sample.interpreter, loop, boards}, progress).exit.status != 0)
                state.SkipWithError("the loop failed");
        });
    }
    state.counters["times_plain_loop"] = judged / looped;
}

void judge_class(benchmark::State& state) {
    const TemporaryFolder folder;
    std::vector<std::string> files(100);
    for (std::size_t index = 0; index < files.size(); ++index)
        files[index] = folder.add(fmt::format("{}.py", index), python.solution).string();
    const std::vector<std::string> quarter(files.begin(), files.begin() + 25);
    for ([[maybe_unused]] auto iteration : state) {
        const double whole = seconds_to_judge(state, files);
        state.SetIterationTime(whole);
        state.counters["times_a_quarter"] = whole / seconds_to_judge(state, quarter);
        state.counters["speed_up_over_one_core"] = seconds_to_judge(state, files, 1) / whole;
    }
}

BENCHMARK_CAPTURE(judge_right_file, python, python)
    ->Iterations(40)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(judge_right_file, javascript, javascript)
    ->Iterations(40)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(judge_class)->Iterations(1)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace fillscope::judging_bench
