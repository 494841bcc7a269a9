// Whatever takes a tab's place, or closes the window, comes through here, so that no edits go unasked.
#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

Tab tab_for(const Incoming& incoming) {
    const auto* recorded = std::get_if<SharedRecorded>(&incoming.what);
    const std::optional<Setup> setup =
        recorded != nullptr ? (*recorded)->setup : std::get<Setup>(incoming.what);
    if (!setup || (recorded != nullptr && setup->algorithm->name != (*recorded)->trace.header().algorithm))
        return Tab::Code;
    return setup->board->kind == BoardKind::Mines ? Tab::Mines : Tab::Blocks;
}

void take_in(State& state, const Incoming& incoming) {
    state.tab = tab_for(incoming);
    Workspace& workspace = state.workspace();
    remember_board(workspace);
    if (History* history = workspace.history()) history->unsaved = false;
    if (Game* game = workspace.as<Game>()) *game = {std::move(game->history)};
    if (const auto* setup = std::get_if<Setup>(&incoming.what)) {
        start_fill(state, state.tab, *setup, Arrive::AtStart);
    } else {
        if (workspace.is<Program>()) empty_tab(state, state.tab);
        workspace.rival = nullptr;
        // A question would hide the link's step, and the editor its sentence.
        if (incoming.view) workspace.mode = {};
        show_recorded(state, state.tab, std::get<SharedRecorded>(incoming.what), Arrive::AtStart);
        if (workspace.setup) reset_brush(workspace, *workspace.setup->board);
        if (incoming.step) go_to(state, *incoming.step);
        if (incoming.view) take_viewpoint(state, *incoming.view, incoming.rival);
    }
    if (!incoming.note.empty()) notify(state, incoming.note);
}

/// Asks about the first of those tabs that has unsaved edits, and says whether there was one.
bool ask_about(State& state, std::span<const Tab> tabs, const Loss& loss) {
    const auto edited = std::ranges::find_if(tabs, [&](Tab tab) {
        // Code is lost only if its draft could not be written, and the window is closing.
        return tab == Tab::Code ? std::holds_alternative<Closing>(loss) && has_unkept_drafts(state)
                                : state.workspace(tab).has_unsaved_edits();
    });
    if (edited == tabs.end()) return false;
    state.tab = *edited;
    state.dialog = dialog::Unsaved{*edited, loss};
    return true;
}

}  // namespace

void offer(State& state, const Loss& loss) {
    if (const auto* incoming = std::get_if<Incoming>(&loss)) {
        cancel(state, Purpose::Open);
        if (!ask_about(state, std::array{tab_for(*incoming)}, loss)) take_in(state, *incoming);
        return;
    }
    std::vector<Tab> tabs{Tab::Blocks, Tab::Mines, Tab::Code};
    for (const Tab given_up : std::get<Closing>(loss).given_up) std::erase(tabs, given_up);
    state.closing = !ask_about(state, tabs, loss);
    if (state.closing && state.job(Purpose::Write) != nullptr)
        notify(state, "The window will close when its file is written. Esc keeps it open.");
}

void drop_edits(State& state, const dialog::Unsaved& asked) {
    if (const auto* incoming = std::get_if<Incoming>(&asked.loss)) return take_in(state, *incoming);
    Closing closing = std::get<Closing>(asked.loss);
    closing.given_up.push_back(asked.tab);
    offer(state, closing);
}

void handle(State& state, const CloseWindow& /*action*/) {
    state.dialog.reset();
    cancel(state, Purpose::Open);
    offer(state, Closing{});
}

void empty_tab(State& state, Tab tab) {
    for (const Purpose purpose : {Purpose::Record, Purpose::Compare, Purpose::Examine})
        cancel(state, purpose, tab);
    state.workspace(tab) = {};
}

}  // namespace fillscope::app
