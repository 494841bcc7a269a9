// A whole frame of the real window on the largest board, against one on the opening example; and on a tree of
// a million calls, against one of fifteen.
#include <glad/gl.h>

#include "fillscope/capture/record.hpp"
#include "fillscope/system/temporary_folder.hpp"
#include "measure.hpp"
#include "ui/platform/desktop_platform.hpp"
#include "ui/window.hpp"

namespace fillscope::frames_bench {

/// Each frame takes one step, or with `scrubbing` moves a thousandth of the trace, as a drag does.
double seconds_a_frame(ui::Platform& platform, ui::Screen& screen, app::State& state, bool scrubbing) {
    constexpr int frames = 40;
    const Step steps = state.viewer()->trace().steps();
    const auto apply = [&](const app::Action& action) {
        benchmark::DoNotOptimize(app::update(state, action));
    };
    const auto draw = [&] {
        for (const app::Action& action : ui::show(platform, screen, state, 0).actions) apply(action);
        glFinish();
    };
    apply(app::Seek{steps / 2});
    for (int warming = 0; warming < 3; ++warming) draw();
    return seconds_of([&] {
               for (int frame = 0; frame < frames; ++frame) {
                   apply(app::Seek{state.viewer()->clock() + (scrubbing ? steps / 1000 + 1 : 1)});
                   draw();
               }
           }) /
           frames;
}

void frame(benchmark::State& state) {
    const std::unique_ptr<ui::DesktopPlatform> platform = ui::DesktopPlatform::open({1280, 800});
    if (!platform) return state.SkipWithError("there is no display");
    ui::DesktopPlatform::wait_for_display(false);
    ui::Screen screen;

    app::State small = app::opening_state({});
    app::State large = app::opening_state({});
    Progress progress;
    const Setup setup = setup_for(bench_board(max_side, static_cast<int>(state.range(0))));
    large.workspace().viewer.emplace(app::record_setup(setup, progress));

    double on_small = 0;
    double on_large = 0;
    for ([[maybe_unused]] auto turn : state) {
        on_small += seconds_a_frame(*platform, screen, small, state.range(1) != 0);
        const double seconds = seconds_a_frame(*platform, screen, large, state.range(1) != 0);
        on_large += seconds;
        state.SetIterationTime(seconds);
    }
    state.counters["x_10x10"] = on_large / on_small;
}

/// Python's fib(n), or with an n of 0 an open fill of as many calls, with its tree showing.
app::State tree_of(int n, bool whole) {
    Progress progress;
    const TemporaryFolder folder;
    const std::string fib = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n";
    const app::SharedRecorded recorded =
        n == 0 ? app::record_setup(setup_for(bench_board(500, 100)), progress)
               : app::adopt_trace(record_program({.program = folder.add("fib.py", fib),
                                                  .call = "fib(" + std::to_string(n) + ")",
                                                  .timeout_seconds = 600,
                                                  .log_limit = std::size_t{1} << 30},
                                                 progress),
                                  progress);
    app::State state = app::opening_state({});
    state.workspace() = {.stage = app::Stage::Tree};
    app::Viewer& viewer = state.workspace().viewer.emplace(recorded);
    viewer.studies.push_back({app::study::Tree{}, CallTree(recorded->trace, progress)});
    if (whole) viewer.tree.camera.zoom = 0;
    return state;
}

void tree_frame(benchmark::State& state) {
    const std::unique_ptr<ui::DesktopPlatform> platform = ui::DesktopPlatform::open({1280, 800});
    if (!platform) return state.SkipWithError("there is no display");
    ui::DesktopPlatform::wait_for_display(false);
    ui::Screen screen;
    const bool whole = state.range(1) != 0;
    app::State small = tree_of(5, whole), large = tree_of(state.range(0) != 0 ? 0 : 28, whole);
    double on_small = 0, on_large = 0;
    for ([[maybe_unused]] auto turn : state) {
        on_small += seconds_a_frame(*platform, screen, small, false);
        const double seconds = seconds_a_frame(*platform, screen, large, false);
        on_large += seconds;
        state.SetIterationTime(seconds);
    }
    state.counters["calls"] = large.viewer()->answer(app::study::Tree{})->size();
    state.counters["x_15_calls"] = on_large / on_small;
}

BENCHMARK(tree_frame)
    ->ArgNames({"fill", "whole"})
    ->ArgsProduct({{0, 1}, {0, 1}})
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

BENCHMARK(frame)
    ->ArgNames({"percent", "scrubbing"})
    ->ArgsProduct({{100, 70}, {0, 1}})
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace fillscope::frames_bench
