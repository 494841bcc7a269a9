// The variables of the frame that is picked, or else of the one that is running.
#include "fillscope/replay/variables.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct UnfoldedVariables {
    std::set<std::string> paths;
};

struct ListedVariables {
    std::optional<std::tuple<Step, InvocationId, std::set<std::string>>> rows_for;
    std::vector<VariableRow> rows;
};

void unfolder(const View& view, const Rect& rect, const VariableRow& row) {
    Widgets& ui = view.ui;
    std::set<std::string>& unfolded = view.kept.of<UnfoldedVariables>().paths;
    const Touch touched = ui.touch("unfold", rect);
    if (touched.clicked && unfolded.erase(row.path) == 0) unfolded.insert(row.path);
    const auto at = [&](float x, float y) {
        return Vec2{rect.left + ui.px(6), rect.centre().y} +
               (row.kind == VariableRow::Kind::Unfolded ? Vec2{-y, x} : Vec2{x, y}) * ui.scale;
    };
    ui.paint({shape::Polygon{{at(-2.5F, -4), at(3.5F, 0), at(-2.5F, 4)},
                             touched.hovered ? view.palette().text : view.palette().soft_text}});
}

void variable_row(const View& view, Rect rect, const VariableRow& row) {
    Widgets& ui = view.ui;
    const Palette& palette = view.palette();
    if (row.kind == VariableRow::Kind::Heading) {
        ui.text(rect.inset(ui.margin, 0), "Variables of " + row.name, {palette.soft_text, theme::small_text});
        return;
    }
    if (row.has_changed) ui.box(rect.inset(0, ui.px(1)), palette.accent.faded(0.22F), 4);
    const Rect margin = rect.take_left(ui.px(16));
    if (row.variable) {
        breakpoint_dot(view, margin, Breakpoint::on_change(*row.variable));
        ui.tip(margin, "Break when " + row.name + " changes");
    }
    rect.take_left(std::min(rect.width() / 2, ui.padding * static_cast<float>(row.level)));
    const TextStyle style{row.has_changed ? palette.accent_text : palette.text, theme::list_text, Font::Mono};
    const std::string label = row.name.empty() ? "" : row.name + " = ";
    Rect name = rect.take_left(std::min(ui.width_of(label, style) + ui.px(14), 0.7F * rect.width()));
    if (row.kind != VariableRow::Kind::Plain) unfolder(view, name, row);
    name.take_left(ui.px(14));
    ui.text(name, label, {palette.soft_text, style.size, style.font});
    if (row.slot && ui.row(rect)) ui.emit(app::JumpToChange{*row.slot});
    ui.text(rect, row.text, style);
    if (row.slot) ui.tip(rect, label + row.text + "  ·  Click to go to its last change");
}

}  // namespace

void variable_list(const View& view, Rect area) {
    const app::Viewer& viewer = view.viewer();
    auto& variables = view.cached.of<Variables>(view.trace());
    auto& listed = view.cached.of<ListedVariables>();
    const std::set<std::string>& unfolded = view.kept.of<UnfoldedVariables>().paths;
    if (!view.trace().header().has_frames) {
        if (view.trace().is_loop())
            return empty_note(view, area, "A loop's state is its pending cells, in the first tab.");
        listed.rows =
            variables.of_call(viewer.replay, viewer.picked_depth().value_or(viewer.replay.position().depth));
        if (listed.rows.empty()) return empty_note(view, area, "No call is running.");
    } else if (const std::tuple wanted(viewer.replay.step(), viewer.frame_in_view(), unfolded);
               listed.rows_for != wanted) {
        listed = {wanted, variables.of_frame(viewer.frame_in_view(), viewer.replay.step(), unfolded)};
    }
    view.ui.list("variables", area, std::ssize(listed.rows), view.ui.row_height, {},
                 [&](std::int64_t index, const Rect& rect) {
                     variable_row(view, rect, listed.rows[static_cast<std::size_t>(index)]);
                 });
}

}  // namespace fillscope::ui
