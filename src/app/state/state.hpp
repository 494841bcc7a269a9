// Everything that the window shows, as a value: it owns no thread, file or process, and can be copied.
#pragma once

#include "app/state/dawn.hpp"
#include "app/state/workspace.hpp"

namespace fillscope::app {

/// Steps a second; the last is instant.
inline constexpr std::array<double, 13> speeds{1, 2, 4, 8, 15, 30, 60, 250, 1e3, 1e4, 1e5, 1e6, 1e12};

// clang-format off
namespace dialog {
enum class Form { Help, Settings, NewBoard, Resize };
/// With `write`, it asks where to put that, and otherwise what to open.
struct File { FilePurpose purpose; Tab tab; std::optional<work::Write> write; };
struct Replace { File file; };
struct Run { std::filesystem::path program; };
struct Unsaved { Tab tab; Loss loss; };
/// Save found that another program has saved the file.
struct Changed { std::filesystem::path program; };
struct Delete { std::string draft_key; };
}  // namespace dialog
// clang-format on

using Dialog = std::variant<dialog::Form, dialog::File, dialog::Replace, dialog::Run, dialog::Unsaved,
                            dialog::Changed, dialog::Delete>;

struct Notice {
    std::string text;
    bool is_error = false;
    double seconds_left = 0;  ///< An error stays until it is dismissed.
};

/// What the host tells the window as it starts.
struct Surroundings {
    Settings settings;
    Drafts drafts;
    std::string trouble;  ///< With either.
    std::filesystem::path
        rescued;  ///< The last board that a window kept as it was ended, if it is still there.
    Seed seed = 0;
    bool has_file_dialog = false;
    /// Where a typed path starts from, without and with "~/".
    std::filesystem::path folder, home;
    /// A browser keeps some keys, downloads what is saved, and has no compilers.
    bool in_browser = false;
    /// Only the picture and its controls are shown, for a frame in another page.
    bool is_compact = false;
    /// The page's address without query or fragment. Empty on the desktop.
    std::string site;
};

struct State {
    Tab tab = Tab::Blocks;
    std::array<Workspace, 4> workspaces{{{Blocks{}}, {Game{}}}};
    std::vector<Lesson> lessons;
    /// Their titles. No link can name these.
    std::set<std::string> lessons_from_files;

    Settings settings;
    Drafts drafts;
    std::size_t speed = 3;
    bool presenting = false, has_presented = false;
    EventFilter event_filter{.kinds = {EventKind::Call, EventKind::Return, EventKind::Write, EventKind::Push,
                                       EventKind::Pop, EventKind::Enter, EventKind::Leave}};
    Dawn dawn;
    /// Where the board is drawn, for zooming and following.
    Rect board_view{0, 0, 500, 500};
    float scale = 1;

    std::optional<Dialog> dialog;
    std::optional<Notice> notice;
    /// Oldest first. To add one starts it, and to remove one cancels it.
    std::vector<Job> jobs;
    std::uint64_t jobs_started = 0;
    /// Its settings and drafts are those that the host last kept. A write that fails is not tried again until
    /// they change.
    Surroundings surroundings;
    Settings settings_last_tried;
    Drafts drafts_last_tried;
    Random seeds{0};
    /// The window goes as soon as its files are written.
    bool closing = false;

    Workspace& workspace(Tab which) { return workspaces[static_cast<std::size_t>(which)]; }
    const Workspace& workspace(Tab which) const { return workspaces[static_cast<std::size_t>(which)]; }
    Workspace& workspace() { return workspace(tab); }
    const Workspace& workspace() const { return workspace(tab); }
    /// Null where the tab shows no trace.
    Viewer* viewer() { return workspace().viewer ? &*workspace().viewer : nullptr; }
    const Viewer* viewer() const { return workspace().viewer ? &*workspace().viewer : nullptr; }
    /// Null if there is none. It is watched whichever tab is showing.
    Program* program() { return workspace(Tab::Code).as<Program>(); }
    const Program* program() const { return workspace(Tab::Code).as<Program>(); }
    /// Null unless this tab has an editor.
    const Document* document() const;
    Document* document() { return const_cast<Document*>(std::as_const(*this).document()); }

    /// Null unless the dialog is of that type.
    template <class Kind>
    const Kind* dialog_as() const {
        return dialog ? std::get_if<Kind>(&*dialog) : nullptr;
    }
    /// The newest job with that purpose, of one tab or of any.
    const Job* job(Purpose purpose, std::optional<Tab> whose = {}) const;
};

/// What a question keeps off the screen, lest it give the answer away.
struct Visibility {
    bool future = true;    ///< The chart, the totals, the findings, and all else that speaks of later steps.
    bool way_back = true;  ///< The stack's path on the board, and the line that the caller waits on.
    bool stack = true;     ///< The list of frames or of pending cells.
};

Visibility visibility_of(const State& state);
/// The question that is waiting for its answer at this step, if any.
const Question* open_question(const State& state);
/// The page of the lesson under way, if its tab is showing.
const Page* page_of(const State& state);

const Palette& palette_of(const State& state);
/// Which of the trace's listings is shown: a language, or one of a program's files.
std::size_t listing_of(const State& state);
BoardGeometry geometry_of(const State& state);
/// Whether there is a second trace beside this one, or one on its way.
bool is_comparing(const State& state);

/// Whether this tab shows anything that a link could hold.
bool can_be_linked(const State& state);

/// Whether this tab's trace, or its rival, is on its way.
bool is_recording(const State& state);
/// The jobs whose progress is shown, oldest first. A program at its console is not one.
std::vector<const Job*> jobs_in_view(const State& state);
/// Null unless this tab's program is waiting, or has waited and still runs.
const Console* console_of(const State& state);
bool timer_runs(const State& state);
bool has_closed(const State& state);

/// Whether frames must keep coming although the user does nothing.
bool is_moving(const State& state);
/// If nothing moves, how soon the state needs another Tick; nothing if it needs none.
std::optional<double> seconds_to_next_tick(const State& state);

}  // namespace fillscope::app
