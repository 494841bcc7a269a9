#include "fillscope/replay/call_tree.hpp"

#include <algorithm>
#include <numeric>

#include "fillscope/base/hash.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"

namespace fillscope {
namespace {

/// Gives calls the same number when they are of one function with the same arguments.
class Signatures {
public:
    explicit Signatures(const Trace& trace) : trace_(trace), history_(trace.program()), values_(trace) {}

    /// Nothing if that cannot be told, or the call only goes on with an earlier one.
    std::optional<std::uint64_t> of(const Event& call, const Position& after, NodeId root) {
        hash_ = 0;
        add(call.subject);
        if (!trace_.header().has_frames) {
            add(call.text);
            add(static_cast<std::uint32_t>(call.cell.x));
            add(static_cast<std::uint32_t>(call.cell.y));
            return hash_;
        }
        // Closures of one function differ, and nothing tells them apart but the outermost call that they
        // serve.
        const Function& function = trace_.header().functions[call.subject];
        const std::string_view heading = trace_.header().code(function.entry);
        if (heading.starts_with(' ') || heading.starts_with('\t') || function.name.starts_with('<'))
            add(root);
        const InvocationId id = history_.opened_by(after.event);
        if (history_[id].from != after.event || history_[id].origin != id) return std::nullopt;
        for (const Variable& argument : values_.arguments(id)) {
            if (!add(argument, after.event)) return std::nullopt;
        }
        return hash_;
    }

private:
    void add(std::uint64_t word) {
        hash_ = (hash_ ^ word) * 0x9E3779B97F4A7C15U + 1;
        hash_ ^= hash_ >> 29;
    }

    bool add(const Variable& argument, EventIndex event) {
        const Datum value = argument.value;
        const bool is_object = value.is_object();
        const bool is_record =
            is_object && values_.object(value.number(), event).kind() == ObjectKind::Record;
        // A fill's grid is the same argument however much of it is filled, and so is a method's large object.
        const bool is_shared =
            is_object && !values_.is_small(value.number(), event) &&
            (trace_.header().calls_have_cells || argument.name == "self" || argument.name == "this");
        // A fill's cell may be an object that is made anew for each call.
        const bool is_itself = is_shared || (is_record && !trace_.header().calls_have_cells);
        if (is_itself || value.is_integer() || value.is_pair()) add(static_cast<std::uint32_t>(value.bits));
        if (is_shared || value.is_integer() || value.is_pair()) return true;
        const std::string text = values_.text(value, event);
        add(hash_of(text));
        // What is cut short, or is a function or the like, may read the same and differ.
        const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
        return !has("…") &&
               (history_.text(value).is_string || !(has("<") || has("[Function") || has("Symbol(")));
    }

