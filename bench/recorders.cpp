// Recording a Python fill, against the same program alone and under a line tracer that keeps nothing but
// line numbers; and diagnosing a trace, against only reading its events.
#include <random>

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/process.hpp"
#include "measure.hpp"

namespace fillscope::recorder_bench {

constexpr std::string_view fill_program = R"(import sys, threading
N = 300
grid = [[0] * N for _ in range(N)]

def fill(x, y):
    if x < 0 or y < 0 or x >= N or y >= N:
        return
    if grid[y][x] != 0:
        return
    grid[y][x] = 1
    fill(x + 1, y)
    fill(x - 1, y)
    fill(x, y + 1)
    fill(x, y - 1)

lines = []
def note_line(frame, event, argument):
    lines.append(frame.f_lineno)
    return note_line

if len(sys.argv) > 1:
    threading.settrace(note_line)
sys.setrecursionlimit(10**6)
threading.stack_size(255 << 20)
thread = threading.Thread(target=fill, args=(0, 0))
thread.start()
thread.join()
)";

/// All three times include starting Python, and the recording's includes building the trace.
void record_python(benchmark::State& state) {
    const auto program = std::filesystem::temp_directory_path() /
                         ("fillscope-" + std::to_string(std::random_device()()) + ".py");
    write_file(program, fill_program);
    Progress progress;
    double recorded = 0, alone = 0, traced = 0, calls = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of(
            [&] { calls += record_program({.program = program, .timeout_seconds = 60}, progress).calls(); });
        state.SetIterationTime(seconds);
        recorded += seconds;
        alone += seconds_of([&] { ask_program({"python3", program.string()}, progress); });
        traced += seconds_of([&] { ask_program({"python3", program.string(), "traced"}, progress); });
    }
    std::filesystem::remove(program);
    state.counters["calls_per_second"] = calls / recorded;
    state.counters["times_unrecorded"] = recorded / alone;
    state.counters["times_settrace"] = recorded / traced;
}

void diagnose_open_board(benchmark::State& state) {
    const auto side = static_cast<int>(state.range(0));
    const Trace trace = record_fill("mines-simple", blank_minefield({side, side})).trace;
    Progress progress;
    double diagnosing = 0, reading = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of([&] { benchmark::DoNotOptimize(diagnose(trace, progress)); });
        state.SetIterationTime(seconds);
        diagnosing += seconds;
        reading += seconds_of([&] {
            trace.for_each([](const Event& event, const Position&) { benchmark::DoNotOptimize(event); });
        });
    }
    state.counters["events"] = trace.end().event;
    state.counters["ns_per_event"] =
        1e9 * diagnosing / static_cast<double>(state.iterations()) / trace.end().event;
    state.counters["times_reading"] = diagnosing / reading;
}

BENCHMARK(record_python)->Iterations(15)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(diagnose_open_board)->Arg(512)->Arg(2048)->UseManualTime()->Unit(benchmark::kMillisecond);

}  // namespace fillscope::recorder_bench
