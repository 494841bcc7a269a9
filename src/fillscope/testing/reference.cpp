#include "fillscope/testing/reference.hpp"

#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::testing {
namespace {

Recording recording_of(const Trace& trace) {
    Progress progress;
    std::string text;
    write_text_trace(
        trace, [&](std::string_view part) { text += part; }, progress);
    return Recording(std::move(text));
}

}  // namespace

Recording built_in(const std::string& algorithm, const std::vector<std::string>& rows, Cell start,
                   const std::string& order) {
    std::string text;
    for (const std::string& row : rows) text.append(row).push_back('\n');
    const bool wants_mines = algorithm_named(algorithm).kind == BoardKind::Mines;
    const Board board = read_board(text, "the rows", wants_mines ? "mines" : "symbols").board;

    FillOptions options{.at = {start.x, start.y}};
    if (!order.empty()) options.order = parse_order(order);
    return recording_of(record_fill(algorithm, board, options).trace);
}

Recording load(const std::string& path) {
    Progress progress;
    return recording_of(open_trace(std::filesystem::path(path), progress));
}

}  // namespace fillscope::testing
