// A whole picture of one step, for slides: the background, the board or the frames, and the sentence.
#pragma once

#include "fillscope/scene/board_scene.hpp"

namespace fillscope {

/// The sentence, the step and the depth. A page has them as text of its own.
enum class Captions { Drawn, LeftOut };

/// `size` is in pixels. Line numbers in the sentence are those of `listing`.
Scene draw_figure(const Replay& replay, const Survey& survey, Size size, const Palette& palette,
                  const Overlays& overlays, std::size_t listing = 0, Captions captions = Captions::Drawn);

}  // namespace fillscope
