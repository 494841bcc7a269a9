// Turns a line of text into glyph images. The only place that knows stb_truetype.
#pragma once

#include <memory>
#include <vector>

#include "fillscope/scene/shapes.hpp"

namespace fillscope {

/// How much of each pixel is covered, from 0 to 255.
using Coverage = Grid<std::uint8_t>;

class Typesetter {
public:
    struct PlacedGlyph {
        Point corner;
        const Coverage* coverage = nullptr;  ///< Lives as long as the typesetter.
    };

    Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;
    ~Typesetter();

    /// A character that the text's font lacks comes from another, the system's CJK font last.
    std::vector<PlacedGlyph> set(const shape::Text& text);
    float baseline(const shape::Text& text) const;

private:
    class Faces;
    std::unique_ptr<Faces> faces_;
};

}  // namespace fillscope
