// The column beside the board: what a click does, and what it has done.
#include <fmt/core.h>

#include "app/words/sentences.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/scene/glyphs.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

class Gutter {
public:
    Gutter(const View& view, const BoardStyle& style, Rect& room, float height)
        : view_(view), ui_(view.ui), style_(style), room_(room), fold_(room.top + height) {}

    void space() { room_.take_top(ui_.gap); }
    Rect line(float height) { return room_.take_top(ui_.px(height)); }
    Rect button_line() { return line(theme::control_height + 2).inset(0, ui_.hair); }

    void caption(std::string_view text) { ui_.text(line(18), text, {style_.ink.soft, theme::small_text}); }

    void figure(std::string_view name, std::string_view value) {
        caption(name);
        ui_.text(line(24), value,
                 {style_.ink.strong, value.size() > 7 ? theme::large_text : theme::heading_text, Font::Bold});
        room_.take_top(ui_.small_gap);
    }

    bool option(Id id, std::string_view label, bool on, bool round = false) {
        return ui_.check_box(id, line(theme::switch_height), label, on, style_.ink, round);
    }

    void command(std::string_view label, std::string_view name, Emphasis emphasis = Emphasis::Plain) {
        ui_.command(button_line(), label, name, emphasis);
    }

    void legend() {
        BoardStyle style = style_;
        // It is shortened before the column has to scroll.
        if (room_.top + ui_.px(legend_height(view_.replay(), style.overlays) + 54) > fold_)
            style.overlays.current = style.overlays.path = false;
        const float height = legend_height(view_.replay(), style.overlays);
        Scene scene;
        add_legend(scene, view_.replay(), line(height), ui_.scale, style);
        ui_.paint(scene);
    }

    void brushes(const Board& board);
    /// `drawn` is the text that a brush shows.
    void brushes(const std::vector<BlockType>& types, const std::string& chosen,
                 std::string BlockType::*drawn);

private:
    const View& view_;
    Widgets& ui_;
    const BoardStyle& style_;
    Rect& room_;
    float fold_;
};

/// The board's own types, as the trace draws them, and then the usual ones that it lacks.
std::vector<BlockType> brush_types(const Board& board, const Layer& cells) {
    const bool is_puyo =
        std::ranges::any_of(cells.labels, [](const Label& label) { return label.style.starts_with("puyo"); });
    std::vector<BlockType> types;
    for (std::size_t block = 1; block < board.types.size(); ++block) {
        const Label* label = cells.label(static_cast<Value>(block));
        if (label == nullptr || (is_puyo && label->style == "gray")) continue;
        types.push_back(board.types[block]);
        types.back().style = label->style;
    }
    for (const std::string_view symbol : split(is_puyo ? "R G B Y O" : "G B O A Y", ' ')) {
        const BlockType type = is_puyo ? puyo_type(symbol) : block_type(symbol);
        const auto is_like = [&](const BlockType& known) {
            return known.symbol == type.symbol || known.style == type.style;
        };
        if (std::ranges::none_of(types, is_like)) types.push_back(type);
    }
    return types;
}

void Gutter::brushes(const Board& board) {
    brushes(brush_types(board, view_.replay().header().layers.front()),
            board.types[view_.workspace().brush_on(board)].symbol, &BlockType::symbol);
}

void Gutter::brushes(const std::vector<BlockType>& types, const std::string& chosen,
                     std::string BlockType::*drawn) {
    constexpr std::size_t most_brushes = 12;
    Rect row;
    for (std::size_t index = 0; index < std::min(types.size(), most_brushes); ++index) {
        if (index % 3 == 0) row = line(35);
        const BlockType& type = types[index];
        const Rect tile = row.take_left(ui_.px(35)).inset(ui_.hair);
        if (ui_.button(Id("brush")[index], tile, "")) ui_.emit(app::ChooseBrush{type});
        if (type.symbol == chosen) ui_.outline(tile, view_.palette().accent, theme::control_radius, 2);
        Scene scene;
        add_block(scene, block_look(view_.palette(), type.style, type.*drawn), type.*drawn, tile.centre(),
                  tile.width(), view_.palette());
        ui_.paint(scene);
    }
    room_.take_top(ui_.small_gap);
}

void editor_tools(const View& view, Gutter& gutter, const Setup& setup) {
    const app::History& history = *view.workspace().history();
    if (setup.board->kind == BoardKind::Blocks) {
        gutter.caption("Paint with");
        gutter.brushes(*setup.board);
    } else {
        gutter.figure("Mines", with_commas(view.viewer().survey().mines));
    }
    gutter.space();
    gutter.command("Undo", "Undo", history.undo.empty() ? Emphasis::Disabled : Emphasis::Plain);
    gutter.command("Redo", "Redo", history.redo.empty() ? Emphasis::Disabled : Emphasis::Plain);
    if (view.ui.button("resize", gutter.button_line(), "Resize…"))
        view.ui.emit(app::ShowDialog{app::dialog::Form::Resize});
    gutter.command("Copy as text", "Copy as text");
    gutter.command(view.ui.in_browser ? "Download" : "Save…", "Save");
}

