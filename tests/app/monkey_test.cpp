// Random actions, in any order, must never break the state.
#include "app/monkey.hpp"
#include "app/programs.hpp"
#include "fillscope/scene/figure.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

/// Empty, or what is wrong.
std::string fault_in(const State& state) {
    const Viewer* viewer = state.viewer();
    const Quiz* quiz = state.workspace().as<Quiz>();
    if (const Document* document = state.document(); document != nullptr && document->is_edited()) {
        const auto draft = state.drafts.find(document->draft_key);
        if (draft == state.drafts.end() || draft->second.code != document->code.text())
            return "edits are in no draft";
    }
    for (const Job& job : state.jobs) {
        const bool runs = std::holds_alternative<work::RunProgram>(job.work) ||
                          std::holds_alternative<work::Judge>(job.work);
        if (runs && state.program()->is_held) return "code from a link ran unasked";
    }
    if (state.notice && contains(state.notice->text, "This link holds something")) return state.notice->text;
    if (viewer == nullptr)
        return state.tab == Tab::Blocks || state.tab == Tab::Mines ? "the tab lost its board" : "";
    if (quiz != nullptr && quiz->question && !quiz->judgement && viewer->replay.step() > quiz->question->step)
        return "a question was passed";
    if (viewer->picked_depth() > viewer->replay.position().depth) return "the selected frame is gone";
    const Trace& trace = viewer->trace();
    if (const auto& picked = viewer->picked_frame;
        picked && trace.header().has_frames &&
        trace.program()[picked->id].until <= viewer->replay.position().event)
        return "the picked frame is gone";
    if (listing_of(state) >= std::max<std::size_t>(1, trace.header().listings.size()))
        return "there is no such listing";
    if (!trace.has_board() && viewer->inspected) return "a cell is picked on no board";
    return sentence_of(state).empty() ? "there is no sentence" : "";
}

#ifdef FILLSCOPE_SANITIZED
constexpr int monkey_actions = 5'000;
#else
constexpr int monkey_actions = 100'000;
#endif

void draw_board(const State& state) {
    using enum FigurePanel;
    Progress progress;
    if (const Viewer* viewer = state.viewer()) {
        Figures(viewer->trace(),
                {{400, 300},
                 &palette_of(state),
                 state.workspace().overlays,
                 0,
                 {Board, Tree, Code, Stack, Variables}},
                progress)
            .at(viewer->replay.step());
    }
}

/// Only these may leave a board that had unsaved edits without any.
bool may_drop_edits(const State& state, const Action& action) {
    const auto* over = action.as<JobOver>();
    if (over == nullptr) return action.is<Confirm, Undo>();
    const auto job = std::ranges::find(state.jobs, over->id, &Job::id);
    return job != state.jobs.end() && job->purpose() == Purpose::Write && !over->failure;
}

}  // namespace

TEST_CASE("The state survives a hundred thousand random actions, with jobs that end in any order or fail") {
    Juggler app;
    Monkey monkey(app.host);
    Random random(1);
    int overlaps = 0;
    const auto unsaved = [&] {
        return std::ranges::count_if(app.state.workspaces, &Workspace::has_unsaved_edits);
    };
    for (int turn = 0; turn < monkey_actions; ++turn) {
        // The last fifth is in a browser, and half of that in a frame.
        if (turn >= monkey_actions * 8 / 10) move_to_browser(app.state, turn >= monkey_actions * 9 / 10);
        const int waiting = static_cast<int>(app.started.size());
        Action action = monkey.next(app.state);
        if (Monkey::may_run_program(app.state, action) && turn % 100 != 0) continue;
        if (random.chance(15 * waiting)) action = app.over(static_cast<std::size_t>(random.below(waiting)));
        if (const auto* over = action.as<JobOver>(); over != nullptr && random.chance(3))
            action = JobOver{over->id, over->result, Failure{"out of memory"}};
        const auto least_unsaved = may_drop_edits(app.state, action) ? 0 : unsaved();

        INFO("action " << turn << ", of kind " << action.kind());
        app.act(action);
        if (const std::string fault = fault_in(app.state); !fault.empty()) FAIL(fault);
        if (unsaved() < least_unsaved) FAIL("edits were dropped unasked");
        overlaps += app.state.jobs.size() > 1 ? 1 : 0;
        if (turn % 100 == 0) draw_board(app.state);
    }
    CHECK(overlaps > monkey_actions / 20);
    CHECK(app.cancelled > monkey_actions / 100);
}

TEST_CASE("The runner survives random actions while its threads overlap and are cancelled", "[threads]") {
    const Scratch scratch;
    std::vector<std::string> paths{scratch.write("board.txt", "GGB\nGBB\n"), programs::two_files(scratch)};
    for (const char* source : {programs::fibonacci, programs::endless, programs::queens, programs::one_based,
                               programs::loop, "x = 1\n", ""})
        paths.push_back(scratch.write("program" + std::to_string(paths.size()) + ".py", source));
    Monkey monkey(scratch);
    int overlaps = 0, cancelled = 0;
    for (const std::string& path : paths) {
        const Driver app;
        app.act(OpenFile{path});
        REQUIRE(app.state.viewer() != nullptr);
        const bool is_program = app.state.program() != nullptr;
        const int turns = monkey_actions / (is_program ? 40 : 4);
        for (int turn = 0; turn < turns; ++turn) {
            const Action action = monkey.next(app.state);
            if (Monkey::may_run_program(app.state, action) && turn % 40 != 0) continue;
            if (is_program && Monkey::leaves_program(action) && turn < turns - 100) continue;
            const std::vector<Job> before = app.state.jobs;
            INFO(path << ", action " << turn << ", of kind " << action.kind());
            app.runner->apply(action);
            overlaps += app.state.jobs.size() > 1 ? 1 : 0;
            for (const Job& job : before)
                cancelled += std::ranges::count(app.state.jobs, job.id, &Job::id) == 0 ? 1 : 0;
            if (is_program) app.runner->apply(ShowTab{Tab::Code});
            if (turn % 5 == 0) app.runner->poll();
            if (turn % 40 == 0) app.runner->settle();
            if (const std::string fault = app.host->logged + fault_in(app.state); !fault.empty()) FAIL(fault);
            if (turn % 20 == 0) draw_board(app.state);
        }
    }
    CHECK(overlaps > monkey_actions / 100);
    CHECK(cancelled > monkey_actions / 1000);
}
