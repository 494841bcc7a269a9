// What shaders draw beneath ImGui: the panels, the sky, and boards with too many cells for shapes.
#pragma once

#include <array>
#include <optional>

#include "fillscope/scene/shapes.hpp"

namespace fillscope::ui {

struct Backdrop {
    struct ClippedPicture {
        shape::Picture picture;
        Rect clip;
    };

    Colour clear;
    float scale = 1;
    /// The panels' flat insides. Clearing a rectangle costs far less than blending it, in software above all.
    std::vector<std::pair<Rect, Colour>> fills;
    Rect panel;  ///< Where the sky is.
    std::optional<std::array<Colour, 3>> sky;
    std::vector<ClippedPicture> pictures;
};

/// Owns the OpenGL objects, so it lives within its Platform.
class BackdropRenderer {
public:
    /// `preamble` goes before each shader, and gives its version.
    explicit BackdropRenderer(const std::string& preamble);
    BackdropRenderer(const BackdropRenderer&) = delete;
    BackdropRenderer& operator=(const BackdropRenderer&) = delete;
    ~BackdropRenderer();

    void draw(const Backdrop& backdrop, Size screen) const;

private:
    unsigned sky_program_;
    unsigned board_program_;
    unsigned vertex_array_ = 0;
    unsigned texture_ = 0;
};

}  // namespace fillscope::ui
