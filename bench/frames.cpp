// A whole frame of the real window on the largest board, against one on the opening example.
#include <glad/gl.h>

#include "measure.hpp"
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
    const std::unique_ptr<ui::Platform> platform = ui::Platform::open({1280, 800});
    if (!platform) return state.SkipWithError("there is no display");
    ui::Platform::wait_for_display(false);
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

BENCHMARK(frame)
    ->ArgNames({"percent", "scrubbing"})
    ->ArgsProduct({{100, 70}, {0, 1}})
    ->Iterations(3)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace fillscope::frames_bench
