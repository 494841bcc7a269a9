// A user's program in the window: how it is run, its text in the editor, and its exercise.
#pragma once

#include "app/state/drafts.hpp"
#include "app/state/grid_literal.hpp"
#include "app/state/text_buffer.hpp"
#include "fillscope/capture/run/request.hpp"
#include "fillscope/judging/verdict.hpp"

namespace fillscope::app {

/// When each file was saved; nothing for one that is not there.
using SavedTimes = std::map<std::filesystem::path, std::optional<std::filesystem::file_time_type>>;
using SharedTask = std::shared_ptr<const tasks::Task>;

/// What a solved task is remembered by. A teacher's may have the name of one of ours.
std::string key_of(const tasks::Task& task);

enum class Field { Code, Input };

struct Document {
    std::string draft_key;
    TextBuffer code, input;
    std::string arguments;
    /// The code as its file, starter or example has it, and the file's very bytes then.
    std::string origin, file_bytes;
    /// What a starter or a link comes with, which is no reason to keep a draft.
    std::string own_call, own_input, own_arguments;
    /// Another program has saved the file since, while there were edits here.
    bool file_has_changed = false;
    /// The code as the trace has it, and as it was last run, which may have given no trace.
    std::optional<std::string> recorded, tried;
    /// Which has the keyboard.
    std::optional<Field> typing;
    bool shows_input = false;

    const TextBuffer& buffer(Field field) const { return field == Field::Code ? code : input; }
    TextBuffer& buffer(Field field) { return field == Field::Code ? code : input; }
    bool is_edited() const { return code.text() != origin; }
    bool is_recorded() const { return recorded == code.text(); }
};

/// The board that the program is given, where its call or its code spells that out.
struct GivenBoard {
    bool is_in_call = false;
    GridLiteral literal;
    /// Whether the trace's board was this one, when the trace came.
    bool is_traced = false;
};

struct Marking {
    std::shared_ptr<const judging::Verdict> verdict;
    std::string code;  ///< As it was judged.
    /// On the counterexample, if it could be recorded.
    std::weak_ptr<const void> recording;
    int hints = 0;
    bool has_sought_mend = false;
};

struct Program {
    /// Without a file, its `program` is only a name.
    RecordRequest request;
    /// Where its first trace opens, if the user said.
    std::optional<Step> first_step;
    /// It came from a link, so nothing runs it until the user presses Run or Judge.
    bool is_held = false;
    /// Whether the next opens at its start, and not where the last one was.
    bool starts_over = false;
    /// The call that was made up for a file that only defines things.
    std::string sample_call;
    /// Why the last run gave no trace.
    std::string failure;
    /// Its own file, if it has one, and those that it imported; and how they were last seen.
    std::vector<std::filesystem::path> files;
    SavedTimes seen;
    double seconds_missing = 0;
    bool was_saved = false;  ///< Since it was last read.

    /// A notebook has none, and nor has a file that is very long or is not UTF-8.
    std::optional<Document> document;
    std::optional<GivenBoard> board;
    SharedTask task;
    std::optional<Marking> marking;

    bool has_file() const { return !files.empty(); }
    std::string name() const { return request.program.filename().string(); }
    /// As a listing has it.
    std::string_view language() const;
    const std::string& call() const { return request.call.empty() ? sample_call : request.call; }
    /// A file that has been gone for longer than an editor takes to save by renaming.
    const std::filesystem::path* deleted_file() const;
    /// Whether there is a failure, of the code as it stands, with a hint that is not yet open.
    bool has_another_hint() const;
};

}  // namespace fillscope::app
