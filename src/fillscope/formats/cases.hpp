// Finds the boards in a text that holds several: a contest's input, or a collection of levels.
#pragma once

#include <span>

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

struct Case {
    std::optional<Line> size_line;
    std::span<const Line> lines;
};

/// At least one. Blank lines and captions part boards only if `expects_several`, since a blank line may as
/// well be a slip.
std::vector<Case> find_cases(std::span<const Line> lines, bool expects_several);

}  // namespace fillscope::formats
