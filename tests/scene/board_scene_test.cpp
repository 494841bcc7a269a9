// What a board's picture holds.
#include "fillscope/scene/board_scene.hpp"

#include "support/support.hpp"

using namespace fillscope;
using namespace fillscope::test;

TEST_CASE("the ring of a call off the board is not drawn over a row's or a column's number") {
    const Trace trace =
        record_fill("connected", drawn({"GB", "BB"}), {.order = parse_order("left,up")}).trace;
    Progress progress;
    const Survey survey(trace, progress);
    const float side = GENERATE(150.0F, 600.0F);
    const BoardGeometry geometry({2, 2}, {0, 0, side, side}, 1);
    const auto zeros_at = [&](Step step) {
        Replay replay(trace);
        replay.seek(step);
        Scene scene;
        add_board(scene, replay, survey, geometry, {.palette = &palette_for(Theme::Dark)});
        std::string found;
        for (const auto& each : scene) {
            const auto* text = std::get_if<shape::Text>(&each);
            if (text != nullptr && text->text == "0")
                found += text->align == Align::Right ? "row " : "column ";
        }
        return found;
    };
    CHECK(zeros_at(2) == "column row ");
    CHECK(zeros_at(3) == "column ");  // The call to (-1, 0).
    CHECK(zeros_at(5) == "row ");     // The call to (0, -1).
}
