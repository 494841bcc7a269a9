// The parts of update(): a handle() for each action, a finish() for each kind of work, and what they share.
#pragma once

#include "app/state/stage.hpp"
#include "app/update.hpp"

namespace fillscope::app {

// playback.cpp
void handle(State& state, const TakeStep& action);
void handle(State& state, const Advance& action);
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
void handle(State& state, const JumpToChange& action);

// view.cpp
void handle(State& state, const ShowTab& action);
void handle(State& state, const ShowPanel& action);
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
void handle(State& state, const ToggleTools& action);
void handle(State& state, const ShowStage& action);
void handle(State& state, const ToggleTree& action);
void handle(State& state, const MoveTreeCamera& action);
void handle(State& state, const FoldCall& action);
/// The second keeps the running call in the tree's view, and the first in every view.
void follow_the_call(State& state);
void follow_in_tree(State& state);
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
void finish(State& state, Tab tab, const work::MakeBoard& work, const Setup& made);
Setup exhibit_setup(std::size_t index);

// editor.cpp
void handle(State& state, const ToggleEditor& action);
void handle(State& state, const ChooseBrush& action);
void handle(State& state, const Paint& action);
void handle(State& state, const ResizeBoard& action);
void handle(State& state, const Undo& action);
/// Puts the tab's board on its undo list.
void remember_board(Workspace& workspace);
/// Every cell on the way, so that a fast drag leaves no gaps.
std::vector<Point> cells_of_stroke(const Paint& stroke);

// painting.cpp
void toggle_painting(State& state);
void paint_given_board(State& state, Painting& painting, const Paint& action);
void resize_given_board(State& state, Painting& painting, Size size);
void undo_painting(State& state, Painting& painting, Way way);
void find_given_board(Workspace& workspace);

// dialogs.cpp
void handle(State& state, const ShowDialog& action);
void handle(State& state, const CloseDialog& action);
void handle(State& state, const Confirm& action);
void handle(State& state, const Dismiss& action);
void handle(State& state, const CloseNotice& action);
void handle(State& state, const Report& action);
void notify(State& state, std::string_view text);

// replacing.cpp
void handle(State& state, const CloseWindow& action);
/// Goes ahead with it, or first asks about the edits that it would drop.
void offer(State& state, const Loss& loss);
void drop_edits(State& state, const dialog::Unsaved& asked);
/// Ends the tab's jobs, and leaves it with nothing.
void empty_tab(State& state, Tab tab);

// files.cpp
void handle(State& state, const AskForFile& action);
void handle(State& state, const ChooseFile& action);
void handle(State& state, const OpenFile& action);
void handle(State& state, const PasteBoard& action);
Commands handle(State& state, const CopyBoard& action);
void finish(State& state, Tab tab, const work::AskForPath& work, const work::Chosen& chosen);
void finish(State& state, Tab tab, const work::Open& work, const work::Opened& opened);
void finish(State& state, Tab tab, const work::ReadPasted& work, const Incoming& pasted);
void finish(State& state, Tab tab, const work::Write& work, const work::Written& written);

// linking.cpp
Commands handle(State& state, const CopyLink& action);
void handle(State& state, const OpenLink& action);
void finish(State& state, Tab tab, const work::ReadLink& work, const FollowedLink& followed);
/// In this tab. `rival` is the recording of the viewpoint's rival, if that has been made.
void take_viewpoint(State& state, const Viewpoint& view, const SharedRecorded& rival);

// program.cpp
void handle(State& state, const RecordAgain& action);
void handle(State& state, const FilesSeen& action);
Commands handle(State& state, const TypeLine& action);
Commands handle(State& state, const EndInput& action);
Commands handle(State& state, const StopProgram& action);
void finish(State& state, Tab tab, const work::RunProgram& work, const SharedRecorded& recorded);
void handle(State& state, const RunCode& action);
void open_program(State& state, const OpenFile& action, bool then_runs = true);
/// Reads and runs it again if a file has been saved, once no verdict is on its way.
void follow_files(State& state);
/// Shows the tab for code, with a program that has no file or document yet.
Program& begin_program(State& state, RecordRequest request);
/// Every run starts here. It does nothing for a program that is held, or that cannot run here.
void run_program(State& state);
/// For a press of Run or Judge: lets a held program go. Throws InputError if it cannot run here.
void release_program(State& state);

// typing.cpp
void handle(State& state, const PlaceCaret& action);
void handle(State& state, const StopTyping& action);
void handle(State& state, const TypeText& action);
Commands handle(State& state, const EditText& action);
void handle(State& state, const ToggleInput& action);
void handle(State& state, const SetArguments& action);

// drafting.cpp
void handle(State& state, const NewProgram& action);
void handle(State& state, const OpenExample& action);
void handle(State& state, const StartExercise& action);
void handle(State& state, const OpenDraft& action);
void handle(State& state, const DeleteDraft& action);
void handle(State& state, const CloseProgram& action);
/// Nothing if the text is no program, and "other" if it is one that cannot be run.
std::optional<std::string_view> language_of_pasted(std::string_view text);
void paste_program(State& state, const std::string& text, std::string_view language);
/// It is held, and takes the place of no draft.
void open_linked_program(State& state, const LinkedProgram& linked);
/// Keeps the program's draft in step with its editor.
void note_draft(State& state);
/// What the command line gave the program stays.
void take_up(Program& program, const Draft& draft);
/// The task with that key, or else the one whose starter's function is in `code`; or null.
SharedTask task_for(const State& state, const std::string& key, std::string_view code = "");
/// Frees that key, if a draft has it, and keeps the draft as one that is of nothing.
void set_draft_aside(State& state, const std::string& key);

// saving_code.cpp
void handle(State& state, const Save& action);
void handle(State& state, const RevertCode& action);
void finish(State& state, Tab tab, const work::ReadProgram& work, const std::optional<std::string>& bytes);
work::CodeFile code_to_save(const Program& program);
/// Completes and checks a name that the user gave.
void name_code_file(const State& state, std::filesystem::path& path, work::CodeFile& file);
void note_code_saved(State& state, const std::filesystem::path& path, const work::CodeFile& file);
std::filesystem::path absolute_path(const State& state, const std::filesystem::path& path);

// exercise.cpp
void handle(State& state, const JudgeCode& action);
void handle(State& state, const NextHint& action);
void finish(State& state, Tab tab, const work::Judge& work, const work::Judged& judged);

// predicting.cpp
void handle(State& state, const TogglePredict& action);
void handle(State& state, const GiveAnswer& action);
void handle(State& state, const AnswerByKey& action);
void handle(State& state, const Proceed& action);
/// This and begin_page follow the arrival of a new trace.
void restart_quiz(Workspace& workspace);

// teaching.cpp
void handle(State& state, const GoToPage& action);
void handle(State& state, const StartLesson& action);
void handle(State& state, const LeaveLesson& action);
void finish(State& state, Tab tab, const work::OpenPage& work, const SharedRecorded& recorded);
void turn_page(State& state, Way way);
void begin_page(State& state);
bool is_turning_page(const State& state);
/// Ticks off the page's exercise if `action` did it.
void note_exercise(State& state, const Action& action);

// game.cpp
/// Plays a move at the step shown, or queues it while another plays.
void play_move(State& state, Move move);
void play_last_move(Viewer& viewer, bool slowly);
void advance_game(State& state, double seconds);
/// The board, with its mines even if they are yet to be dealt.
std::shared_ptr<const Board> laid_board(const Setup& setup);

// recording.cpp
void record(State& state, Tab tab, const Setup& setup, Arrive arrive);
void reset_brush(Workspace& workspace, const Board& board);
/// Shows a tab, and records a fill there that owes nothing to the one before.
void start_fill(State& state, Tab tab, const Setup& setup, Arrive arrive);
void show_recorded(State& state, Tab tab, SharedRecorded recorded, Arrive arrive);
/// Records the rival, if this tab wants one and lacks it.
void start_rival(State& state);
void stop_comparing(State& state, Tab tab);
void finish(State& state, Tab tab, const work::RecordFill& work, const SharedRecorded& recorded);
void finish(State& state, Tab tab, const work::RecordRival& work, const SharedRecorded& rival);
void finish(State& state, Tab tab, const work::OpenRival& work, const SharedRecorded& rival);

// studies.cpp
/// Starts the studies that the view needs, and drops the others.
void tend_studies(State& state);
void finish(State& state, Tab tab, const work::Examine& work, const std::any& answer);

// jobs.cpp
void handle(State& state, const JobNews& action);
void handle(State& state, const JobOver& action);
void handle(State& state, const CancelJob& action);
void start(State& state, Tab tab, Work work);
void cancel(State& state, Purpose purpose, std::optional<Tab> whose = {});

}  // namespace fillscope::app
