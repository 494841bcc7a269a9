#include "ui/widgets/canvas.hpp"

#include <cfloat>
#include <cmath>

#include "fillscope/base/text.hpp"
#include "ui/widgets/imgui_types.hpp"

namespace fillscope::ui {
namespace {

ImDrawList& draw_list() {
    return *ImGui::GetWindowDrawList();
}

float width_in(const FontAtlas::Face& face, std::string_view text) {
    return text.empty()
               ? 0
               : face.font->CalcTextSizeA(face.height, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

}  // namespace

Clip::Clip(const Rect& rect) {
    ImGui::PushClipRect({rect.left, rect.top},
                        {std::max(rect.left, rect.right), std::max(rect.top, rect.bottom)}, true);
}

Clip::~Clip() {
    ImGui::PopClipRect();
}

float Canvas::px(float unscaled) const {
    return std::round(unscaled * scale);
}

void Canvas::paint(const Scene& scene) {
    for (const Shape& item : scene) std::visit([this](const auto& known) { draw(known); }, item);
}

void Canvas::draw(const shape::Box& box) {
    const ImVec2 low{box.rect.left, box.rect.top};
    const ImVec2 high{box.rect.right, box.rect.bottom};
    if (box.rect.width() <= 0 || box.rect.height() <= 0) return;
    if (box.stroke > 0)
        return imgui_shim::outline(draw_list(), low, high, to_imgui(box.colour), box.radius, box.stroke);
    draw_list().AddRectFilled(low, high, to_imgui(box.colour), box.radius);
}

void Canvas::draw(const shape::Disc& disc) {
    if (disc.stroke > 0)
        return draw_list().AddCircle(to_imgui(disc.centre), disc.radius, to_imgui(disc.colour), 0,
                                     disc.stroke);
    draw_list().AddCircleFilled(to_imgui(disc.centre), disc.radius, to_imgui(disc.colour));
}

void Canvas::draw(const shape::Polygon& polygon) {
    for (const Vec2 corner : polygon.points) draw_list().PathLineTo(to_imgui(corner));
    draw_list().PathFillConvex(to_imgui(polygon.colour));
}

void Canvas::draw(const shape::Line& line) {
    // ImGui's own joins spike where a path doubles back.
    for (std::size_t index = 0; index < line.points.size(); ++index) {
        const Vec2 at = line.points[index];
        const Vec2 half_pixel{0.5F, 0.5F};
        if (index > 0)
            draw_list().AddLine(to_imgui(line.points[index - 1] - half_pixel), to_imgui(at - half_pixel),
                                to_imgui(line.colour), line.width);
        if (line.width >= 2)
            draw_list().AddCircleFilled(to_imgui(at), line.width / 2, to_imgui(line.colour), 8);
    }
}

void Canvas::draw(const shape::Text& text) {
    if (text.text.empty()) return;
    const FontAtlas::Face found = fonts_.face(text.font, text.size, text.text);
    const float before =
        text.align == Align::Left ? 0 : width_in(found, text.text) * (text.align == Align::Centre ? 0.5F : 1);
    // ImGui rounds the ascent up by as much as a pixel, which flooring here makes up for.
    const ImVec2 corner{std::round(text.at.x - before), std::floor(text.at.y - found.height / 2)};
    draw_list().AddText(found.font, found.height, corner, to_imgui(text.colour), text.text.data(),
                        text.text.data() + text.text.size());
}

void Canvas::draw(const shape::Gradient& gradient) {
    const Rect& rect = gradient.rect;
    const ImU32 top = to_imgui(gradient.top);
    const ImU32 bottom = to_imgui(gradient.bottom);
    draw_list().AddRectFilledMultiColor({rect.left, rect.top}, {rect.right, rect.bottom}, top, top, bottom,
                                        bottom);
}

void Canvas::draw(const shape::Picture& picture) {
    const ImVec2 low = draw_list().GetClipRectMin();
    const ImVec2 high = draw_list().GetClipRectMax();
    backdrop_.pictures.push_back({picture, {low.x, low.y, high.x, high.y}});
}

void Canvas::box(const Rect& rect, Colour colour, float unscaled_radius) {
    draw(shape::Box{rect, colour, px(unscaled_radius)});
}

void Canvas::outline(const Rect& rect, Colour colour, float unscaled_radius, float unscaled_width) {
    const float width = std::max(1.0F, px(unscaled_width));
    draw(shape::Box{rect.inset(width / 2), colour, px(unscaled_radius), width});
}

Rect Canvas::panel(const Rect& rect) {
    const float radius = px(theme::panel_radius);
    backdrop_.fills.emplace_back(rect.inset(radius, 0), palette.panel);
    backdrop_.fills.emplace_back(rect.inset(0, radius), palette.panel);
    const Rect middles = rect.inset(radius);
    for (const float x : {middles.left, middles.right}) {
        for (const float y : {middles.top, middles.bottom}) draw(shape::Disc{{x, y}, radius, palette.panel});
    }
    return rect.inset(padding, gap);
}

void Canvas::sky(const Rect& rect, const std::array<Colour, 3>& colours) {
    backdrop_.panel = rect;
    backdrop_.sky = colours;
}

float Canvas::exact_width_of(std::string_view text, const TextStyle& style) {
    return width_in(face(style, text), text);
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
    return std::ceil(exact_width_of(text, style));
}

std::size_t Canvas::fitting(std::string_view text, float width, const TextStyle& style) {
    if (text.empty() || width <= 0) return 0;
    const FontAtlas::Face found = face(style, text);
    const char* stop = nullptr;
    found.font->CalcTextSizeA(found.height, width + 0.5F, 0, text.data(), text.data() + text.size(), &stop);
    return static_cast<std::size_t>(stop - text.data());
}

float Canvas::text(const Rect& rect, std::string_view text, const TextStyle& style) {
    std::string shown(text);
    if (fitting(text, rect.width(), style) < text.size()) {
        shown.resize(fitting(text, rect.width() - width_of("…", style), style));
        if (!shown.empty()) shown += "…";
    }
    const float x = style.align == Align::Left    ? rect.left
                    : style.align == Align::Right ? rect.right
                                                  : rect.centre().x;
    draw(shape::Text{{x, rect.centre().y}, shown, style.size * scale, style.colour, style.font, style.align});
    return width_of(shown, style);
}

std::vector<std::string> Canvas::wrapped(std::string_view text, float width, const TextStyle& style) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view after_first = text;
        take_character(after_first);
        std::size_t end = std::max(fitting(text, width, style), text.size() - after_first.size());
        std::size_t space = end < text.size() ? text.rfind(' ', end) : std::string_view::npos;
        // A cell such as "(3, 4)" stays on one line, as does "line 8".
        const bool in_a_cell = space != std::string_view::npos && space > 1 && text[space - 1] == ',' &&
                               std::isdigit(static_cast<unsigned char>(text[space - 2])) != 0;
        if (in_a_cell || (space != std::string_view::npos && text.substr(0, space).ends_with(" line")))
            space = text.rfind(' ', space - 1);
        if (space != std::string_view::npos && space > 0) end = space;
        lines.emplace_back(text.substr(0, end));
        text = text.substr(end + (end == space ? 1 : 0));
    }
    return lines;
}

float Canvas::paragraph_height(std::string_view text, float width, const TextStyle& style) {
    return line_height(style) * static_cast<float>(wrapped(text, width, style).size());
}

void Canvas::paragraph(Rect rect, std::string_view text, TextStyle style, bool centred) {
    while (style.size > theme::small_text && paragraph_height(text, rect.width(), style) > rect.height())
        --style.size;
    std::vector<std::string> lines = wrapped(text, rect.width(), style);
    const auto room = static_cast<std::size_t>(std::max(1.0F, rect.height() / line_height(style)));
    if (lines.size() > room) {
        lines[room - 1] += " " + lines[room];
        lines.resize(room);
    }
    if (centred)
        rect.take_top(
            std::floor((rect.height() - line_height(style) * static_cast<float>(lines.size())) / 2));
    for (const std::string& line : lines) this->text(rect.take_top(line_height(style)), line, style);
}

}  // namespace fillscope::ui
