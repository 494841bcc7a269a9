// Every event that passes a filter, and what a program printed.
#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

struct KindChip {
    std::string_view label;
    EventKind kind;
    std::optional<EventKind> partner;
};

std::vector<MenuItem> outcome_items(const View& view, const EventFilter& filter) {
    std::vector<MenuItem> items;
    for (std::size_t index = 0; index < outcome_names.size(); ++index) {
        EventFilter changed = filter;
        const auto outcome = static_cast<Outcome>(index);
        changed.outcome = outcome == Outcome::None ? std::nullopt : std::optional(outcome);
        items.push_back(
            {changed.outcome ? std::string(view.trace().header().word_for(outcome)) : "any outcome",
             app::FilterEvents{changed}, changed == filter});
    }
    return items;
}

void filter_chips(const View& view, Rect row) {
    Widgets& ui = view.ui;
    const EventFilter& filter = view.state.event_filter;
    std::vector<KindChip> chips{{"calls", EventKind::Call, EventKind::Enter},
                                {"returns", EventKind::Return, EventKind::Leave}};
    if (view.trace().is_loop()) {
        if (!view.trace().header().has_frames) chips.pop_back();
        chips.push_back({"pending", EventKind::Push, EventKind::Pop});
    }
    if (view.trace().has_board())
        chips.insert(chips.end(), {{"writes", EventKind::Write}, {"reads", EventKind::Read}});
    if (!view.workspace().setup) chips.push_back({"lines", EventKind::Line, EventKind::Output});

    const bool is_tight = chips.size() > 5 && row.width() < ui.px(460);
    if (view.trace().has_board() || filter.outcome) {
        ui.menu_button("outcome",
                       row.take_right(ui.px(is_tight                   ? 52
                                            : row.width() > ui.px(400) ? 108
                                                                       : 84)),
                       filter.outcome ? view.trace().header().word_for(*filter.outcome) : "any",
                       [&] { return outcome_items(view, filter); });
    }
    for (const KindChip& chip : chips) {
        const Rect rect = row.take_left(ui.width_of(chip.label, {{}, theme::small_text, Font::Bold}) +
                                        ui.px(is_tight ? 5 : 12));
        row.take_left(ui.px(is_tight ? 2 : 3));
        EventFilter changed = filter;
        changed.kinds.toggle(chip.kind);
        if (chip.partner) changed.kinds.toggle(*chip.partner);
        if (ui.button(Id("kind")[chip.kind], rect, chip.label,
                      filter.kinds.contains(chip.kind) ? Emphasis::Primary : Emphasis::Quiet,
                      theme::small_text))
            ui.emit(app::FilterEvents{changed});
    }
}

}  // namespace

void event_list(const View& view, Rect area) {
    Widgets& ui = view.ui;
    filter_chips(view, area.take_top(ui.row_height).inset(ui.small_gap, 0));
    area.take_top(ui.small_gap);
    const Selection* events = view.viewer().answer(app::study::Select{view.state.event_filter});
    if (events == nullptr || events->size() == 0)
        return empty_note(view, area, events == nullptr ? "Counting…" : "No event passes this filter.");
    const std::int64_t happened = events->count_before(view.replay().position().event);
    ui.list("events", area, events->size(), ui.row_height, std::max<std::int64_t>(0, happened - 1),
            [&](std::int64_t index, Rect row) {
                event_row(view, row, events->after(static_cast<std::uint32_t>(index)));
            });
}

void output_list(const View& view, Rect area) {
    constexpr std::uint32_t most_pieces = 400;
    const Selection* pieces = view.viewer().answer(app::printed_pieces);
    const std::uint32_t printed =
        pieces != nullptr ? pieces->count_before(view.replay().position().event) : 0;
    if (printed == 0) return empty_note(view, area, "The program has printed nothing up to this step.");

    std::string text;
    for (std::uint32_t index = printed - std::min(printed, most_pieces); index < printed; ++index) {
        const std::string_view piece =
            view.trace().text(view.trace().event_before(pieces->after(index)).text);
        text += piece.substr(piece.size() - std::min<std::size_t>(piece.size(), 4000));
    }
    const std::vector<std::string> lines = split_lines(text);
    view.ui.list("output", area, std::ssize(lines), view.ui.px(18), std::ssize(lines) - 1,
                 [&](std::int64_t index, Rect row) {
                     view.ui.text(row.inset(view.ui.margin, 0),
                                  printable(shortened(lines[static_cast<std::size_t>(index)], 300)),
                                  {view.palette().text, theme::list_text, Font::Mono});
                 });
}

}  // namespace fillscope::ui
