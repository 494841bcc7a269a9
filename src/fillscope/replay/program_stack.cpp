#include "fillscope/replay/program_stack.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope {

InvocationId closed_before(const Trace& trace, const Position& after) {
    return trace.program().running_at(after.event - 1);
}

std::string returned_text(const Trace& trace, Values& values, const Position& after, std::size_t characters) {
    const Note* result = values.result(closed_before(trace, after));
    const std::string text = result == nullptr ? "" : values.text(result->value, after.event, characters);
    return text == "None" || text == "undefined" ? "" : printable(text);
}

SiteId running_site(const Trace& trace, Position at) {
    while (at.event > 0) {
        const Position after = at;
        const Event event = trace.read_back(at);
        const bool is_call = event.kind == EventKind::Call || event.kind == EventKind::Return;
        if (is_call && trace.header().functions[event.subject].is_top_level) continue;
        if (event.kind == EventKind::Line) return event.site;
        if (opens_call(event.kind)) return trace.header().functions[event.subject].entry;
        if (closes_call(event.kind)) return trace.program()[closed_before(trace, after)].called_from;
    }
    return no_site;
}

std::vector<ProgramFrame> program_frames(const Trace& trace, const Position& at) {
    if (!trace.header().has_frames) return {};
    const ProgramHistory& history = trace.program();
    std::vector<ProgramFrame> found;
    SiteId site = running_site(trace, at);
    int counted_depth = at.depth;
    for (InvocationId id = history.running_at(at.event); id != 0; id = history[id].caller) {
        const Function& function = trace.header().functions[history[id].function];
        const bool counts = !function.is_helper && !function.is_top_level && counted_depth > 0;
        found.push_back({id, std::exchange(site, history[id].called_from), counts ? counted_depth-- : 0});
    }
    found.push_back({0, site, 0});
    std::ranges::reverse(found);
    return found;
}

std::string_view function_name(const Trace& trace, InvocationId id) {
    return id == 0 ? "top level"
                   : std::string_view(trace.header().functions[trace.program()[id].function].name);
}

std::string invocation_text(const Trace& trace, InvocationId id) {
    if (id == 0) return "the top level";
    std::string name = printable(shortened(function_name(trace, id), 32));
    if (trace.header().functions[trace.program()[id].function].is_top_level) return name;
    return fmt::format("{}({})", name, printable(shortened(Values(trace).brief_arguments(id), 48)));
}

}  // namespace fillscope
