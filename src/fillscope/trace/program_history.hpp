// What a trace of a user's program holds beside its events: every call of the program's own functions, and
// each change to a variable or an object. They are a side table, since their values hardly ever repeat.
#pragma once

#include <limits>
#include <string_view>

#include "fillscope/trace/event.hpp"
#include "fillscope/trace/growing_array.hpp"
#include "fillscope/trace/object_state.hpp"

namespace fillscope {

/// The words before a description's items: its kind, its class, its length and their count.
constexpr std::size_t description_head = 4;

/// An index into the invocations. 0 is the program's top level.
using InvocationId = std::uint32_t;

/// One stay of a call on the stack. A generator has one for each time that it is resumed.
struct Invocation {
    EventIndex from = 0;                                        ///< Just after the event that opened it.
    EventIndex until = std::numeric_limits<EventIndex>::max();  ///< Just after the one that closed it.
    InvocationId caller = 0;
    InvocationId origin = 0;  ///< Its call's first stay, which holds the variables.
    int depth = 0;
    FunctionId function = 0;
    SiteId called_from = no_site;
};

/// The first five are about a call, and the others about an object.
enum class NoteKind : std::uint8_t {
    Argument,
    Resume,
    Result,
    Assign,
    Unbind,
    Object,
    Set,
    Delete,
    Insert,
    Remove
};
constexpr Names<NoteKind, 10> note_kind_names{"argument", "resume", "result", "assign", "unbind",
                                              "object",   "set",    "delete", "insert", "remove"};

constexpr bool is_about_object(NoteKind kind) {
    return kind >= NoteKind::Object;
}
/// These come after the event that they belong to, and all others before it.
constexpr bool follows_its_event(NoteKind kind) {
    return kind <= NoteKind::Resume;
}

struct Note {
    NoteKind kind = NoteKind::Assign;
    std::uint32_t subject = 0;  ///< An invocation's origin, or an object.
    Datum key;                  ///< A name, a key or an index. For Object, see ProgramHistory::description.
    Datum value;
    EventIndex event = 0;  ///< It holds once this event has happened.
};

class ProgramHistory {
public:
    /// Empty in a trace that has no frames.
    std::span<const Invocation> invocations() const { return {invocations_.begin(), invocations_.end()}; }
    const Invocation& operator[](InvocationId id) const { return invocations_[id]; }
    /// The last one to have been opened by `event`.
    InvocationId opened_by(EventIndex event) const;
    /// The innermost one that is open at `event`.
    InvocationId running_at(EventIndex event) const;

    std::span<const Note> notes() const { return {notes_.begin(), notes_.end()}; }
    /// Indexes into the notes, in order.
    std::span<const std::uint32_t> notes_on_call(InvocationId id) const {
        return by_call_.of(invocations_[id].origin);
    }
    std::span<const std::uint32_t> notes_on_object(ObjectId id) const { return by_object_.of(id); }
    /// Of a note of the kind Object.
    Description description(const Note& note) const;

    /// An empty word for what is no text.
    const DatumText& text(Datum datum) const { return text_among(texts_, datum); }
    const std::vector<DatumText>& texts() const { return texts_; }

    std::size_t bytes() const;

private:
    friend class HistoryBuilder;

    /// The notes, grouped by subject.
    struct Index {
        std::vector<std::uint32_t> starts;
        std::vector<std::uint32_t> notes;

        std::span<const std::uint32_t> of(std::size_t subject) const {
            if (subject + 1 >= starts.size()) return {};
            return {notes.data() + starts[subject], notes.data() + starts[subject + 1]};
        }
    };

    GrowingArray<Invocation> invocations_;
    GrowingArray<Note> notes_;
    GrowingArray<Datum> descriptions_;
    std::vector<DatumText> texts_{DatumText{}};
    Index by_call_, by_object_;
};

/// Checks what it is given, and throws InputError with a cause alone.
class HistoryBuilder {
public:
    HistoryBuilder();

    /// Texts are numbered from 1.
    Datum add_text(DatumText text);
    InvocationId running() const { return running_; }
    FunctionId running_function() const { return history_[running_].function; }
    /// How many events there are so far.
    void advance_to(EventIndex events) { events_ = events; }

    /// These follow the event that opens or closes a call.
    void open(const Event& call);
    void close();

    /// Argument and Resume are about the call just opened, and Result about the running one. Resume's subject
    /// is the invocation that goes on.
    void add(NoteKind kind, std::uint32_t subject, Datum key, Datum value);
    void describe(ObjectId object, const Description& description);

    ProgramHistory finish() &&;

private:
    void append(NoteKind kind, std::uint32_t subject, Datum key, Datum value);
    ProgramHistory::Index index(bool of_objects, std::size_t subjects) const;

    ProgramHistory history_;
    InvocationId running_ = 0;
    EventIndex events_ = 0;
    ObjectId objects_ = 0;
    std::size_t text_bytes_ = 0;
};

}  // namespace fillscope
