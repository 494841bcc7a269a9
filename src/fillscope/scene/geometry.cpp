#include "fillscope/scene/geometry.hpp"

#include <cmath>

namespace fillscope {
namespace {

constexpr float largest_cell = 120;
/// Room beside the board, in cells, for a call that falls outside it.
constexpr float outside_margin = 0.56F;

float cell_that_fits(float pixels, int cells, float scale) {
    const auto count = static_cast<float>(std::max(1, cells));
    const float label_margin = cells > 100 ? 38 : 24;
    return std::min(pixels / (count + 2 * outside_margin), (pixels - 2 * label_margin * scale) / count);
}

}  // namespace

BoardGeometry::BoardGeometry(Size board, Rect view, float scale, const Camera& camera)
    : board_(board),
      view_(view),
      scale_(scale),
      camera_(camera),
      fitted_cell_(std::clamp(std::min(cell_that_fits(view.width(), board.width, scale),
                                       cell_that_fits(view.height(), board.height, scale)),
                              0.001F, largest_cell * scale)),
      cell_(fitted_cell_ * camera.zoom >= 8 ? std::floor(fitted_cell_ * camera.zoom)
                                            : fitted_cell_ * camera.zoom),
      left_(std::round(view.centre().x - (board.width / 2.0 + camera.offset.x) * cell_)),
      top_(std::round(view.centre().y - (board.height / 2.0 + camera.offset.y) * cell_)) {}

Rect BoardGeometry::rect_of(Point at) const {
    const auto left = static_cast<float>(left_ + at.x * static_cast<double>(cell_));
    const auto top = static_cast<float>(top_ + at.y * static_cast<double>(cell_));
    return {left, top, left + cell_, top + cell_};
}

Vec2 BoardGeometry::anchor_of(Point at) const {
    const Point edge{std::clamp(at.x, 0, std::max(0, board_.width - 1)),
                     std::clamp(at.y, 0, std::max(0, board_.height - 1))};
    const Point beyond{std::clamp(at.x - edge.x, -1, 1), std::clamp(at.y - edge.y, -1, 1)};
    return centre_of(edge) + to_vec(beyond) * std::max(0.79F * cell_, 6 * scale_);
}

Point BoardGeometry::cell_at(Vec2 pixel) const {
    const auto index = [this](double from_edge) {
        return static_cast<int>(std::clamp(std::floor(from_edge / cell_), -1e6, 1e6));
    };
    return {index(pixel.x - left_), index(pixel.y - top_)};
}

Bounds BoardGeometry::visible() const {
    const Point low = cell_at({view_.left, view_.top});
    const Point high = cell_at({view_.right, view_.bottom});
    return {{std::max(low.x, 0), std::max(low.y, 0)},
            {std::min(high.x, board_.width - 1), std::min(high.y, board_.height - 1)}};
}

Camera BoardGeometry::limited(Camera camera) const {
    camera.zoom = std::clamp(camera.zoom, 1.0F, std::max(1.0F, largest_cell * scale_ / fitted_cell_));
    const Vec2 half = to_vec({board_.width, board_.height}) * 0.5F;
    camera.offset = {std::clamp(camera.offset.x, -half.x, half.x),
                     std::clamp(camera.offset.y, -half.y, half.y)};
    return camera;
}

Camera BoardGeometry::panned(Vec2 pixels) const {
    return limited({camera_.zoom, camera_.offset - pixels * (1 / cell_)});
}

Camera BoardGeometry::zoomed(float factor, Vec2 about) const {
    const float zoom = limited({camera_.zoom * factor, {}}).zoom;
    if (zoom == 1) return {};
    const float new_cell = BoardGeometry(board_, view_, scale_, {zoom, {}}).cell();
    return limited({zoom, camera_.offset + (about - view_.centre()) * (1 / cell_ - 1 / new_cell)});
}

Camera BoardGeometry::showing(Point at) const {
    if (camera_.zoom == 1) return camera_;
    const Rect comfortable = view_.inset(view_.width() / 5, view_.height() / 5);
    const Vec2 centre = centre_of(at);
    if (!view_.contains(centre)) return panned(view_.centre() - centre);
    const Vec2 nearest{std::clamp(centre.x, comfortable.left, comfortable.right),
                       std::clamp(centre.y, comfortable.top, comfortable.bottom)};
    return panned(nearest - centre);
}

}  // namespace fillscope
