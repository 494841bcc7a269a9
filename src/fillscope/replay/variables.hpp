// A frame's variables as the rows of a list, and the value of a name in the code.
#pragma once

#include <set>

#include "fillscope/replay/changes.hpp"
#include "fillscope/replay/replay.hpp"

namespace fillscope {

struct VariableRow {
    enum class Kind { Heading, Plain, Folded, Unfolded };

    Kind kind = Kind::Plain;
    int level = 0;
    std::string name, text;    ///< Printable.
    bool has_changed = false;  ///< In this step.
    /// Names it for unfolding, whatever the step and the frame.
    std::string path;
    /// A fill with no frames has neither of these, and only a variable has the second.
    std::optional<Slot> slot;
    std::optional<Watched> variable;
};

/// Keeps what it has read, so that stepping costs each change once.
class Variables {
public:
    /// `trace` must outlive it.
    explicit Variables(const Trace& trace) : trace_(trace), now_(trace), before_(trace) {}

    /// Those of a program's open frame, and then those of the functions around it and of the top level.
    std::vector<VariableRow> of_frame(InvocationId frame, Step step, const std::set<std::string>& unfolded);
    /// For a trace with no frames: the cell of the call at `depth`, and what each layer holds there.
    std::vector<VariableRow> of_call(const Replay& replay, int depth);

    /// "n = 3, in fib(n=3)", for a name such as `n` or `self.grid` on a line. It is looked for as the
    /// language would, in `frame` and those that wait for it. Empty if it has no value that is known.
    std::string of_name(std::string_view name, std::size_t listing, int line, InvocationId frame, Step step);

private:
    struct Moment;

    /// The open frames whose variables that line can use, innermost first, as far out as they are known.
    std::vector<InvocationId> scopes_at(std::size_t listing, int line, InvocationId frame) const;
    /// Whether a nested function's call is of the one that `outer` defined, and not of one that was handed to
    /// it: every call between them was by name, or there has been no other call like `outer`.
    bool has_made(InvocationId outer, InvocationId inner) const;
    void add_frame(Moment& moment, InvocationId frame);
    void add_row(Moment& moment, VariableRow row, Datum value, std::optional<Datum> old);
    bool holds_one_of(Datum value, const Moment& moment);

    const Trace& trace_;
    Values now_, before_;
};

}  // namespace fillscope
