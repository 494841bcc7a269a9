// Reads a program's variables, arguments and results at any place in its trace.
#pragma once

#include "fillscope/trace/trace.hpp"
#include "fillscope/trace/value_text.hpp"

namespace fillscope {

struct Variable {
    std::string_view name;
    Datum value;
    Datum key;  ///< Its name, as the notes have it.
};

/// Keeps the objects that it has looked at, so going forwards through a trace costs each change once.
class Values {
public:
    /// `trace` must outlive it.
    explicit Values(const Trace& trace) : trace_(trace), history_(trace.program()) {}

    /// In the order in which they were first given a value.
    std::vector<Variable> variables(InvocationId call, EventIndex event) const;
    std::vector<Variable> arguments(InvocationId call) const;
    /// The note of what it returned, if it did.
    const Note* result(InvocationId call) const;

    /// As it is at `event`.
    std::string text(Datum value, EventIndex event, std::size_t characters = longest_value_text);
    /// "grid, r=1, c=2": something large is shown by its name alone.
    std::string brief_arguments(InvocationId call);
    /// "grid, 1, 2": also by its name alone is what a recursion hands on unchanged, unless that is short.
    std::string bare_arguments(InvocationId call);
    /// The same as brief_arguments for the call or enter just before `after`, in any trace.
    std::string arguments_text(const Event& call, const Position& after);

    /// Each is valid until that object is asked for again.
    const ObjectState& object(ObjectId id, EventIndex event);
    const ObjectState& object_before_note(ObjectId id, std::size_t note);
    /// Whether a call's brief arguments give it in full.
    bool is_small(ObjectId id, EventIndex event);

    const Trace& trace() const { return trace_; }

private:
    struct Cursor {
        ObjectState state;
        std::size_t applied = 0;
    };

    /// The notes among `notes` that hold at `event`.
    std::span<const std::uint32_t> holding(std::span<const std::uint32_t> notes, EventIndex event) const;
    const ObjectState& object_after(ObjectId id, std::span<const std::uint32_t> notes);
    bool is_handed_on(InvocationId call, const Variable& argument, const std::string& value,
                      std::size_t characters);
    std::string listed_arguments(InvocationId call, bool with_names);

    const Trace& trace_;
    const ProgramHistory& history_;
    std::unordered_map<ObjectId, Cursor> objects_;
};

}  // namespace fillscope
