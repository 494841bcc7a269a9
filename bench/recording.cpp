// Recording a fill, against the same recursion with no recording: time, memory and file size.
#include <fstream>

#include "fillscope/replay/survey.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "measure.hpp"

namespace fillscope::recording_bench {

/// The textbook fill, on byte-sized marks, which the compiler may optimise as it likes.
struct PlainFill {
    const Grid<Block>& cells;
    Grid<std::int8_t> marks{cells.size(), -1};
    Order order = block_order();

    void visit(Point at) {
        if (!cells.contains(at) || marks[at] > 0) return;
        if (cells[at] != 1) {
            marks[at] = 2;
            return;
        }
        marks[at] = 1;
        for (const Point step : order) visit(at + step);
    }
};

double plain_seconds(const Board& board) {
    return seconds_of([&] {
        run_on_large_stack(board.size().area() * 256, [&](const void*) {
            PlainFill fill{board.cells};
            fill.visit({0, 0});
            benchmark::DoNotOptimize(fill.marks.values().data());
        });
    });
}

struct Cost {
    double plain = 0;
    double recording = 0;
    double survey = 0;
    double calls = 0;
    double bytes = 0;
    double survey_bytes = 0;
};

/// Adds one run's times, so that a ratio is of runs that took turns.
void measure(const Board& board, Cost& cost) {
    Progress progress;
    std::optional<FillResult> result;
    std::optional<Survey> survey;
    cost.plain += plain_seconds(board);
    cost.recording += seconds_of([&] { result = record_fill("connected", board); });
    const Trace& trace = result.value().trace;
    cost.survey += seconds_of([&] { survey.emplace(trace, progress); });
    cost.calls = trace.calls();
    cost.bytes = static_cast<double>(trace.bytes() + Replay(trace).bytes());
    cost.survey_bytes = static_cast<double>(survey.value().bytes());
}

void record(benchmark::State& state) {
    const Board board = bench_board(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    Cost cost;
    for ([[maybe_unused]] auto turn : state) {
        const double before = cost.recording;
        measure(board, cost);
        state.SetIterationTime(cost.recording - before);
    }
    Progress progress;
    std::size_t file_bytes = 0;
    write_binary_trace(
        record_fill("connected", board).trace, [&](std::string_view bytes) { file_bytes += bytes.size(); },
        progress);

    state.counters["calls"] = cost.calls;
    state.counters["x_plain"] = cost.recording / cost.plain;
    state.counters["x_plain_with_survey"] = (cost.recording + cost.survey) / cost.plain;
    state.counters["B/call"] = cost.bytes / cost.calls;
    state.counters["B/call_with_survey"] = (cost.bytes + cost.survey_bytes) / cost.calls;
    state.counters["file_B/call"] = static_cast<double>(file_bytes) / cost.calls;
}

/// 2048² has ten times the cells of 648².
void ten_times_the_cells(benchmark::State& state) {
    const Board small = bench_board(648, static_cast<int>(state.range(0)));
    const Board large = bench_board(2048, static_cast<int>(state.range(0)));
    Cost of_small;
    Cost of_large;
    for ([[maybe_unused]] auto turn : state) {
        measure(small, of_small);
        measure(large, of_large);
    }
    state.counters["x_time"] =
        (of_large.recording + of_large.survey) / (of_small.recording + of_small.survey);
    state.counters["x_memory"] =
        (of_large.bytes + of_large.survey_bytes) / (of_small.bytes + of_small.survey_bytes);
}

/// Linux keeps the process's peak, and lets us start it anew.
template <class Work>
double peak_mebibytes_of(const Work& work) {
    std::ofstream("/proc/self/clear_refs") << "5";
    work();
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes / 1024;
}

void peak_memory(benchmark::State& state) {
    const Board board = bench_board(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    for ([[maybe_unused]] auto turn : state) {
        const double plain = peak_mebibytes_of([&] { plain_seconds(board); });
        const double recorded = peak_mebibytes_of([&] {
            Progress progress;
            const FillResult result = record_fill("connected", board);
            const Survey survey(result.trace, progress);
            Replay(result.trace).seek(max_events);
            state.counters["calls"] = result.trace.calls();
        });
        state.counters["peak_MiB"] = recorded;
        state.counters["x_plain"] = recorded / plain;
    }
}

BENCHMARK(record)
    ->ArgNames({"side", "percent"})
    ->ArgsProduct({{256, 1024, 2048}, {100, 70}})
    ->Iterations(7)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(ten_times_the_cells)
    ->ArgName("percent")
    ->Arg(100)
    ->Arg(70)
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(peak_memory)
    ->ArgNames({"side", "percent"})
    ->Args({2048, 100})
    ->Args({2048, 70})
    ->Args({4096, 100})
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

}  // namespace fillscope::recording_bench
