// Reading a board as text, against a bare loop over the same bytes. Time a cell should not grow with the
// side.
#include "fillscope/board/generate.hpp"
#include "fillscope/formats/read_board.hpp"
#include "measure.hpp"

namespace fillscope::board_bench {

enum class Layout { Symbols, Commas, List };

std::string text_of(int side, Layout layout) {
    std::string text = layout == Layout::List ? "[" : "";
    for (const std::string& row : board_rows(random_blocks({side, side}, 1, Spread::Even))) {
        if (layout == Layout::List) text += '[';
        for (const char symbol : row) {
            if (layout == Layout::Symbols) text += symbol;
            if (layout == Layout::Commas) text += {symbol, ','};
            if (layout == Layout::List) text += {'"', symbol, '"', ','};
        }
        if (layout != Layout::Symbols) text.pop_back();
        text += layout == Layout::List ? "],\n" : "\n";
    }
    return layout == Layout::List ? text + "]" : text;
}

/// The least that any reader does: look at every byte, and keep those that are cells.
std::vector<char> bare_cells(std::string_view text) {
    std::vector<char> cells;
    for (const char byte : text) {
        if (byte != '\n' && byte != ',' && byte != '"' && byte != '[' && byte != ']') cells.push_back(byte);
    }
    return cells;
}

void read_board_text(benchmark::State& state, Layout layout) {
    const auto side = static_cast<int>(state.range(0));
    const std::string text = text_of(side, layout);
    double reading = 0;
    double baseline = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_of([&] { benchmark::DoNotOptimize(read_board(text, "board")); });
        state.SetIterationTime(seconds);
        reading += seconds;
        baseline += seconds_of([&] { benchmark::DoNotOptimize(bare_cells(text)); });
    }
    state.counters["ns_per_cell"] = 1e9 * reading / static_cast<double>(state.iterations()) / side / side;
    state.counters["times_bare_loop"] = reading / baseline;
}

void on_two_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1024)->Arg(max_side)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(read_board_text, symbols, Layout::Symbols)->Apply(on_two_sizes);
BENCHMARK_CAPTURE(read_board_text, commas, Layout::Commas)->Apply(on_two_sizes);
BENCHMARK_CAPTURE(read_board_text, list, Layout::List)->Apply(on_two_sizes);

}  // namespace fillscope::board_bench
