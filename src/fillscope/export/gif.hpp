// Writes a looping GIF. The only place that knows cgif.
#pragma once

#include <functional>

#include "fillscope/scene/shapes.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope {

struct Animation {
    Size size;
    int frames = 1;
    int frames_a_second = 1;
    /// Asked twice for each frame, and must give the same: first to choose the colours, then to write.
    std::function<Grid<Colour>(int frame)> paint;
};

void write_gif(const Animation& animation, const ByteSink& sink, Progress& progress);

}  // namespace fillscope
