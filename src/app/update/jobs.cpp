// Starting jobs, and taking in how they end.
#include "app/update/handlers.hpp"
#include "app/words/browser.hpp"

namespace fillscope::app {
namespace {

void finish(State& state, Tab /*tab*/, const work::Remember& work, std::monostate /*result*/) {
    state.surroundings.settings = work.after;
}

void finish(State& state, Tab /*tab*/, const work::KeepDrafts& work, std::monostate /*result*/) {
    state.surroundings.drafts = work.after;
}

/// Puts right what was waiting for a job that has failed or been cancelled.
void do_without(State& state, const Job& job) {
    Workspace& workspace = state.workspace(job.tab);
    if (job.purpose() == Purpose::Write || std::holds_alternative<work::KeepDrafts>(job.work))
        state.closing = false;
    if (std::holds_alternative<work::OpenPage>(job.work)) return empty_tab(state, job.tab);
    if (std::holds_alternative<work::RecordRival>(job.work)) workspace.rival = nullptr;
    const auto* fill = std::get_if<work::RecordFill>(&job.work);
    if (fill == nullptr) return;
    if (fill->arrive == Arrive::OnPage) return empty_tab(state, job.tab);
    if (Game* game = workspace.as<Game>()) game->queued.clear();
    const Setup& shown = workspace.viewer.value().recorded->setup.value();
    if (History* history = workspace.history()) {
        if (history->unsaved && workspace.setup->board != shown.board) {
            history->redo.push_back({*workspace.setup, true});
            notify(state, "The last edit was taken back with its fill. Redo brings it again.");
        }
        // The board that stays is as saved as it was when it went into the history.
        const auto is_it_unsaved = [&](const History::Entry& entry) {
            return entry.unsaved && entry.setup.board == shown.board;
        };
        history->unsaved |= std::ranges::any_of(history->undo, is_it_unsaved) ||
                            std::ranges::any_of(history->redo, is_it_unsaved);
    }
    workspace.setup = shown;
}

void fail(State& state, const Job& job, const Failure& failure) {
    const std::string text = without_browser_folder(state, job.work, failure.text);
    do_without(state, job);
    if (const auto* examine = std::get_if<work::Examine>(&job.work))
        state.workspace(job.tab).viewer.value().studies.push_back({examine->study, {}, text});
    if (const auto* run = std::get_if<work::RunProgram>(&job.work)) {
        if (std::optional<Document>& document = state.program()->document) {
            document->tried = run->code;
            // What is typed next is the mend, and not shortcuts.
            if (state.program()->starts_over && !state.workspace(Tab::Code).is<Painting>())
                document->typing = Field::Code;
        }
        state.program()->starts_over = false;
        // It stays beside the program's name, with the last good trace still showing, until it is mended.
        state.program()->failure = text;
    } else {
        handle(state, Report{text});
    }
}

Job take(State& state, JobId id) {
    const auto found = std::ranges::find(state.jobs, id, &Job::id);
    Job job = std::move(*found);
    state.jobs.erase(found);
    return job;
}

}  // namespace

void start(State& state, Tab tab, Work work) {
    Job job{JobId{++state.jobs_started}, tab, std::move(work)};
    const Purpose purpose = job.purpose();
    if (purpose == Purpose::Record || purpose == Purpose::Compare) cancel(state, purpose, tab);
    if (purpose == Purpose::Open || purpose == Purpose::Ask) cancel(state, purpose);
    const bool is_a_new_try =
        purpose == Purpose::Record || purpose == Purpose::Open || purpose == Purpose::Write;
    if (is_a_new_try && state.notice && state.notice->is_error) state.notice.reset();
    state.jobs.push_back(std::move(job));
}

void cancel(State& state, Purpose purpose, std::optional<Tab> whose) {
    std::erase_if(state.jobs, [&](const Job& job) {
        return job.purpose() == purpose && job.tab == whose.value_or(job.tab);
    });
}

void handle(State& state, const CancelJob& action) {
    if (std::ranges::count(jobs_in_view(state), action.id, &Job::id) == 0) return;
    const bool closing = state.closing;
    do_without(state, take(state, action.id));
    state.closing = closing;
}

void handle(State& state, const JobNews& action) {
    constexpr std::size_t most_kept = 1 << 16;
    const auto job = std::ranges::find(state.jobs, action.id, &Job::id);
    if (job == state.jobs.end()) return;
    job->fraction = action.fraction;
    if (!action.console) return;
    std::string printed = (job->console ? std::move(job->console->printed) : "") + action.console->printed;
    if (printed.size() > 2 * most_kept) printed.erase(0, printed.size() - most_kept);
    job->console = action.console;
    job->console->printed = std::move(printed);
}

void handle(State& state, const JobOver& action) {
    // A job that was cancelled may have ended first.
    if (std::ranges::count(state.jobs, action.id, &Job::id) == 0) return;
    const Job job = take(state, action.id);
    if (action.failure) return fail(state, job, *action.failure);
    std::visit(
        [&]<class Kind>(const Kind& work) {
            if constexpr (std::is_same_v<typename Kind::Result, std::any>) {
                finish(state, job.tab, work, action.result);
            } else {
                finish(state, job.tab, work, std::any_cast<const typename Kind::Result&>(action.result));
            }
        },
        job.work);
}

}  // namespace fillscope::app
