// Everything that the window shows. Panels read it, and only update() changes it.
#pragma once

#include <deque>
#include <functional>

#include "app/settings.hpp"
#include "app/viewer.hpp"
#include "fillscope/capture/run/request.hpp"
#include "fillscope/lessons/lesson.hpp"
#include "fillscope/scene/icicle.hpp"

namespace fillscope::app {

enum class Tab { Blocks, Mines, Code, Lessons };
enum class Panel { Stack, Events, Cell, Breakpoints, Findings, Totals, Output };
enum class Dialog { None, Help, Settings, NewBoard, Resize, ChooseFile, ConfirmRun };
enum class FilePurpose { Open, Compare, SaveBoard, Export };

/// Steps a second; the last is instant.
inline constexpr std::array<double, 13> speeds{1, 2, 4, 8, 15, 30, 60, 250, 1e3, 1e4, 1e5, 1e6, 1e12};

/// Questions on a trace. While one is unanswered, no step past it can be seen.
struct Quiz {
    std::optional<Question> question;
    std::optional<Judgement> judgement;
    Score score;
};

struct Editor {
    bool active = false;
    Block brush = 1;
    bool stroke_remembered = false;
    std::deque<Setup> undo;
    std::vector<Setup> redo;
};

/// What one tab holds.
struct Workspace {
    /// The built-in fill that is shown, or being recorded. A user's program has none.
    std::optional<Setup> setup;
    std::unique_ptr<Viewer> viewer;
    const Algorithm* rival = nullptr;
    std::optional<Quiz> quiz;
    Editor editor;

    Overlays overlays;
    Camera camera;
    bool follow = true;
    std::optional<StepRange> range;
    std::optional<Point> cursor;
    Panel panel = Panel::Stack;
};

struct Game {
    double seconds = 0;
    std::deque<Move> queued;
};

struct LessonRun {
    std::size_t lesson = 0;
    std::size_t page = 0;
    bool exercise_done = false;
    /// By page: whether the first answer was right.
    std::map<std::size_t, bool> answers;
    bool finished = false;

    Score score() const;
};

struct Notice {
    std::string text;
    bool is_error = false;
    double seconds_left = 0;  ///< An error stays until it is dismissed.
};

struct FileRequest {
    FilePurpose purpose = FilePurpose::Open;
    /// The name to suggest; or, for Dialog::ConfirmRun, the program.
    std::filesystem::path path;
};

/// The sky and the text on it, on their way from one stage of the dawn to another.
struct Dawn {
    std::array<Colour, 3> sky_from{};
    Ink ink_from;
    const Sky* target = nullptr;
    double seconds = 0;

    std::array<Colour, 3> sky() const;
    Ink ink() const;
    bool moving() const { return target != nullptr && seconds < 1; }
};

struct State;
/// What a finished job does to the state.
using Effect = std::function<void(State&)>;

struct Job {
    std::string title;
    Task<Effect> task;
    double seconds = 0;
};

/// A program that has waited for someone, as the window last saw it.
struct Console {
    std::string printed;
    bool takes_input = false;
    bool is_running = false;
    bool was_interrupted = false;

    friend bool operator==(const Console&, const Console&) = default;
};

struct Program {
    RecordRequest request;
    /// Where its first trace opens, if the user said.
    std::optional<Step> first_step;
    /// The call that was made up for a file that only defines things.
    std::string sample_call;
    std::filesystem::file_time_type saved;
    /// Why the last run gave no trace.
    std::string failure;
    /// A job of its own, so that work in another tab does not end a game.
    Job run;
    std::optional<Console> console;

    const std::string& call() const { return request.call.empty() ? sample_call : request.call; }
};

struct State {
    Tab tab = Tab::Blocks;
    std::array<Workspace, 4> workspaces;
    Game game;
    std::optional<Program> program;
    std::vector<Lesson> lessons;
    std::optional<LessonRun> lesson_run;

    Settings settings;
    std::size_t speed = 3;
    bool presenting = false;
    EventFilter event_filter{.kinds = {EventKind::Call, EventKind::Return, EventKind::Write, EventKind::Push,
                                       EventKind::Pop, EventKind::Enter, EventKind::Leave}};
    Dawn dawn;
    /// Where the board is drawn, for zooming and following.
    Rect board_view{0, 0, 500, 500};
    float scale = 1;

    Dialog dialog = Dialog::None;
    FileRequest file_request;
    std::optional<Notice> notice;
    Job job;
    /// Text for the window to put on the clipboard.
    std::optional<std::string> copied;

    Workspace& workspace(Tab which) { return workspaces[static_cast<std::size_t>(which)]; }
    Workspace& workspace() { return workspace(tab); }
    const Workspace& workspace() const { return workspaces[static_cast<std::size_t>(tab)]; }
    /// Null where the tab shows no trace.
    Viewer* viewer() { return workspace().viewer.get(); }
    const Viewer* viewer() const { return workspace().viewer.get(); }
};

/// The opening example on the first tab, and a new game on the second.
State opening_state(const Settings& settings, Seed game_seed);

const Palette& palette_of(const State& state);
/// Which of the trace's listings is shown: a language, or one of a program's files.
std::size_t listing_of(const State& state);
BoardGeometry geometry_of(const State& state);
/// The job whose progress is shown, and which Cancel ends. A program at its console is not one.
const Job* job_in_view(const State& state);
/// Null unless this tab's program is waiting, or has waited and still runs.
const Console* console_of(const State& state);
/// The page of the lesson under way, if its tab is showing.
const Page* page_of(const State& state);
/// The question that is waiting for its answer at this step, if any.
const Question* open_question(const State& state);
/// Whether what is still to come must stay off the screen.
bool hides_future(const State& state);
/// The line under the board.
std::string sentence_of(const State& state);
/// What the board's legend calls the game: "Start", "Playing", "Won" or "Lost".
std::string_view game_phase(const GameTally& tally);

/// Whether frames must keep coming although the user does nothing.
bool is_moving(const State& state);
/// If nothing moves, how soon the state needs another Tick; nothing if it needs none.
std::optional<double> seconds_to_next_tick(const State& state);

}  // namespace fillscope::app
