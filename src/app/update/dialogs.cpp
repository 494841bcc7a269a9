// Opening and answering dialogs, and notices.
#include "app/update/handlers.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {

void handle(State& state, const ShowDialog& action) {
    const bool needs_own_board = action.form == dialog::Form::NewBoard || action.form == dialog::Form::Resize;
    if (needs_own_board && state.workspace().history() == nullptr) return;
    const dialog::Form* shown = state.dialog_as<dialog::Form>();
    state.dialog =
        shown != nullptr && *shown == action.form ? std::nullopt : std::optional<Dialog>(action.form);
}

void handle(State& state, const CloseDialog& /*action*/) {
    // To keep a file is to ask for another name.
    const auto* replace = state.dialog_as<dialog::Replace>();
    state.dialog = replace != nullptr ? std::optional<Dialog>(replace->file) : std::nullopt;
}

void handle(State& state, const Confirm& /*action*/) {
    if (!state.dialog) return;
    const Dialog asked = *state.dialog;
    if (const auto* run = std::get_if<dialog::Run>(&asked)) {
        handle(state, OpenFile{run->program});
    } else if (const auto* unsaved = std::get_if<dialog::Unsaved>(&asked)) {
        state.dialog.reset();
        drop_edits(state, *unsaved);
    } else if (const auto* deleted = std::get_if<dialog::Delete>(&asked)) {
        state.dialog.reset();
        state.drafts.erase(deleted->draft_key);
    } else if (const auto* replace = std::get_if<dialog::Replace>(&asked)) {
        state.dialog.reset();
        work::Write write = replace->file.write.value();
        write.may_replace = true;
        start(state, replace->file.tab, write);
    }
}

/// Closes the topmost thing that can be closed. A file that is being written takes a press of Cancel.
void handle(State& state, const Dismiss& /*action*/) {
    Workspace& workspace = state.workspace();
    std::vector<const Job*> jobs = jobs_in_view(state);
    // In the editor, a recording holds the last stroke.
    std::erase_if(jobs, [&](const Job* job) {
        return job->purpose() == Purpose::Write ||
               (job->purpose() == Purpose::Record && workspace.is_painting());
    });
    if (state.notice && state.notice->is_error) {
        state.notice.reset();
    } else if (state.dialog) {
        handle(state, CloseDialog{});
    } else if (state.closing) {
        state.closing = false;
    } else if (state.document() != nullptr && state.document()->typing) {
        handle(state, StopTyping{});
    } else if (!jobs.empty()) {
        handle(state, CancelJob{jobs.back()->id});
    } else if (state.presenting) {
        state.presenting = false;
    } else if (workspace.is<Editing>()) {
        workspace.mode = {};
    } else if (workspace.is<Painting>()) {
        toggle_painting(state);
    } else {
        state.notice.reset();
        workspace.cursor.reset();
        if (!workspace.viewer) return;
        workspace.viewer->forget_picked_frame();
        workspace.viewer->inspected.reset();
        workspace.viewer->shown_finding.reset();
    }
}

void handle(State& state, const CloseNotice& /*action*/) {
    state.notice.reset();
}

void handle(State& state, const Report& action) {
    state.notice = Notice{printable(action.error), true};
}

void notify(State& state, std::string_view text) {
    const double seconds_to_read = 3 + static_cast<double>(text.size()) / 25;
    state.notice = Notice{printable(text), false, seconds_to_read};
}

}  // namespace fillscope::app
