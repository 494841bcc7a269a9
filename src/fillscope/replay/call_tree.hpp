// A trace's calls as a tree, indexed so that any part of it is found without reading the rest.
#pragma once

#include "fillscope/trace/values.hpp"

namespace fillscope {

/// Calls are numbered in the order in which they begin.
using NodeId = std::uint32_t;

/// The kind of event that opens a node: a call that counts or, in a program that has none, any call.
inline EventKind node_opener(const Trace& trace) {
    return trace.calls() > 0 ? EventKind::Call : EventKind::Enter;
}
inline EventKind node_closer(const Trace& trace) {
    return trace.calls() > 0 ? EventKind::Return : EventKind::Leave;
}
/// Printable. Empty unless the event just before `after` ends a node's call with a value.
std::string node_result(Values& values, const Position& after, std::size_t characters);
inline bool has_call_tree(const Trace& trace) {
    return trace.calls() > 0 || trace.program().invocations().size() > 1;
}

class CallTree {
public:
    static constexpr NodeId none = std::numeric_limits<NodeId>::max();
    /// Later calls are left out.
    static constexpr NodeId most_nodes = 4'000'000;

    struct Node {
        EventIndex from = 0;                ///< Just after its call,
        EventIndex until = max_events + 1;  ///< and just after its return.
        NodeId parent = none;
        NodeId end = 0;  ///< The first node after those below it.
        std::uint32_t leaves_before = 0;
        int depth = 0;            ///< From 0.
        NodeId original = 0;      ///< The first call of this function with these arguments.
        std::uint32_t times = 1;  ///< How many there have been, with this one.
        std::uint32_t repeats_before = 0;
    };

    /// `trace` must outlive it. Throws Cancelled when asked.
    CallTree(const Trace& trace, Progress& progress);

    const Trace& trace() const { return *trace_; }
    NodeId size() const { return static_cast<NodeId>(nodes_.size() - 1); }
    bool is_cut() const { return cut_at_ <= max_events; }
    /// One past the last has the totals of leaves and repeats.
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    int levels() const { return static_cast<int>(level_starts_.size()) - 1; }
    /// From left to right.
    std::span<const NodeId> level(int depth) const;

    /// How many calls have begun by `event`.
    NodeId begun_by(EventIndex event) const;
    /// The innermost that is open there, and the one that the event before it ended.
    NodeId running_at(EventIndex event) const;
    NodeId ended_at(EventIndex event) const;
    /// The node at that depth which `id` is below.
    NodeId above(NodeId id, int depth) const;
    /// The first node that has that leaf below it, or is it, and no earlier one.
    NodeId first_over(std::uint32_t leaf) const;
    /// Among the nodes from `first` up to `last`; -1 if there is none.
    int deepest(NodeId first, NodeId last) const;

    /// These are printable: "fib(3)", and what it returned, or nothing for None.
    std::string label(NodeId id, Values& values) const;
    std::string result(NodeId id, Values& values, std::size_t characters) const;
    /// Going by a sample: the room that a label or a result needs, and whether there are results.
    int label_columns() const { return label_columns_; }
    bool has_results() const { return has_results_; }

private:
    void measure_labels();
    void index_levels();

    const Trace* trace_;
    std::vector<Node> nodes_;
    EventIndex cut_at_ = max_events + 1;
    std::vector<std::uint32_t> level_starts_;
    std::vector<NodeId> by_level_;
    /// A binary tree of greatest depths, with the nodes as its leaves.
    std::vector<int> deepest_;
    int label_columns_ = 4;
    bool has_results_ = false;
};

}  // namespace fillscope
