// A program's open frames as cards, for where there is no board to draw. It costs by the pixel, whatever the
// depth of the stack.
#pragma once

#include "fillscope/replay/replay.hpp"
#include "fillscope/scene/palette.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope {

/// Whether cards take the board's place: the program has no board, or has yet to make it.
bool shows_frame_cards(const Replay& replay);

/// "name = value" for each variable of a frame, printable.
std::vector<std::string> variable_lines(Values& values, InvocationId frame, EventIndex event);

/// The frame that this step closed, if it did.
std::optional<InvocationId> closed_frame(const Replay& replay);
/// How the return or leave just before `after` ended its call: "returned 5", "is suspended".
std::string closing_text(const Trace& trace, Values& values, const Position& after);

struct FrameCards {
    struct Place {
        int level = 0;  ///< Among all the frames: the top level is 0.
        Rect rect;
    };

    Scene scene;
    std::vector<Place> places;
};

/// Outermost at the top. Frames that do not fit are counted in one row, under the top level.
FrameCards draw_frame_cards(const Replay& replay, Values& values, Rect area, float scale,
                            const Palette& palette);

}  // namespace fillscope
