// mines-mutual: Minesweeper's reveal as two functions that call each other.
#include "fillscope/algorithms/mines.hpp"
#include "fillscope/algorithms/mines_mutual_script.hpp"

namespace fillscope::mines_mutual {

struct Fill : MineFill<part> {
    using MineFill::MineFill;

    void clear_cell(Point at) {
        const Call call(recorder, "clear_cell", at);
        if (is_flagged(at)) return stop(call, Outcome::Flag);
        open(at);
        if (is_mine(at)) return stop(call, Outcome::Mine);
        if (!is_blank(at)) return stop(call, Outcome::Number);
        spread_from(at);
        clear_blanks(at);
        call.end(Outcome::Blank);
    }

    void clear_blanks(Point at) {
        const Call call(recorder, "clear_blanks", at);
        for (const Point step : order) {
            const Point next = at + step;
            if (!inside(next)) continue;
            if (guards.visited && is_open(next)) {
                pass_over(next);
            } else {
                recorder.recurse([&] { clear_cell(next); });
            }
        }
        call.end(Outcome::Done);
    }
};

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    Fill fill(recorder, board, options);
    return play_game(fill, options, part, [&](Point at) { fill.clear_cell(at); });
}

Algorithm algorithm() {
    return {.name = "mines-mutual",
            .title = "Mutual recursion",
            .kind = BoardKind::Mines,
            .order = direction::reading_order,
            .script = [](const FillOptions&) { return with_game(part); },
            .run = run};
}

}  // namespace fillscope::mines_mutual
