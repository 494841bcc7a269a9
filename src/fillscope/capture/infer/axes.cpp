#include "fillscope/capture/infer/axes.hpp"

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

/// Whether a scan that covers much of a grid steps its first index, if it clearly steps either.
std::optional<bool> steps_first_index(const Scan& scan, std::size_t cells) {
    const int most = std::max(scan.along_a, scan.along_b), least = std::min(scan.along_a, scan.along_b);
    if (most < 2 || std::cmp_less(3 * most, cells) || most < 3 * least) return std::nullopt;
    return scan.along_a > scan.along_b;
}

/// A program that prints a line by stepping the first index has x first.
std::optional<bool> is_printed_column_first(const FittedGrid& grid) {
    const Usage& usage = *grid.usage;
    const Span& span = usage.contents.span;
    for (const auto& [site, printing] : usage.printing) {
        const auto along_a = steps_first_index(printing.scan, usage.contents.cells);
        if (!along_a || span.empty()) continue;
        const int rows = *along_a ? span.high.b - span.low.b + 1 : span.high.a - span.low.a + 1;
        if (printing.lines >= std::max(2, rows - 2)) return along_a;
    }
    return std::nullopt;
}

/// Where nothing that the program does tells, its names may.
bool names_x_first(const RawLog& log, const Fill& fill) {
    bool x_first = false;
    for (const auto& [function, slots] : fill.functions) {
        for (const std::string& line : log.source_of(log.functions()[function])) {
            const std::string code = replaced(line, " ", "");
            if (code.find("y,x") != std::string::npos) return false;
            x_first = x_first || code.find("x,y") != std::string::npos;
        }
    }
    return x_first;
}

}  // namespace

bool fill_has_x_first(const RawLog& log, const Fill& fill, const std::vector<Kin>& kins) {
    if (fill.uses_index()) return false;
    for (const Kin& kin : kins) {
        for (const FittedGrid& grid : kin) {
            if (const auto column_first = is_printed_column_first(grid))
                return *column_first != grid.fit().swapped;
        }
    }
    const FittedGrid& board = kins.front().front();
    if (board.usage->shape != Shape::Keyed) return board.fit().swapped;
    // A dict or set that is built from lines of text gets its keys in reading order.
    const auto column_first = steps_first_index(board.usage->contents.order, board.usage->contents.cells);
    return column_first ? *column_first != board.fit().swapped : names_x_first(log, fill);
}

}  // namespace fillscope::capture
