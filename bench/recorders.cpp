// Recording a Python fill, against the same program alone and under a line tracer that keeps nothing but
// line numbers; and diagnosing a trace, against only reading its events.
#include <random>

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/process.hpp"
#include "measure.hpp"
#include "python_fill.hpp"

namespace fillscope::recorder_bench {

/// All three times include starting Python, and the recording's includes building the trace.
void record_python(benchmark::State& state) {
    const auto program = std::filesystem::temp_directory_path() /
                         ("fillscope-" + std::to_string(std::random_device()()) + ".py");
    write_file(program, python_fill);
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
