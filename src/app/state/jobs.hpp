// Work that is slow, or that reaches outside the window. Each kind says what it needs and what it gives;
// runner/perform.cpp does it, and its finish() in update/ takes in the result.
#pragma once

#include <any>

#include "app/state/link.hpp"
#include "app/state/program.hpp"
#include "app/state/recorded.hpp"
#include "app/state/settings.hpp"
#include "fillscope/board/generate.hpp"
#include "fillscope/export/export.hpp"
#include "fillscope/lessons/lesson.hpp"

namespace fillscope::app {

enum class Tab { Blocks, Mines, Code, Lessons };
enum class FilePurpose { Open, Compare, SaveBoard, SaveCode, Export };

/// Where a viewer stands when a new trace takes the place of its old one.
enum class Arrive { AtStart, Playing, AtEnd, AsBefore, InLastMove, OnPage };

/// A board or a trace that is to take a tab's place.
struct Incoming {
    std::variant<Setup, SharedRecorded> what;
    std::string note;
    std::optional<Step> step;
    /// A link's, with the recording of its rival.
    std::optional<Viewpoint> view;
    SharedRecorded rival;
};
struct Closing {
    std::vector<Tab> given_up;  ///< Whose edits may go.
};
/// What would drop unsaved edits, and so waits for the user's word.
using Loss = std::variant<Incoming, Closing>;

/// A new job for Record or Compare ends the last in its tab, and one for Open or Ask the last anywhere. The
/// others end no job.
enum class Purpose { Record, Compare, Open, Ask, Write, Remember, Examine };

namespace work {

template <Purpose its_purpose, class ItsResult>
struct For {
    static constexpr Purpose purpose = its_purpose;
    using Result = ItsResult;
};

using Opened = std::variant<Incoming, Lesson>;
/// Neither a path nor `cancelled` means that the dialog could not be shown.
struct Chosen {
    std::filesystem::path path;
    bool cancelled = false;
};
/// A sentence on what was written; nothing if a file is in the way.
using Written = std::optional<std::string>;
struct Judged {
    std::shared_ptr<const judging::Verdict> verdict;
    SharedRecorded recorded;  ///< On the counterexample, or null.
};

// clang-format off
/// With `expected`, it may replace a file only if that holds just those bytes.
struct CodeFile  { std::string bytes, code, draft_key, extension; std::optional<std::string> expected; std::optional<Loss> then; };
/// `edited` is the tab's own board, which `board` was made from.
struct BoardFile { std::shared_ptr<const Board> board, edited; std::optional<Loss> then; };
struct TraceFile { SharedRecorded recorded; ExportOptions options; };

struct RecordFill  : For<Purpose::Record, SharedRecorded>  { Setup setup; Arrive arrive; };
/// `code` is the editor's. Without a file it is what runs, and `input`, unless empty, is what that reads.
struct RunProgram  : For<Purpose::Record, SharedRecorded>  { RecordRequest request; bool has_file; std::optional<std::string> code; std::string input; };
/// It gives nothing for a file that is missing, or that is not for the editor.
struct ReadProgram : For<Purpose::Record, std::optional<std::string>> { std::filesystem::path path; bool drops_edits = false; bool then_runs = true; };
struct Judge       : For<Purpose::Record, Judged>          { std::string name, code; SharedTask task; bool seeks_mend; };
struct OpenPage    : For<Purpose::Record, SharedRecorded>  { std::shared_ptr<const std::string> trace; };
struct RecordRival : For<Purpose::Compare, SharedRecorded> { Setup setup; };
struct OpenRival   : For<Purpose::Compare, SharedRecorded> { std::filesystem::path path; };
struct MakeBoard   : For<Purpose::Open, Setup>             { Size size; Seed seed; Spread spread; };
struct Open        : For<Purpose::Open, Opened>            { std::filesystem::path path; std::optional<Step> step; Reach reach = Reach::Anywhere; };
struct ReadPasted  : For<Purpose::Open, Incoming>          { std::string text; };
struct ReadLink    : For<Purpose::Open, FollowedLink>      { std::string text; };
struct AskForPath  : For<Purpose::Ask, Chosen>             { std::filesystem::path suggested; bool saving; };
struct Write       : For<Purpose::Write, Written>          { std::filesystem::path path; std::variant<BoardFile, TraceFile, CodeFile> what; bool may_replace = false; };
struct Remember    : For<Purpose::Remember, std::monostate> { Settings before; Settings after; };
struct KeepDrafts  : For<Purpose::Remember, std::monostate> { Drafts before; Drafts after; };
struct Examine     : For<Purpose::Examine, std::any>         { SharedRecorded recorded; Study study; };
// clang-format on

}  // namespace work

using Work = std::variant<work::RecordFill, work::RunProgram, work::ReadProgram, work::Judge, work::OpenPage,
                          work::RecordRival, work::OpenRival, work::MakeBoard, work::Open, work::ReadPasted,
                          work::ReadLink, work::AskForPath, work::Write, work::Remember, work::KeepDrafts,
                          work::Examine>;

/// A program that has waited for someone.
struct Console {
    struct Status {
        bool takes_input = false;
        bool is_running = false;
        bool was_interrupted = false;

        friend bool operator==(const Status&, const Status&) = default;
    };

    std::string printed;
    Status status;
};

enum class JobId : std::uint64_t {};

struct Job {
    JobId id;
    Tab tab;  ///< Whose it is.
    Work work;
    double seconds = 0;
    double fraction = 0;
    std::optional<Console> console;

    Purpose purpose() const {
        return std::visit([](const auto& kind) { return kind.purpose; }, work);
    }
};

struct Failure {
    std::string text;
    bool is_bug = false;  ///< The fault is fillscope's, and not the input's or the machine's.
};

Failure failure_of(const std::exception& error);

}  // namespace fillscope::app
