#include "fillscope/capture/infer/call_graph.hpp"

#include <set>

namespace fillscope::capture {
namespace {

using Callees = std::vector<std::set<RawFunctionId>>;

std::set<RawFunctionId> reached_from(const Callees& callees, RawFunctionId function) {
    std::set<RawFunctionId> reached;
    for (std::vector<RawFunctionId> pending{function}; !pending.empty();) {
        const RawFunctionId caller = pending.back();
        pending.pop_back();
        for (const RawFunctionId callee : callees[caller]) {
            if (reached.insert(callee).second) pending.push_back(callee);
        }
    }
    return reached;
}

}  // namespace

std::vector<Cycle> find_cycles(const RawLog& log, std::string_view wanted) {
    const std::size_t count = log.functions().size();
    Callees callees(count);
    std::vector<RawFunctionId> last_caller(count, no_raw_site);
    CallStack stack(log, std::vector<bool>(count, true));
    for (std::size_t offset = 0; offset < log.size();) {
        const Record record = log.read(offset);
        stack.follow(record);
        if (record.op != Op::Enter) continue;
        const RawFunctionId caller = stack.frames()[stack.frames().back().caller].function;
        if (std::exchange(last_caller[record.subject], caller) != caller)
            callees[caller].insert(record.subject);
    }

    Callees reach(count);
    for (RawFunctionId function = 1; function < count; ++function)
        reach[function] = reached_from(callees, function);
    std::vector<Cycle> cycles;
    std::set<RawFunctionId> placed;
    for (RawFunctionId function = 1; function < count; ++function) {
        const RawFunction& about = log.functions()[function];
        if (last_caller[function] == no_raw_site || placed.contains(function) ||
            about.is(FunctionFlag::Module))
            continue;
        Cycle cycle;
        for (const RawFunctionId other : reach[function]) {
            if (reach[other].contains(function)) cycle.push_back(other);
        }
        if (cycle.empty() && (about.is(FunctionFlag::NamesItself) || about.name == wanted))
            cycle = {function};
        placed.insert(cycle.begin(), cycle.end());
        if (!cycle.empty()) cycles.push_back(std::move(cycle));
    }
    return cycles;
}

}  // namespace fillscope::capture
