// Any action at any time, whether it makes sense or not.
#pragma once

#include "app/browser.hpp"
#include "fillscope/judging/task_file.hpp"

namespace fillscope::app {

class Monkey {
public:
    /// Its files go in `scratch`.
    explicit Monkey(const test::Scratch& scratch) : scratch_(scratch) {}

    Action next(const State& state) {
        if (state.dialog && random_.chance(70)) return answering();
        const int kind = random_.below(100);
        if (kind == 0) return linking(state);
        if (kind < 55) return pick(shortcuts()).action;
        return kind < 84 ? looking(state) : kind < 90 ? writing(state) : changing(state);
    }

    /// Each run starts an interpreter, so a test lets few of these through.
    static bool may_run_program(const State& state, const Action& action) {
        if (action.is<OpenExample, OpenDraft>()) return true;
        if (state.program() == nullptr) return false;
        return action.is<RecordAgain, RunCode, JudgeCode, NextHint, RevertCode, Save>() ||
               (state.workspace().is<Painting>() &&
                action.is<Paint, PressCell, PressCursor, ResizeBoard, Undo>());
    }
    static bool leaves_program(const Action& action) {
        return action.is<NewProgram, OpenExample, OpenDraft, StartExercise, CloseProgram, OpenLink>();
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

    /// A link to something that was shown earlier, whole or cut short.
    Action linking(const State& state) {
        if (std::string link = test::copied_link(state); !link.empty()) links_.push_back(std::move(link));
        const std::string& link = pick(links_);
        return OpenLink{random_.chance(80) ? link : link.substr(0, index(200))};
    }

    Action answering() {
        const std::array names{"board.txt", "trace.fill", "calls.dot", "gone/board.txt", "mine.py"};
        const std::vector<Action> actions{Confirm{},
                                          Confirm{},
                                          CloseDialog{},
                                          ChooseFile{scratch_.path(pick(names))},
                                          ChooseFile{scratch_.path(pick(names))},
                                          AskForFile{FilePurpose::SaveBoard, ""}};
        return pick(actions);
    }

    Action looking(const State& state) {
        const auto outcome = static_cast<Outcome>(index(11));
        const std::array breakpoints{Breakpoint::at_line(random_.below(30), index(3)),
                                     Breakpoint::at_depth(random_.below(9)),
                                     Breakpoint::when_called(cell()),
                                     Breakpoint::when_written(cell()),
                                     Breakpoint::on_outcome(outcome),
                                     Breakpoint::on_change({"fib", "left"})};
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
            ShowPanel{static_cast<Panel>(index(8))},
            ShowStage{static_cast<Stage>(index(4))},
            FoldCall{static_cast<NodeId>(index(12))},
            MoveTreeCamera{{random_.below(30) / 10.0, first, first / 10}},
            JumpToChange{{coin(), static_cast<std::uint32_t>(index(4)),
                          Datum::of_text(static_cast<std::uint32_t>(index(4)))}},
            GoToPage{index(7)},
            ShowSteps{StepRange{first, first + random_.below(300)}},
            GiveAnswer{cell()},
            AnswerByKey{1 + static_cast<int>(index(9))},
            Proceed{coin() ? Way::Forward : Way::Backward},
            CloseNotice{},
            CancelJob{JobId{state.jobs_started - index(3)}},
            TypeLine{"%s"},
            EndInput{},
            StopProgram{},
            RecordAgain{}};
        return pick(actions);
    }

    Action writing(const State& state) {
        // None of these can make a program that waits, or that never ends.
        const std::array<std::string, 5> texts{"#", " ", "語", "\r\n%s\t", "x = [[1, 0]]"};
        const std::string draft = state.drafts.empty() ? "" : state.drafts.begin()->first;
        const std::vector<Action> actions{
            PlaceCaret{coin() ? Field::Code : Field::Input, index(200), coin()},
            PlaceCaret{Field::Code, index(200), coin()},
            TypeText{pick(texts)},
            TypeText{pick(texts)},
            EditText{static_cast<TextCommand>(index(21)), coin()},
            EditText{static_cast<TextCommand>(index(21)), coin()},
            StopTyping{},
            ToggleInput{},
            SetArguments{pick(texts)},
            RevertCode{},
            NextHint{},
            NewProgram{},
            OpenExample{index(9)},
            OpenDraft{draft},
            DeleteDraft{draft},
            CloseProgram{},
            StartExercise{std::make_shared<const tasks::Task>(judging::task_named("group"))}};
        return pick(actions);
    }

    FillOptions options(const State& state) {
        FillOptions made = state.workspace().setup ? state.workspace().setup->options : FillOptions{};
        made.guards = {random_.chance(80), random_.chance(80), random_.chance(80)};
        made.erase = coin();
        made.fill_empty = random_.chance(20);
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
                                          StartLesson{index(12)},
                                          LeaveLesson{},
                                          AskForFile{FilePurpose::Compare, ""},
                                          CloseWindow{}};
        return pick(actions);
    }

    const test::Scratch& scratch_;
    Random random_{2026};
    std::vector<std::string> links_{"#v2.newer"};
};

}  // namespace fillscope::app
