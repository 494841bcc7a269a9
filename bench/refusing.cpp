// Refusing a small compact trace that unpacks to too much. The baseline is the most that a small image can
// ask for: reading a blank PNG of the largest size.
#include "../tests/limits/bombs.hpp"
#include "fillscope/export/png.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "measure.hpp"

namespace fillscope::refusing_bench {

void refuse_trace(benchmark::State& state) {
    const bombs::CompactBomb bomb = bombs::past_limits().at(static_cast<std::size_t>(state.range(0)));
    const std::string file = bomb.file();
    static const std::string image = png_of(Grid<Colour>({max_side, max_side}));
    double refusing = 0;
    double baseline = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of([&] {
            Source source("bomb", file);
            Progress progress;
            try {
                open_trace(source, progress);
                state.SkipWithError("it opened");
            } catch (const InputError&) {
                return;
            }
        });
        state.SetIterationTime(seconds);
        refusing += seconds;
        baseline += seconds_of([&] { benchmark::DoNotOptimize(read_board(image, "image")); });
    }
    state.SetLabel(bomb.name);
    state.counters["times_png"] = refusing / baseline;
}

BENCHMARK(refuse_trace)
    ->DenseRange(0, static_cast<int>(bombs::past_limits().size()) - 1)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace fillscope::refusing_bench
