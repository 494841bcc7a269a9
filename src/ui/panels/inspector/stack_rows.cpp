#include "ui/panels/inspector/stack_rows.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"

namespace fillscope::ui {
namespace {

/// Draws the depth, if there is one, and returns the rest of the row.
Rect after_depth(const View& view, Rect row, int depth) {
    Widgets& ui = view.ui;
    row = row.inset(ui.margin, 0);
    const TextStyle style{view.palette().faint_text, theme::small_text, Font::Mono, Align::Right};
    ui.text(row.take_left(
                std::max(ui.px(16), ui.width_of(with_commas(view.replay().position().depth + 1), style))),
            depth > 0 ? with_commas(depth) : "", style);
    row.take_left(ui.padding);
    return row;
}

void neighbour_arrows(const View& view, Rect& row, int depth) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Position& now = view.replay().position();
    std::vector<Attempt> tried = attempts(view.trace(), call_at(view.trace(), now, depth));
    if (!view.visible().future)
        std::erase_if(tried, [&](const Attempt& attempt) { return attempt.from > now.event; });
    const float arrow_width = ui.px(tried.size() > 4 ? 14 : 18);
    Rect arrows = row.take_right(
        tried.empty() ? 0 : std::max(ui.px(72), arrow_width * static_cast<float>(tried.size())));
    for (const Attempt& attempt : tried) {
        const Colour colour = attempt.to <= now.event     ? palette.soft_text
                              : attempt.from <= now.event ? palette.accent_text
                                                          : palette.faint_text.faded(0.45F);
        ui.text(arrows.take_left(arrow_width), direction_arrow(attempt.step),
                {colour, theme::list_text, Font::Sans, Align::Centre});
    }
}

}  // namespace

void returned_row(const View& view, Rect row, int depth, std::string_view call, std::string_view remark) {
    Widgets& ui = view.ui;
    const Colour colour = view.palette().back;
    ui.box(row, colour.faded(0.13F), 4);
    row = after_depth(view, row, depth);
    row.take_right(ui.text(row, remark, {colour, theme::small_text, Font::Sans, Align::Right}) + ui.gap);
    ui.text(row, call, {colour, theme::list_text, Font::Mono});
}

bool frame_row(const View& view, Rect row, const StackRow& frame) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    const Header& header = view.trace().header();
    const bool clicked = ui.row(row, frame.is_picked);
    row = after_depth(view, row, frame.depth);

    const std::size_t listing =
        header.has_frames ? header.listing_of(frame.site) : app::listing_of(view.state);
    const int line = header.line(frame.site, listing);
    const bool narrow = row.width() < ui.px(400);
    const bool names_file = header.has_frames && listing != app::listing_of(view.state);
    const std::string remark = line == 0    ? ""
                               : names_file ? line_text(header, line, listing)
                                            : fmt::format("{}line {}",
                                                          narrow               ? ""
                                                          : frame.is_innermost ? "at "
                                                                               : "waiting on ",
                                                          line);
    const TextStyle style{palette.soft_text, theme::small_text, Font::Sans, Align::Right};
    ui.text(row.take_right(std::max(ui.px(narrow ? 40 : 112), ui.width_of(remark, style) + ui.small_gap)),
            remark, style);

    if (frame.depth > 0 && row.width() > ui.px(200)) neighbour_arrows(view, row, frame.depth);
    const Colour colour = frame.is_innermost ? palette.accent_text
                          : frame.depth > 0  ? palette.text
                                             : palette.soft_text;
    ui.text(row, frame.call, {colour, theme::list_text, Font::Mono});
    if (ui.width_of(frame.call, {{}, theme::list_text, Font::Mono}) > row.width()) ui.tip(row, frame.call);
    return clicked;
}

std::string frame_details(const View& view, int depth) {
    const Position& now = view.replay().position();
    const CallSpan call = call_at(view.trace(), now, depth);
    std::array<std::string, 3> lists;
    for (const Attempt& attempt : attempts(view.trace(), call)) {
        std::string& list = lists[attempt.to <= now.event ? 0 : attempt.from <= now.event ? 1 : 2];
        list.append(list.empty() ? "" : ", ").append(direction_name(attempt.step));
    }
    std::string text = fmt::format("At {}.", view.trace().header().name_of(call.call.cell));
    const std::array titles{"Done", "Under way", "Still to try"};
    for (std::size_t index = 0; index < lists.size(); ++index) {
        if (!lists[index].empty()) text += fmt::format(" {}: {}.", titles[index], lists[index]);
    }
    const FillMap& fills = view.viewer().survey().fills;
    return text +
           fmt::format(" With the calls below it, it fills {}, lit on the board.",
                       counted(fills.count_by(call.end.event) - fills.count_by(call.start.event), "cell"));
}

}  // namespace fillscope::ui
