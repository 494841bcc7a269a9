// Refusing a small compact trace that unpacks to too much. The baseline only unpacks the same file.
#include "../tests/limits/bombs.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "measure.hpp"

namespace fillscope::refusing_bench {

void unpack(const std::string& file) {
    Source source("bomb", file);
    ZstdReader in(source, binary_trace_magic.size());
    try {
        in.skip_bytes(std::numeric_limits<std::size_t>::max());
    } catch (const StreamEnded&) {
        return;
    }
}

void refuse_trace(benchmark::State& state) {
    const bombs::CompactBomb bomb = bombs::past_limits().at(static_cast<std::size_t>(state.range(0)));
    const std::string file = bomb.file();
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
        baseline += seconds_of([&] { unpack(file); });
    }
    state.SetLabel(bomb.name);
    state.counters["times_unpacking"] = refusing / baseline;
}

BENCHMARK(refuse_trace)
    ->DenseRange(0, static_cast<int>(bombs::past_limits().size()) - 1)
    ->Iterations(5)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace fillscope::refusing_bench
