// Where a board's cells lie on screen.
#pragma once

#include "fillscope/scene/shapes.hpp"
#include "fillscope/trace/position.hpp"

namespace fillscope {

/// What part of the board is looked at, whatever the size of the view.
struct Camera {
    float zoom = 1;  ///< 1 shows the whole board.
    Vec2 offset;     ///< From the board's middle to the view's, in cells.

    friend bool operator==(const Camera&, const Camera&) = default;
};

class BoardGeometry {
public:
    /// `scale` is the size of one unscaled pixel of text and margins.
    BoardGeometry(Size board, Rect view, float scale, const Camera& camera = {});

    Size board() const { return board_; }
    const Rect& view() const { return view_; }
    float scale() const { return scale_; }
    /// A cell's side in pixels.
    float cell() const { return cell_; }

    Rect rect_of(Point at) const;
    Vec2 centre_of(Point at) const { return rect_of(at).centre(); }
    /// Where a call to `at` is shown: its centre or, off the board, a place just past the edge.
    Vec2 anchor_of(Point at) const;
    Point cell_at(Vec2 pixel) const;
    /// The cells of the board that are in view; low is past high if there are none.
    Bounds visible() const;

    /// The camera after a drag, after zooming about a pixel, and with a cell brought into view.
    Camera panned(Vec2 pixels) const;
    Camera zoomed(float factor, Vec2 about) const;
    Camera showing(Point at) const;

private:
    Camera limited(Camera camera) const;

    Size board_;
    Rect view_;
    float scale_;
    Camera camera_;
    float fitted_cell_;
    float cell_;
    // In double, because 4096 cells of 100 pixels leave a float too few bits for the fraction.
    double left_;
    double top_;
};

}  // namespace fillscope