    const Trace& trace_;
    const ProgramHistory& history_;
    Values values_;
    std::uint64_t hash_ = 0;
};

}  // namespace

CallTree::CallTree(const Trace& trace, Progress& progress) : trace_(&trace) {
    const EventKind opener = node_opener(trace);
    const EventKind closer = node_closer(trace);
    Signatures signatures(trace);
    std::unordered_map<std::uint64_t, NodeId> latest;
    NodeId open = none, root = 0;
    Node totals;
    const auto close = [&] {
        Node& node = nodes_[std::exchange(open, nodes_[open].parent)];
        node.end = static_cast<NodeId>(nodes_.size());
        if (&node == &nodes_.back()) ++totals.leaves_before;
    };
    for (Position at; at.event < trace.end().event && !is_cut();) {
        if (at.event % block_events == 0) progress.advance(static_cast<double>(at.event) / trace.end().event);
        const Event event = trace.read(at);
        if (event.kind == closer && open != none) {
            nodes_[open].until = at.event;
            close();
        } else if (event.kind == opener && nodes_.size() == most_nodes) {
            cut_at_ = at.event;
        } else if (event.kind == opener) {
            const auto id = static_cast<NodeId>(nodes_.size());
            Node node = totals;
            node.from = at.event;
            node.depth = open == none ? 0 : nodes_[open].depth + 1;
            node.parent = std::exchange(open, id);
            node.original = id;
            const auto signature = signatures.of(event, at, root = node.depth == 0 ? id : root);
            if (const NodeId twin =
                    signature ? std::exchange(latest.try_emplace(*signature, none).first->second, id) : none;
                twin != none) {
                node.original = nodes_[twin].original;
                node.times = nodes_[twin].times + 1;
                ++totals.repeats_before;
            }
            nodes_.push_back(node);
        }
    }
    while (open != none) close();
    totals.from = max_events + 1;
    nodes_.push_back(totals);
    index_levels();
    measure_labels();
}

void CallTree::measure_labels() {
    constexpr NodeId most_measured = 200;
    constexpr int widest = 28;
    constexpr std::size_t longest_result = 12;
    Values values(*trace_);
    int of_roots = 0;
    for (NodeId id = 0; id < size(); id += id < most_measured ? 1 : 1 + size() / most_measured) {
        const std::string returned = result(id, values, longest_result);
        has_results_ = has_results_ || !returned.empty();
        int& columns = nodes_[id].depth == 0 && levels() > 1 ? of_roots : label_columns_;
        columns =
            std::max({columns, std::min(widest, display_width(label(id, values))), display_width(returned)});
    }
    // A root spells out what the others only name, which should not make every box wide.
    label_columns_ = std::clamp(of_roots, label_columns_, label_columns_ + 4);
}

void CallTree::index_levels() {
    deepest_.resize(2 * std::size_t{size()});
    for (NodeId id = 0; id < size(); ++id) deepest_[size() + id] = nodes_[id].depth;
    for (std::size_t at = size(); at-- > 1;) deepest_[at] = std::max(deepest_[2 * at], deepest_[2 * at + 1]);

    level_starts_.resize(size() == 0 ? 1 : static_cast<std::size_t>(deepest(0, size())) + 2);
    for (NodeId id = 0; id < size(); ++id) ++level_starts_[static_cast<std::size_t>(nodes_[id].depth)];
    std::partial_sum(level_starts_.begin(), level_starts_.end(), level_starts_.begin());
    by_level_.resize(size());
    for (NodeId id = size(); id-- > 0;)
        by_level_[--level_starts_[static_cast<std::size_t>(nodes_[id].depth)]] = id;
}

std::span<const NodeId> CallTree::level(int depth) const {
    const auto index = static_cast<std::size_t>(depth);
    return std::span(by_level_).subspan(level_starts_[index],
                                        level_starts_[index + 1] - level_starts_[index]);
}

NodeId CallTree::begun_by(EventIndex event) const {
    return static_cast<NodeId>(std::ranges::upper_bound(nodes_, event, {}, &Node::from) - nodes_.begin());
}

NodeId CallTree::above(NodeId id, int depth) const {
    return *(std::ranges::upper_bound(level(depth), id) - 1);
}

NodeId CallTree::running_at(EventIndex event) const {
    const NodeId begun = begun_by(event);
    if (begun == 0 || event >= cut_at_) return none;
    // The last call to begin is below all that are open, and those end from the bottom up.
    int open = 0;
    for (int most = nodes_[begun - 1].depth + 1; open < most;) {
        const int middle = (open + most) / 2;
        if (nodes_[above(begun - 1, middle)].until > event) {
            open = middle + 1;
        } else {
            most = middle;
        }
    }
    return open == 0 ? none : above(begun - 1, open - 1);
}

NodeId CallTree::ended_at(EventIndex event) const {
    const NodeId before = event == 0 ? none : running_at(event - 1);
    return before != none && nodes_[before].until == event ? before : none;
}

NodeId CallTree::first_over(std::uint32_t leaf) const {
    return std::min(size(),
                    static_cast<NodeId>(std::ranges::lower_bound(nodes_, leaf, {}, &Node::leaves_before) -
                                        nodes_.begin()));
}

int CallTree::deepest(NodeId first, NodeId last) const {
    int most = -1;
    for (std::size_t low = size() + first, high = size() + last; low < high; low /= 2, high /= 2) {
        if (low % 2 == 1) most = std::max(most, deepest_[low++]);
        if (high % 2 == 1) most = std::max(most, deepest_[--high]);
    }
    return most;
}

std::string CallTree::label(NodeId id, Values& values) const {
    const EventIndex from = nodes_[id].from;
    const ProgramHistory& history = trace_->program();
    const InvocationId call = trace_->header().has_frames ? history.opened_by(from) : 0;
    if (call == 0 || history[call].from != from ||
        trace_->header().functions[history[call].function].is_top_level)
        return call_text(*trace_, trace_->position(from - 1));
    return printable(shortened(function_name(*trace_, call), 32) + "(" +
                     shortened(values.bare_arguments(call), 60) + ")");
}

std::string CallTree::result(NodeId id, Values& values, std::size_t characters) const {
    return nodes_[id].until > max_events
               ? ""
               : node_result(values, trace_->position(nodes_[id].until), characters);
}

std::string node_result(Values& values, const Position& after, std::size_t characters) {
    const Trace& trace = values.trace();
    const Event last = trace.event_before(after);
    if (last.kind != node_closer(trace) || last.outcome == Outcome::Unfinished ||
        last.outcome == Outcome::Paused || trace.header().functions[last.subject].is_top_level)
        return "";
    return trace.header().has_frames ? returned_text(trace, values, after, characters)
                                     : printable(shortened(trace.text(last.text), characters));
}

}  // namespace fillscope
