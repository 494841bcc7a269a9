// Everything that can happen to the window, as values: what the user does, and what the runner hears.
#pragma once

#include "app/one_of.hpp"
#include "app/state/state.hpp"

namespace fillscope::app {

// clang-format off

// Moving through a trace.
struct TakeStep { Stride stride; Way way; };
/// A clicker's one button: a step, or else on to the next question or page.
struct Advance {};
struct Seek { Step step; };
struct Scrub { double share_of_trace; };
struct TogglePlay {};
struct Continue { Way way; };
struct RunToCell { Way way; };
struct JumpPhase { Way way; };
struct JumpDeepest {};
struct SetSpeed { int index; bool relative = false; };

// Debugging.
struct ToggleBreakpoint { Breakpoint breakpoint; };
struct BreakOnCurrentLine {};
struct AdjustBreakpoint { std::size_t index; bool enabled; std::uint32_t first_hit; };
/// In a program's trace every frame counts, and the top level is 0.
struct SelectFrame { std::optional<int> depth; };
struct Inspect { Point cell; };
struct FilterEvents { EventFilter filter; };
struct ShowFinding { std::size_t index; };
struct ShowListing { std::size_t index; };
struct JumpToChange { Slot slot; };

// The view.
struct ShowTab { Tab tab; };
struct ShowPanel { Panel panel; };
struct ShowDialog { dialog::Form form; };
struct CloseDialog {};
/// Says yes to the question that a dialog asks: to replace, to run, to drop edits, or to delete.
struct Confirm {};
struct Dismiss {};
struct CloseNotice {};
struct CancelJob { JobId id; };
struct CloseWindow {};
struct ToggleOverlay { bool Overlays::*overlay; };
struct PlaceBoard { Rect view; float scale; };
struct MoveCamera { Camera camera; };
struct ZoomBoard { float factor; };
struct ToggleFollow {};
struct ShowSteps { std::optional<StepRange> range; };
struct ZoomTimeline { double factor; };
struct ChangeSettings { Settings settings; };
struct ToggleTheme {};
struct ChangeScale { int percent; };
struct TogglePresenting {};
struct ToggleTools {};
struct ShowStage { Stage stage; };
struct ToggleTree {};
struct MoveTreeCamera { TreeCamera camera; };
/// With no node, the call that is running.
struct FoldCall { std::optional<NodeId> node; };

// The board.
enum class Press { Primary, Secondary, Inspect };
struct PressCell { Point cell; Press press = Press::Primary; };
struct MoveCursor { Point by; };
struct PressCursor { Press press; };
struct ChooseAlgorithm { const Algorithm* algorithm; std::optional<bool> erase; };
struct ChangeOptions { FillOptions options; };
struct CompareWith { const Algorithm* algorithm; };
struct NewBlocks { Size size; std::optional<Seed> seed; Spread spread; };
struct NewGame { Size size; int mines; std::optional<Seed> seed; };
struct Restart {};
struct ReplayMove {};
struct ShowExhibit { std::size_t index; };

// Editing a board.
struct ToggleEditor {};
struct ChooseBrush { BlockType type; };
struct Paint { Point from; Point to; bool clears; bool begins_stroke; };
struct ResizeBoard { Size size; };
struct Undo { Way way; };
struct CopyBoard {};
/// Or a program, if that is what the text is.
struct PasteBoard { std::string text; };

// Writing code.
struct NewProgram {};
struct OpenExample { std::size_t index; };
struct OpenDraft { std::string key; };
struct DeleteDraft { std::string key; };
struct CloseProgram {};
/// It gives that field the keyboard.
struct PlaceCaret { Field field; std::size_t at; bool selects = false; };
struct TypeText { std::string text; };
struct EditText { TextCommand command; bool selects = false; };
struct StopTyping {};
struct ToggleInput {};
struct SetArguments { std::string text; };
struct RunCode {};
/// The code if there is an editor, and otherwise the board.
struct Save {};
struct RevertCode {};
struct StartExercise { SharedTask task; };
struct JudgeCode {};
struct NextHint {};

// Files and programs.
/// `with_panes` puts the code, the stack and the variables in an export.
struct AskForFile { FilePurpose purpose; std::string suggested_name; bool with_panes = false; };
struct ChooseFile { std::filesystem::path path; };
/// A program that the user did not pick by name is not run until they agree.
struct OpenFile { std::filesystem::path path; bool picked = true; std::optional<Step> step; RecordRequest how; };
struct RecordAgain { std::string call; Corrections corrections; bool at_once = true; };
struct TypeLine { std::string line; };
struct EndInput {};
struct StopProgram {};
struct Report { std::string error; };

// Links.
/// A whole address, or only its fragment with the #.
struct OpenLink { std::string text; };
struct CopyLink {};

// Questions and lessons.
struct TogglePredict {};
struct GiveAnswer { Answer answer; };
struct AnswerByKey { int digit; };
struct Proceed { Way way = Way::Forward; };
struct StartLesson { std::size_t index; };
struct GoToPage { std::size_t index; };
struct LeaveLesson {};

// From the runner.
struct Tick { double seconds; };
/// The console has only what was printed since the last news.
struct JobNews { JobId id; double fraction; std::optional<Console> console; };
/// `result` is the Result of its kind of work, unless it failed.
struct JobOver { JobId id; std::any result; std::optional<Failure> failure; };
struct FilesSeen { SavedTimes times; };

struct Action : OneOf<
    TakeStep, Advance, Seek, Scrub, TogglePlay, Continue, RunToCell, JumpPhase, JumpDeepest, SetSpeed,
    ToggleBreakpoint, BreakOnCurrentLine, AdjustBreakpoint, SelectFrame, Inspect, FilterEvents, ShowFinding,
    ShowListing, JumpToChange,
    ShowTab, ShowPanel, ShowDialog, CloseDialog, Confirm, Dismiss, CloseNotice, CancelJob, CloseWindow,
    ToggleOverlay, PlaceBoard, MoveCamera, ZoomBoard, ToggleFollow,
    ShowSteps, ZoomTimeline, ChangeSettings, ToggleTheme, ChangeScale, TogglePresenting,
    ToggleTools, ShowStage, ToggleTree, MoveTreeCamera, FoldCall,
    PressCell, MoveCursor, PressCursor, ChooseAlgorithm, ChangeOptions, CompareWith, NewBlocks, NewGame,
    Restart, ReplayMove, ShowExhibit,
    ToggleEditor, ChooseBrush, Paint, ResizeBoard, Undo, CopyBoard, PasteBoard,
    NewProgram, OpenExample, OpenDraft, DeleteDraft, CloseProgram, PlaceCaret, TypeText, EditText, StopTyping,
    ToggleInput, SetArguments, RunCode, Save, RevertCode, StartExercise, JudgeCode, NextHint,
    AskForFile, ChooseFile, OpenFile, RecordAgain, TypeLine, EndInput, StopProgram, Report,
    OpenLink, CopyLink,
    TogglePredict, GiveAnswer, AnswerByKey, Proceed, StartLesson, GoToPage, LeaveLesson,
    Tick, JobNews, JobOver, FilesSeen> {
    using OneOf::OneOf;
};

// clang-format on

}  // namespace fillscope::app
