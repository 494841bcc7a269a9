// mines-simple: the reveal that people write first. It stops before the numbers, so the rim stays closed.
#include "fillscope/algorithms/mines.hpp"
#include "fillscope/algorithms/mines_simple_script.hpp"

namespace fillscope::mines_simple {

struct Fill : MineFill<part> {
    using MineFill::MineFill;

    void open_cell(Point at) {
        const Call call(recorder, "open_cell", at);
        if (!inside(at)) return guards.bounds ? call.end(Outcome::Outside) : call.crash();
        if (guards.visited && is_open(at)) return call.end(Outcome::Seen);
        if (guards.match && is_flagged(at)) return stop(call, Outcome::Flag);
        if (guards.match && !is_blank(at)) return stop(call, Outcome::Number);
        open(at);
        spread_from(at);
        for (const Point step : order) recorder.recurse([&] { open_cell(at + step); });
        call.end(Outcome::Blank);
    }

    void click(Point at) {
        if (is_blank(at) || is_flagged(at)) return open_cell(at);
        open_without_fill(at);
    }
};

constexpr std::array own_order{direction::up,        direction::down,      direction::left,
                               direction::right,     direction::up_left,   direction::up_right,
                               direction::down_left, direction::down_right};

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    Fill fill(recorder, board, options);
    return play_game(fill, options, part, [&](Point at) { fill.click(at); });
}

Algorithm algorithm() {
    return {.name = "mines-simple",
            .title = "One function",
            .kind = BoardKind::Mines,
            .order = own_order,
            .script = [](const FillOptions&) { return with_game(part); },
            .run = run};
}

}  // namespace fillscope::mines_simple
