// What a board's picture holds.
#include "fillscope/scene/board_scene.hpp"

#include "fillscope/trace/trace_file.hpp"
#include "support/support.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

/// Which of the first column's and the first row's numbers are drawn at that step.
std::string zeros_at(const Trace& trace, Step step, float side) {
    Progress progress;
    const Survey survey(trace, progress);
    Replay replay(trace);
    replay.seek(step);
    Scene scene;
    add_board(scene, replay, survey, BoardGeometry({2, 2}, {0, 0, side, side}, 1),
              {.palette = &palette_for(Theme::Dark)});
    std::string found;
    for (const auto& each : scene) {
        const auto* text = std::get_if<shape::Text>(&each);
        if (text != nullptr && text->text == "0") found += text->align == Align::Right ? "row " : "column ";
    }
    return found;
}

}  // namespace

TEST_CASE("the ring of a call off the board is not drawn over a row's or a column's number") {
    const float side = GENERATE(150.0F, 600.0F);
    const Trace trace =
        record_fill("connected", drawn({"GB", "BB"}), {.order = parse_order("left,up")}).trace;
    CHECK(zeros_at(trace, 2, side) == "column row ");
    CHECK(zeros_at(trace, 3, side) == "column ");  // The call to (-1, 0).
    CHECK(zeros_at(trace, 5, side) == "row ");     // The call to (0, -1).

    const Scratch scratch;
    Progress progress;
    const Trace wrapping = open_trace(scratch.write("wrap.jsonl", R"({"fillscope":1}
{"event":"reset","rows":["GG","BB"]}
{"event":"call","x":-1,"y":0}
{"event":"write","x":1,"y":0,"value":"Y"}
{"event":"return"}
{"event":"end"}
)"),
                                      progress);
    CHECK(zeros_at(wrapping, 2, side) == "column ");
}
