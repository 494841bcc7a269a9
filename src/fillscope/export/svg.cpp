#include "fillscope/export/svg.hpp"

#include <fmt/core.h>

#include "fillscope/base/escaping.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/export/png.hpp"

namespace fillscope {
namespace {

/// Attributes such as fill and fill-opacity.
std::string svg_colour(Colour colour, std::string_view name, std::string_view opacity_name) {
    std::string attributes = fmt::format(R"({}="#{:02x}{:02x}{:02x}")", name, colour.r, colour.g, colour.b);
    if (colour.a < 255) attributes += fmt::format(R"( {}="{:.3f}")", opacity_name, colour.a / 255.0);
    return attributes;
}

std::string svg_paint(Colour colour, float stroke = 0) {
    if (stroke <= 0) return svg_colour(colour, "fill", "fill-opacity");
    return fmt::format(R"(fill="none" {} stroke-width="{:.2f}")",
                       svg_colour(colour, "stroke", "stroke-opacity"), stroke);
}

std::string svg_place(const Rect& rect) {
    return fmt::format(R"(x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}")", rect.left, rect.top,
                       std::max(0.0F, rect.width()), std::max(0.0F, rect.height()));
}

std::string svg_points(std::span<const Vec2> points) {
    std::string list;
    for (const Vec2 point : points)
        list += fmt::format("{}{:.2f},{:.2f}", list.empty() ? "" : " ", point.x, point.y);
    return list;
}

/// Some viewers smooth an image that they stretch, whatever they are asked, so leave them little to stretch.
Grid<Colour> enlarged(const shape::Picture& picture) {
    const Grid<Colour>& source = *picture.pixels;
    const int factor = std::max(1, static_cast<int>(picture.rect.width()) / source.width());
    Grid<Colour> pixels({source.width() * factor, source.height() * factor});
    for (const Point at : pixels.points()) pixels[at] = source[{at.x / factor, at.y / factor}];
    return pixels;
}

/// Gives each shape's element.
class SvgElements {
public:
    SvgElements(const Typesetter& typesetter, int& gradients)
        : typesetter_(typesetter), gradients_(gradients) {}

    std::string operator()(const shape::Box& box) const {
        const float radius =
            std::max(0.0F, std::min({box.radius, box.rect.width() / 2, box.rect.height() / 2}));
        return fmt::format(R"(<rect {} rx="{:.2f}" {}/>)", svg_place(box.rect), radius,
                           svg_paint(box.colour, box.stroke));
    }

    std::string operator()(const shape::Disc& disc) const {
        return fmt::format(R"(<circle cx="{:.2f}" cy="{:.2f}" r="{:.2f}" {}/>)", disc.centre.x, disc.centre.y,
                           disc.radius, svg_paint(disc.colour, disc.stroke));
    }

    std::string operator()(const shape::Polygon& polygon) const {
        return fmt::format(R"(<polygon points="{}" {}/>)", svg_points(polygon.points),
                           svg_paint(polygon.colour));
    }

    std::string operator()(const shape::Line& line) const {
        return fmt::format(R"(<polyline points="{}" {} stroke-linejoin="round" stroke-linecap="round"/>)",
                           svg_points(line.points), svg_paint(line.colour, line.width));
    }

    std::string operator()(const shape::Text& text) const {
        constexpr std::array anchors{"start", "middle", "end"};
        constexpr std::array fonts{"", R"( font-weight="600")",
                                   R"( font-family="JetBrains Mono, monospace")"};
        return fmt::format(
            R"(<text x="{:.2f}" y="{:.2f}" font-size="{:.2f}"{} text-anchor="{}" {}>{}</text>)", text.at.x,
            typesetter_.baseline(text), text.size, fonts[static_cast<std::size_t>(text.font)],
            anchors[static_cast<std::size_t>(text.align)], svg_paint(text.colour), xml_text(text.text));
    }

    std::string operator()(const shape::Gradient& gradient) {
        return fmt::format(
            R"svg(<linearGradient id="g{0}" x2="0" y2="1"><stop offset="0" {1}/><stop offset="1" {2}/>)svg"
            R"svg(</linearGradient><rect {3} fill="url(#g{0})" shape-rendering="crispEdges"/>)svg",
            ++gradients_, svg_colour(gradient.top, "stop-color", "stop-opacity"),
            svg_colour(gradient.bottom, "stop-color", "stop-opacity"), svg_place(gradient.rect));
    }

    std::string operator()(const shape::Picture& picture) const {
        if (picture.pixels->size().area() == 0) return "";
        return fmt::format(R"(<image {} preserveAspectRatio="none" )"
                           R"(style="image-rendering:pixelated" xlink:href="data:image/png;base64,{}"/>)",
                           svg_place(picture.rect), base64_of(png_of(enlarged(picture))));
    }

private:
    const Typesetter& typesetter_;
    int& gradients_;
};

}  // namespace

std::string svg_element(const Shape& shape, const Typesetter& typesetter, int& gradients) {
    return std::visit(SvgElements(typesetter, gradients), shape);
}

std::string svg_of(const Scene& scene, Size size, std::string_view title, const Typesetter& typesetter) {
    std::string document = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0}" )"
        R"(height="{1}" viewBox="0 0 {0} {1}" font-family="Inter, Helvetica, Arial, sans-serif">)"
        "\n<title>{2}</title>\n",
        size.width, size.height, xml_text(shortened(title, 200)));
    int gradients = 0;
    for (const Shape& shape : scene) document += svg_element(shape, typesetter, gradients) + '\n';
    return document + "</svg>\n";
}

}  // namespace fillscope
