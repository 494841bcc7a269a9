// The parts of update(): one handler for each action, and what the handlers share.
#pragma once

#include "app/actions.hpp"

namespace fillscope::app {

/// Where a viewer stands when a new trace takes the place of its old one.
enum class Arrive { AtStart, Playing, AtEnd, AsBefore, InLastMove };

// playback.cpp
void handle(State& state, const TakeStep& action);
void handle(State& state, const Seek& action);
void handle(State& state, const Scrub& action);
void handle(State& state, const TogglePlay& action);
void handle(State& state, const Continue& action);
void handle(State& state, const RunToCell& action);
void handle(State& state, const JumpPhase& action);
void handle(State& state, const JumpDeepest& action);
void handle(State& state, const SetSpeed& action);
/// Stops playing and goes there, but not past an unanswered question.
void go_to(State& state, Step step);
void advance_playback(State& state, double seconds);

// debugging.cpp
void handle(State& state, const ToggleBreakpoint& action);
void handle(State& state, const BreakOnCurrentLine& action);
void handle(State& state, const AdjustBreakpoint& action);
void handle(State& state, const SelectFrame& action);
void handle(State& state, const Inspect& action);
void handle(State& state, const FilterEvents& action);
void handle(State& state, const ShowFinding& action);
void handle(State& state, const ShowListing& action);
/// Starts whatever the open panel needs worked out.
void prepare_panel(State& state);

// view.cpp
void handle(State& state, const ShowTab& action);
void handle(State& state, const ShowPanel& action);
void handle(State& state, const ShowDialog& action);
void handle(State& state, const Dismiss& action);
void handle(State& state, const CloseNotice& action);
void handle(State& state, const CancelJob& action);
void handle(State& state, const ToggleOverlay& action);
void handle(State& state, const PlaceBoard& action);
void handle(State& state, const MoveCamera& action);
void handle(State& state, const ZoomBoard& action);
void handle(State& state, const ToggleFollow& action);
void handle(State& state, const ShowSteps& action);
void handle(State& state, const ZoomTimeline& action);
void handle(State& state, const ChangeSettings& action);
void handle(State& state, const ToggleTheme& action);
void handle(State& state, const ChangeScale& action);
void handle(State& state, const TogglePresenting& action);
void follow_the_call(State& state);
void advance_dawn(State& state, double seconds);

// board.cpp
void handle(State& state, const PressCell& action);
void handle(State& state, const MoveCursor& action);
void handle(State& state, const PressCursor& action);
void handle(State& state, const ChooseAlgorithm& action);
void handle(State& state, const ChangeOptions& action);
void handle(State& state, const CompareWith& action);
void handle(State& state, const NewBlocks& action);
void handle(State& state, const NewGame& action);
void handle(State& state, const Restart& action);
void handle(State& state, const ReplayMove& action);
void handle(State& state, const ShowExhibit& action);
/// Shows a tab, and records a fill there that owes nothing to the one before.
void start_fill(State& state, Tab tab, const Setup& setup, Arrive arrive, const Effect& then = {});

// editor.cpp
void handle(State& state, const ToggleEditor& action);
void handle(State& state, const ChooseBrush& action);
void handle(State& state, const Paint& action);
void handle(State& state, const ResizeBoard& action);
void handle(State& state, const Undo& action);
void handle(State& state, const CopyBoard& action);
void handle(State& state, const PasteBoard& action);
/// Puts the tab's board on its undo list.
void remember_board(Workspace& workspace);

// files.cpp
void handle(State& state, const AskForFile& action);
void handle(State& state, const ChooseFile& action);
void handle(State& state, const OpenFile& action);
void handle(State& state, const Report& action);

// program.cpp
void handle(State& state, const RecordAgain& action);
void handle(State& state, const TypeLine& action);
void handle(State& state, const EndInput& action);
void handle(State& state, const StopProgram& action);
void open_program(State& state, const OpenFile& action);
/// Takes in what the program has printed, or its trace, and runs it again if it was saved.
void follow_program(State& state, double seconds);

// teaching.cpp
void handle(State& state, const TogglePredict& action);
void handle(State& state, const GiveAnswer& action);
void handle(State& state, const Proceed& action);
void handle(State& state, const StartLesson& action);
void handle(State& state, const LeaveLesson& action);
/// After a new trace arrives, asks about that one.
void restart_quiz(State& state, Tab tab);
/// Ticks off the page's exercise if `action` did it.
void note_exercise(State& state, const Action& action);

// game.cpp
/// Plays a move at the step shown, or queues it while another plays.
void play_move(State& state, Move move);
void play_last_move(Viewer& viewer, bool slowly);
bool timer_runs(const State& state);
void advance_game(State& state, double seconds);

// recording.cpp
/// Records `setup` for a tab in the background, and then runs `then`.
void record(State& state, Tab tab, const Setup& setup, Arrive arrive, const Effect& then = {});
void show_recorded(State& state, Tab tab, SharedRecorded recorded, Arrive arrive);
/// Takes the place of any job under way.
void start_job(State& state, std::string title, std::function<Effect(Progress&)> work);
void finish_job(State& state);
/// If the job is over, empties it and applies its effect or reports its failure.
bool take_result(State& state, Job& job);
void cancel_job(State& state);
void notify(State& state, std::string_view text);

}  // namespace fillscope::app