void block_tools(const View& view, Gutter& gutter, const Setup& setup) {
    Widgets& ui = view.ui;
    FillOptions options = setup.options;
    const Algorithm& algorithm = *setup.algorithm;
    const bool is_chain = algorithm.start == Start::Drop;
    const bool has_start = algorithm.start == Start::Cell;
    if (is_chain) {
        gutter.caption("Click to drop");
        gutter.brushes(*setup.board);
    } else {
        const Algorithm* from_a_cell = has_start ? &algorithm : &default_algorithm(BoardKind::Blocks);
        if (gutter.option("count", "Count", has_start && !options.erase, true))
            ui.emit(app::ChooseAlgorithm{from_a_cell, false});
        if (gutter.option("erase", "Erase", has_start && options.erase, true))
            ui.emit(app::ChooseAlgorithm{from_a_cell, true});
        if (gutter.option("sweep", "Sweep", !has_start, true))
            ui.emit(app::ChooseAlgorithm{&algorithm_named("sweep"), false});
        if (!has_start && gutter.option("and erase", "and erase", options.erase))
            options.erase = !options.erase;
    }
    if (options.erase || is_chain) {
        gutter.caption("Smallest group");
        options.min_group = std::max(1, options.min_group + ui.stepper("smallest", gutter.line(24),
                                                                       std::to_string(options.min_group)));
        gutter.space();
    }
    if (gutter.option("neighbours", "8 neighbours", options.neighbours == 8)) {
        options.neighbours = options.neighbours == 8 ? 4 : 8;
        options.order.reset();
    }
    if (algorithm.can_fill_empty() && gutter.option("empty", "Fill empty", options.fill_empty))
        options.fill_empty = !options.fill_empty;
    if (options != setup.options) ui.emit(app::ChangeOptions{options});
    gutter.space();
}

void game_tools(const View& view, Gutter& gutter, const GameTally& tally) {
    const std::optional<Setup>& setup = view.workspace().setup;
    const int mines = setup && setup->deal ? setup->deal->mines : view.viewer().survey().mines;
    const auto flags = view.replay().header().layer_with(LayerRole::Flags);
    const int left =
        tally.status() == GameStatus::Won ? 0 : mines - (flags ? view.replay().count_set(*flags) : 0);
    const auto seconds = static_cast<int>(view.workspace().as<app::Game>()->seconds);
    gutter.figure("Game", app::game_phase(tally));
    gutter.figure("Mines left", with_commas(left));
    gutter.figure("Cleared", fmt::format("{}%", tally.percent()));
    gutter.figure("Time", fmt::format("{}:{:02}", seconds / 60, seconds % 60));
    gutter.command("Restart", "New board or game",
                   tally.status() == GameStatus::Playing ? Emphasis::Plain : Emphasis::Primary);
    gutter.space();
}

void painting_tools(const View& view, Gutter& gutter, const app::Painting& painting) {
    const app::GridLiteral& literal = view.state.program()->board->literal;
    std::vector<BlockType> types;
    types.reserve(painting.brushes.size());
    for (const std::string& brush : painting.brushes) types.push_back({brush, literal.symbol_of(brush), ""});
    gutter.caption("Paint with");
    gutter.brushes(types, painting.brush, &BlockType::name);
    Size size = literal.cells.size();
    gutter.caption("Rows");
    size.height += view.ui.stepper("rows", gutter.line(24), std::to_string(size.height));
    gutter.caption("Columns");
    size.width += view.ui.stepper("columns", gutter.line(24), std::to_string(size.width));
    if (size != literal.cells.size()) view.ui.emit(app::ResizeBoard{size});
    gutter.space();
    gutter.command("Undo", "Undo", painting.undo.empty() ? Emphasis::Disabled : Emphasis::Plain);
    gutter.command("Redo", "Redo", painting.redo.empty() ? Emphasis::Disabled : Emphasis::Plain);
}

void fill_gutter(const View& view, Gutter& gutter) {
    if (const auto* painting = view.workspace().as<app::Painting>())
        return painting_tools(view, gutter, *painting);
    const std::optional<Setup>& setup = view.workspace().setup;
    const auto tally = game_tally(view.replay(), view.viewer().survey());
    if (view.workspace().is<app::Editing>() && setup) return editor_tools(view, gutter, *setup);
    if (view.workspace().is<app::Game>() && tally) {
        game_tools(view, gutter, *tally);
        if (view.workspace().overlays.marks) gutter.legend();
        return;
    }
    if (view.workspace().is<app::Blocks>() && setup) block_tools(view, gutter, *setup);
    gutter.legend();
    gutter.space();
    const FillMap& fills = view.viewer().survey().fills;
    const EventIndex now = view.replay().position().event;
    gutter.figure("Filled", with_commas(fills.standing(now, fills.round_at(now))));
}

}  // namespace

void board_tools(const View& view, const BoardStyle& style) {
    view.ui.column("left", view.layout.gutter, [&](Rect& room) {
        Gutter gutter(view, style, room, view.layout.gutter.height());
        fill_gutter(view, gutter);
    });
}

}  // namespace fillscope::ui
