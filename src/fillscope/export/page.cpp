#include "fillscope/export/page.hpp"

#include <fmt/core.h>

#include "fillscope/base/escaping.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/export/page_data.hpp"

namespace fillscope {

Resources embedded_page_files();

namespace {

std::string css_colours(const Palette& palette) {
    std::string css;
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, Colour>>{{"window", palette.window},
                                                               {"panel", palette.panel},
                                                               {"control", palette.control},
                                                               {"hover", palette.control_hover},
                                                               {"border", palette.border},
                                                               {"text", palette.text},
                                                               {"soft", palette.soft_text},
                                                               {"accent", palette.accent},
                                                               {"on-accent", palette.on_accent},
                                                               {"accent-text", palette.accent_text},
                                                               {"back", palette.back},
                                                               {"good", palette.good},
                                                               {"bad", palette.bad},
                                                               {"tile", palette.tile},
                                                               {"same", palette.same_tile},
                                                               {"different", palette.different_tile}})
        css += fmt::format("--{}:#{:02x}{:02x}{:02x};", name, colour.r, colour.g, colour.b);
    return css;
}

/// How many steps there is time and room to draw. A board too large for shapes is a picture at each.
std::size_t affordable_steps(const Trace& trace, const ExportOptions& options) {
    constexpr std::size_t most_cells_drawn = 3'000'000, most_pictures = 200;
    constexpr int longest_side_in_shapes = 31;
    const Size size = trace.largest_size();
    const bool is_picture = std::max(size.width, size.height) > longest_side_in_shapes;
    return std::min(static_cast<std::size_t>(options.page_steps),
                    is_picture ? most_pictures : most_cells_drawn / (size.area() + 1));
}

}  // namespace

Stepper stepper_of(const Trace& trace, const ExportOptions& options, Progress& progress) {
    const Step last = options.to.value_or(trace.steps());
    const std::size_t room = affordable_steps(trace, options), wanted = last - options.from + std::size_t{1};
    // A run is understood from its start, so that is whole, and the rest is sampled.
    const std::size_t whole = wanted <= room ? wanted : room * 3 / 4,
                      sampled = std::min(wanted, room) - whole;
    std::vector<Step> steps = options.kept_steps;
    for (std::size_t index = 0; index < whole; ++index)
        steps.push_back(options.from + static_cast<Step>(index));
    for (std::size_t left = 0; left < sampled; ++left)
        steps.push_back(last - static_cast<Step>(left * (wanted - whole) / sampled));
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());

    Stepper stepper;
    if (sampled > 0) {
        stepper.gaps =
            fmt::format("after step {}, only about one step in {} is kept",
                        with_commas(options.from + static_cast<Step>(whole) - 1),
                        with_commas(static_cast<std::int64_t>((wanted - whole + sampled - 1) / sampled)));
    }
    // With no "<" in it, nothing in the data can end its element.
    std::string data;
    for (const char byte : page_data(trace, steps, options, progress))
        data += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
    stepper.html = fmt::format(
        "{}{}<script type=\"application/json\" id=\"run\">{}</script>\n<script>\n{}</script>\n",
        resource(embedded_page_files(), "stepper.html"),
        sampled > 0 ? fmt::format("<p class=\"soft\">The run is long, so {}.</p>\n", stepper.gaps) : "", data,
        resource(embedded_page_files(), "stepper.js"));
    return stepper;
}

std::string page_of(std::string_view title, std::string_view body, const ExportOptions& options) {
    return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
{}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<title>{}</title>
<style>
:root {{color-scheme:{};{}}}
{}</style>
</head>
<body>
{}</body>
</html>
)",
                       page_signature, xml_text(title), theme_names[options.theme],
                       css_colours(palette_for(options.theme, options.colour_safe)),
                       resource(embedded_page_files(), "page.css"), body);
}

}  // namespace fillscope
