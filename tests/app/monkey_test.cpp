// Random actions, in any order, must never break the state.
#include "driver.hpp"
#include "fillscope/scene/figure.hpp"
#include "programs.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

class Monkey {
public:
    Action next(const State& state) {
        const int kind = random_.below(100);
        if (kind < 55) return pick(shortcuts()).action;
        return kind < 90 ? looking() : changing(state);
    }

private:
    template <class Items>
    const typename Items::value_type& pick(const Items& items) {
        return items[index(static_cast<int>(items.size()))];
    }
    std::size_t index(int bound) { return static_cast<std::size_t>(random_.below(bound)); }
    Point cell() { return {random_.below(9) - 1, random_.below(9) - 1}; }
    Size size() { return {random_.below(9), random_.below(9)}; }
    bool coin() { return random_.chance(50); }

    Action looking() {
        const auto outcome = static_cast<Outcome>(index(11));
        const std::array breakpoints{Breakpoint::at_line(random_.below(30), index(3)),
                                     Breakpoint::at_depth(random_.below(9)), Breakpoint::when_called(cell()),
                                     Breakpoint::when_written(cell()), Breakpoint::on_outcome(outcome)};
        const double first = random_.below(600) - 100;
        const std::vector<Action> actions{
            Tick{0.016},
            Tick{0.3},
            Tick{4},
            Seek{static_cast<Step>(index(600))},
            ToggleBreakpoint{pick(breakpoints)},
            AdjustBreakpoint{index(4), coin(), static_cast<std::uint32_t>(index(4))},
            SelectFrame{random_.below(9)},
            Inspect{cell()},
            FilterEvents{{.outcome = outcome}},
            ShowFinding{index(2)},
            ShowListing{index(3)},
            ShowPanel{static_cast<Panel>(index(7))},
            ShowSteps{StepRange{first, first + random_.below(300)}},
            GiveAnswer{cell()},
            Proceed{coin() ? Way::Forward : Way::Backward},
            CloseNotice{},
            CancelJob{},
            TypeLine{"%s"},
            EndInput{},
            StopProgram{},
            RecordAgain{}};
        return pick(actions);
    }

    FillOptions options(const State& state) {
        FillOptions made = state.workspace().setup ? state.workspace().setup->options : FillOptions{};
        made.guards = {random_.chance(80), random_.chance(80), random_.chance(80)};
        made.erase = coin();
        made.min_group = random_.below(6);
        made.max_depth = 40;
        made.event_limit = 5000;
        made.order = block_order(8);
        made.order->resize(1 + index(8));
        return made;
    }

    Action changing(const State& state) {
        const std::array<std::string, 5> texts{"G", "GB\nG\n", "..*\n...\n", "%s##\n日本語<\n",
                                               "......\nRRRROB\n"};
        const std::vector<Action> actions{PressCell{cell()},
                                          PressCell{cell()},
                                          PressCell{cell()},
                                          PressCell{cell(), Press::Secondary},
                                          Paint{cell(), cell(), coin(), coin()},
                                          ChooseAlgorithm{&pick(algorithms()), coin()},
                                          ChangeOptions{options(state)},
                                          CompareWith{coin() ? &pick(algorithms()) : nullptr},
                                          NewBlocks{size(), random_.next(), Spread::Even},
                                          NewGame{size(), random_.below(9), random_.next()},
                                          ShowExhibit{index(9)},
                                          ChooseBrush{block_type(coin() ? "Y" : "%n")},
                                          ResizeBoard{size()},
                                          PasteBoard{pick(texts)},
                                          StartLesson{index(9)},
                                          LeaveLesson{}};
        return pick(actions);
    }

    Random random_{2026};
};

/// Empty, or what is wrong.
std::string fault_in(const State& state) {
    const Viewer* viewer = state.viewer();
    const std::optional<Quiz>& quiz = state.workspace().quiz;
    if (state.notice && (contains(state.notice->text, "optional") || contains(state.notice->text, "std::")))
        return state.notice->text;
    if (viewer == nullptr)
        return state.tab == Tab::Blocks || state.tab == Tab::Mines ? "the tab lost its board" : "";
    if (quiz && quiz->question && !quiz->judgement && viewer->replay.step() > quiz->question->step)
        return "a question was passed";
    if (viewer->selected_depth > viewer->replay.position().depth) return "the selected frame is gone";
    const Trace& trace = viewer->trace();
    if (const auto& picked = viewer->picked_frame;
        picked && trace.program()[picked->id].until <= viewer->replay.position().event)
        return "the picked frame is gone";
    if (listing_of(state) >= std::max<std::size_t>(1, trace.header().listings.size()))
        return "there is no such listing";
    if (!trace.has_board() && (state.workspace().cursor || viewer->inspected || quiz))
        return "a cell is picked on no board";
    return sentence_of(state).empty() ? "there is no sentence" : "";
}

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr int monkey_actions = 5'000;
#else
constexpr int monkey_actions = 100'000;
#endif

}  // namespace

TEST_CASE("The state survives a hundred thousand random actions", "[threads]") {
    Driver app;
    Monkey monkey;
    std::size_t shapes = 0;
    for (int turn = 0; turn < monkey_actions; ++turn) {
        const Action action = monkey.next(app.state);
        // Restart draws a fresh seed, which would make the run differ each time.
        if (!std::holds_alternative<Restart>(action)) app.act(action);
        const std::string fault = fault_in(app.state);
        if (!fault.empty()) FAIL("after action " << turn << ", of kind " << action.index() << ": " << fault);
        if (turn % 100 != 0 || app.state.viewer() == nullptr) continue;
        shapes += draw_figure(app.viewer().replay, app.viewer().survey(), {400, 300}, palette_of(app.state),
                              app.state.workspace().overlays)
                      .size();
    }
    CHECK(shapes > 0);
}

TEST_CASE("A program's trace survives random actions, with a board or without", "[threads]") {
    const Scratch scratch;
    std::vector<std::string> paths{programs::two_files(scratch)};
    for (const char* source : {programs::fibonacci, programs::endless, programs::queens, programs::one_based,
                               programs::loop, "x = 1\n", ""})
        paths.push_back(scratch.write("program" + std::to_string(paths.size()) + ".py", source));
    Monkey monkey;
    for (const std::string& path : paths) {
        Driver app;
        app.act(OpenFile{path});
        REQUIRE(app.state.viewer() != nullptr);
        for (int turn = 0; turn < monkey_actions / 40; ++turn) {
            const Action action = monkey.next(app.state);
            // Each recording starts an interpreter, so few are made.
            if (!std::holds_alternative<RecordAgain>(action) || turn % 20 == 0) app.act(action);
            app.act(ShowTab{Tab::Code});
            const std::string fault = fault_in(app.state);
            if (!fault.empty())
                FAIL(path << ", after action " << turn << ", of kind " << action.index() << ": " << fault);
            if (turn % 10 == 0)
                draw_figure(app.viewer().replay, app.viewer().survey(), {400, 300}, palette_of(app.state),
                            app.state.workspace().overlays);
        }
    }
}
