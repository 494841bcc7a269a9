// Seeking and stepping, against a replay from the start.
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/survey.hpp"
#include "measure.hpp"

namespace fillscope::seeking_bench {

/// All that the board and the stack's list read.
void get_ready_to_draw(Replay& replay, Step step) {
    replay.seek(step);
    benchmark::DoNotOptimize(frames(replay.trace(), replay.position(), replay.position().depth, 12).data());
}

/// Applies every write up to `step`. It is let off the cost of resets and of keeping a stack.
void replay_from_start(const Trace& trace, Step step) {
    std::vector<Grid<Value>> layers(trace.header().layers.size(), Grid<Value>(trace.largest_size()));
    for (Position at; at.steps < step;) {
        const Event event = trace.read(at);
        if (event.kind == EventKind::Write) layers[event.subject][event.cell] = event.value;
    }
    benchmark::DoNotOptimize(layers.data());
}

void seek(benchmark::State& state, const char* algorithm) {
    const Board board = bench_board(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    const Trace trace =
        record_fill(algorithm, board, {.erase = std::string_view(algorithm) == "sweep"}).trace;
    Replay replay(trace);
    Random random(2);
    double seeking = 0;
    double replaying = 0;
    double slowest = 0;
    for ([[maybe_unused]] auto turn : state) {
        const auto step = static_cast<Step>(random.below(static_cast<int>(trace.steps())));
        const double seconds = seconds_of([&] { get_ready_to_draw(replay, step); });
        replaying += seconds_of([&] { replay_from_start(trace, step); });
        seeking += seconds;
        slowest = std::max(slowest, seconds);
        state.SetIterationTime(seconds);
    }
    state.counters["x_replay"] = seeking / replaying;
    state.counters["slowest_ms"] = 1000 * slowest;
}

double seconds_a_step(const Trace& trace, int way) {
    constexpr int steps = 50'000;
    Replay replay(trace);
    replay.seek(trace.steps() / 2);
    return seconds_of([&] {
               for (int taken = 0; taken < steps; ++taken)
                   get_ready_to_draw(replay, replay.step() + static_cast<Step>(way));
           }) /
           steps;
}

void one_step(benchmark::State& state) {
    const Trace small = record_fill("connected", bench_board(256, static_cast<int>(state.range(0)))).trace;
    const Trace large = record_fill("connected", bench_board(2048, static_cast<int>(state.range(0)))).trace;
    const auto way = static_cast<int>(state.range(1));
    double on_small = 0;
    double on_large = 0;
    for ([[maybe_unused]] auto turn : state) {
        on_small += seconds_a_step(small, way);
        const double seconds = seconds_a_step(large, way);
        on_large += seconds;
        state.SetIterationTime(seconds);
    }
    state.counters["x_256"] = on_large / on_small;
}

BENCHMARK_CAPTURE(seek, connected, "connected")
    ->ArgNames({"side", "percent"})
    ->ArgsProduct({{256, 1024, 2048}, {100, 70}})
    ->Iterations(40)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(seek, erasing_sweep, "sweep")
    ->ArgNames({"side", "percent"})
    ->ArgsProduct({{2048}, {100, 70, 50}})
    ->Iterations(40)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(one_step)
    ->ArgNames({"percent", "way"})
    ->ArgsProduct({{100, 70}, {1, -1}})
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMicrosecond);

}  // namespace fillscope::seeking_bench
