// A shape covers a pixel by how far the pixel's centre lies inside it: its signed distance.
#include "fillscope/export/raster.hpp"

#include <cmath>
#include <limits>

namespace fillscope {
namespace {

float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

float length_of(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

float distance_to_segment(Vec2 at, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const float squared = dot(along, along);
    const float share = squared > 0 ? std::clamp(dot(at - from, along) / squared, 0.0F, 1.0F) : 0;
    return length_of(at - from - along * share);
}

/// Negative inside.
float distance_to_box(Vec2 at, const Rect& rect, float radius) {
    const Vec2 off = at - rect.centre();
    const Vec2 past{std::abs(off.x) - rect.width() / 2 + radius,
                    std::abs(off.y) - rect.height() / 2 + radius};
    return (past.x > 0 && past.y > 0 ? length_of(past) : std::max(past.x, past.y)) - radius;
}

Rect bounding_rect(std::span<const Vec2> points) {
    Rect rect = Rect::around(points.front(), 0, 0);
    for (const Vec2 point : points) {
        rect = {std::min(rect.left, point.x), std::min(rect.top, point.y), std::max(rect.right, point.x),
                std::max(rect.bottom, point.y)};
    }
    return rect;
}

Vec2 pixel_centre(Point pixel) {
    return to_vec(pixel) + Vec2{0.5F, 0.5F};
}

int covered_at(float distance) {
    return static_cast<int>(255 * std::clamp(0.5F - distance, 0.0F, 1.0F));
}

class Canvas {
public:
    Canvas(Size size, Typesetter& typesetter) : pixels_(size, Colour::hex(0)), typesetter_(typesetter) {}

    Grid<Colour> finish() && { return std::move(pixels_); }

    void operator()(const shape::Box& box) {
        const float radius = std::min({box.radius, box.rect.width() / 2, box.rect.height() / 2});
        for_pixels_near(box.rect, box.stroke / 2, [&](Point pixel) {
            const float distance = distance_to_box(pixel_centre(pixel), box.rect, radius);
            blend(pixel, box.colour,
                  covered_at(box.stroke > 0 ? std::abs(distance) - box.stroke / 2 : distance));
        });
    }

    void operator()(const shape::Disc& disc) {
        (*this)(shape::Box{Rect::around(disc.centre, disc.radius, disc.radius), disc.colour, disc.radius,
                           disc.stroke});
    }

    void operator()(const shape::Polygon& polygon) {
        if (polygon.points.size() < 3) return;
        for_pixels_near(bounding_rect(polygon.points), 0, [&](Point pixel) {
            const Vec2 at = pixel_centre(pixel);
            float nearest = std::numeric_limits<float>::max();
            bool inside = false;
            Vec2 from = polygon.points.back();
            for (const Vec2 to : polygon.points) {
                nearest = std::min(nearest, distance_to_segment(at, from, to));
                const bool spans = (from.y > at.y) != (to.y > at.y);
                if (spans && at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y))
                    inside = !inside;
                from = to;
            }
            blend(pixel, polygon.colour, covered_at(inside ? -nearest : nearest));
        });
    }

    /// The segments meet in one mask, so that a translucent line is no darker at its joins.
    void operator()(const shape::Line& line) {
        if (line.points.size() < 2) return;
        if (mask_.size() != pixels_.size()) mask_ = Coverage(pixels_.size());
        for (std::size_t index = 0; index + 1 < line.points.size(); ++index) {
            const auto ends = std::span(line.points).subspan(index, 2);
            for_pixels_near(bounding_rect(ends), line.width / 2, [&](Point pixel) {
                const int covered =
                    covered_at(distance_to_segment(pixel_centre(pixel), ends[0], ends[1]) - line.width / 2);
                mask_[pixel] = std::max(mask_[pixel], static_cast<std::uint8_t>(covered));
            });
        }
        for_pixels_near(bounding_rect(line.points), line.width / 2,
                        [&](Point pixel) { blend(pixel, line.colour, std::exchange(mask_[pixel], 0)); });
    }

    void operator()(const shape::Text& text) {
        for (const auto& [corner, coverage] : typesetter_.set(text)) {
            for (const Point at : coverage->points()) {
                if (pixels_.contains(corner + at)) blend(corner + at, text.colour, (*coverage)[at]);
            }
        }
    }

    void operator()(const shape::Gradient& gradient) {
        stretch_over(gradient.rect, [&](Vec2 share) { return mix(gradient.top, gradient.bottom, share.y); });
    }

    void operator()(const shape::Picture& picture) {
        const Grid<Colour>& source = *picture.pixels;
        if (source.size().area() == 0) return;
        const auto nearest = [](float share, int count) {
            return std::min(static_cast<int>(share * static_cast<float>(count)), count - 1);
        };
        stretch_over(picture.rect, [&](Vec2 share) {
            return source[{nearest(share.x, source.width()), nearest(share.y, source.height())}];
        });
    }

private:
    template <class Visit>
    void for_pixels_near(const Rect& rect, float margin, const Visit& visit) const {
        const auto limited = [](float place, int limit) {
            return place > 0 ? static_cast<int>(std::min(place, static_cast<float>(limit))) : 0;
        };
        const Rect reach = rect.inset(-margin - 1);
        const Point low{limited(reach.left, pixels_.width()), limited(reach.top, pixels_.height())};
        const Point high{limited(reach.right + 1, pixels_.width()),
                         limited(reach.bottom + 1, pixels_.height())};
        for (int y = low.y; y < high.y; ++y) {
            for (int x = low.x; x < high.x; ++x) visit(Point{x, y});
        }
    }

    /// `colour_at` is told how far across and down the rectangle a pixel is, from 0 to 1.
    template <class ColourAt>
    void stretch_over(const Rect& rect, const ColourAt& colour_at) {
        for_pixels_near(rect, 0, [&](Point pixel) {
            const Vec2 at = pixel_centre(pixel);
            if (!rect.contains(at)) return;
            blend(pixel, colour_at({(at.x - rect.left) / rect.width(), (at.y - rect.top) / rect.height()}),
                  255);
        });
    }

    void blend(Point pixel, Colour colour, int covered) {
        const int weight = covered * colour.a / 255;
        if (weight == 0) return;
        Colour& under = pixels_[pixel];
        const auto blended = [weight](int below, int above) {
            return static_cast<std::uint8_t>((below * (255 - weight) + above * weight + 127) / 255);
        };
        under = weight == 255 ? colour
                              : Colour{blended(under.r, colour.r), blended(under.g, colour.g),
                                       blended(under.b, colour.b), 255};
    }

    Grid<Colour> pixels_;
    Coverage mask_;  ///< All 0 between lines.
    Typesetter& typesetter_;
};

}  // namespace

Grid<Colour> rasterise(const Scene& scene, Size size, Typesetter& typesetter) {
    Canvas canvas(size, typesetter);
    for (const Shape& shape : scene) std::visit(canvas, shape);
    return std::move(canvas).finish();
}

}  // namespace fillscope
