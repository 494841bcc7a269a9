#include "fillscope/export/call_files.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope {
namespace {

/// For between the quotes of a JSON string.
std::string string_body(std::string_view text) {
    return replaced(replaced(printable(shortened(text, 200)), "\\", "\\\\"), "\"", "\\\"");
}

/// Graphviz also reads entities in its labels.
std::string dot_label(std::string_view text) {
    return replaced(string_body(text), "&", "&amp;");
}

std::string dot_colour(Colour colour) {
    return fmt::format("\"#{:02x}{:02x}{:02x}\"", colour.r, colour.g, colour.b);
}

/// An outcome is about a call's cell. Without one, all that it can tell is whether the call returned.
bool only_returned(const Trace& trace, Outcome outcome) {
    return !trace.header().calls_have_cells && outcome != Outcome::Unfinished && outcome != Outcome::Paused;
}

std::string_view ending_word(const Trace& trace, Outcome outcome) {
    return only_returned(trace, outcome) ? "returned" : outcome_names[outcome];
}

std::string dot_node(const Trace& trace, const Position& after_call, const Palette& palette) {
    const CallSpan span = call_at(trace, after_call, after_call.depth);
    const Colour fill = mix(
        palette.panel, palette.of(only_returned(trace, span.outcome) ? Outcome::Done : span.outcome), 0.6F);
    const std::string result =
        span.result == no_text ? "" : ": " + dot_label(shortened(trace.text(span.result), 24));
    return fmt::format("  call{} [label=\"{}\\n{}{}\", fillcolor={}, fontcolor={}];\n", after_call.calls,
                       dot_label(call_text(trace, span.start)), ending_word(trace, span.outcome), result,
                       dot_colour(fill), dot_colour(text_on(fill)));
}

std::string chrome_record(char phase, Step step, std::string_view fields) {
    return fmt::format(",\n{{\"ph\":\"{}\",\"ts\":{},\"pid\":1,\"tid\":1,{}}}", phase, step, fields);
}

std::string chrome_end(const Trace& trace, Step step, Outcome outcome, TextId result = no_text) {
    const std::string field =
        result == no_text ? "" : fmt::format(R"(,"result":"{}")", string_body(trace.text(result)));
    return chrome_record('E', step,
                         fmt::format(R"("args":{{"outcome":"{}"{}}})", ending_word(trace, outcome), field));
}

/// Empty for an event that Perfetto has no use for.
std::string chrome_record_of(const Trace& trace, const Event& event, const Position& after) {
    switch (event.kind) {
        case EventKind::Call: {
            Position start = after;
            trace.read_back(start);
            const std::string cell = trace.header().calls_have_cells
                                         ? fmt::format(R"("x":{},"y":{})", event.cell.x, event.cell.y)
                                         : "";
            return chrome_record(
                'B', after.steps,
                fmt::format(R"("name":"{}","args":{{{}}})", string_body(call_text(trace, start)), cell));
        }
        case EventKind::Return: return chrome_end(trace, after.steps, event.outcome, event.text);
        case EventKind::Push:
        case EventKind::Pop:
            return chrome_record('C', after.steps,
                                 fmt::format(R"("name":"pending","args":{{"cells":{}}})", after.pending));
        case EventKind::Phase:
            return chrome_record('i', after.steps,
                                 fmt::format(R"("name":"{}","s":"p")", string_body(trace.text(event.text))));
        default: return "";
    }
}

}  // namespace

std::string write_dot(const Trace& trace, const Palette& palette, const ByteSink& sink) {
    const std::uint32_t shown = std::min(trace.calls(), most_dot_calls);
    std::string contents = shown == trace.calls()
                               ? "the tree of " + counted(shown, "call")
                               : fmt::format("the tree of the first {} of {}", with_commas(shown),
                                             counted(trace.calls(), "call"));
    sink(fmt::format(
        "digraph calls {{\n"
        "  graph [label=\"{}\\n{}\", labelloc=t, ordering=out, fontname=Inter, bgcolor={}, fontcolor={}];\n"
        "  node [shape=box, style=\"filled,rounded\", penwidth=0, fontname=\"JetBrains Mono\", "
        "fontsize=11];\n"
        "  edge [color={}, arrowsize=0.6];\n",
        dot_label(trace.header().title), contents, dot_colour(palette.panel), dot_colour(palette.text),
        dot_colour(palette.soft_text)));

    std::vector<std::uint32_t> open_calls;
    for (Position at; at.calls < shown;) {
        const EventKind kind = trace.read(at).kind;
        if (kind == EventKind::Return) open_calls.pop_back();
        if (kind != EventKind::Call) continue;
        sink(dot_node(trace, at, palette));
        if (!open_calls.empty()) sink(fmt::format("  call{} -> call{};\n", open_calls.back(), at.calls));
        open_calls.push_back(at.calls);
    }
    sink("}\n");
    return contents;
}

std::string write_chrome_trace(const Trace& trace, const ByteSink& sink, Progress& progress) {
    sink(
        fmt::format("{{\"traceEvents\":[\n"
                    R"({{"ph":"M","pid":1,"tid":1,"name":"process_name","args":{{"name":"{}"}}}})",
                    string_body(trace.header().title)));
    Position at;
    const auto open_slices = [&] {
        return static_cast<std::uint32_t>(std::min(at.depth, deepest_chrome_slice));
    };
    std::uint32_t too_deep = 0;
    // Every slice that is open will need one more record to end it.
    for (std::uint32_t records = 0;
         at.event < trace.end().event && records + open_slices() < most_chrome_records;) {
        if (at.event % 4096 == 0)
            progress.advance(
                std::max(1.0 * records / most_chrome_records, 1.0 * at.event / trace.end().event));
        const int depth_before = at.depth;
        const Event event = trace.read(at);
        if (at.depth != depth_before && std::max(at.depth, depth_before) > deepest_chrome_slice) {
            too_deep += event.kind == EventKind::Call ? 1 : 0;
        } else if (const std::string record = chrome_record_of(trace, event, at); !record.empty()) {
            sink(record);
            ++records;
        }
    }
    for (std::uint32_t open = open_slices(); open > 0; --open)
        sink(chrome_end(trace, at.steps + 1, Outcome::Unfinished));

    std::string contents = counted(at.calls - too_deep, "call") + " as a Chrome trace";
    if (too_deep > 0)
        contents += fmt::format(", without {} deeper than Perfetto's limit of {}", with_commas(too_deep),
                                deepest_chrome_slice);
    if (at.event < trace.end().event)
        contents +=
            fmt::format(", stopping at step {} of {}", with_commas(at.steps), with_commas(trace.steps()));
    sink(fmt::format("\n],\"otherData\":{{\"contents\":\"{}\",\"time\":\"a microsecond is a step\"}}}}\n",
                     contents));
    return contents;
}

}  // namespace fillscope
