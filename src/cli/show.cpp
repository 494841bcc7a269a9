// fillscope show: prints the state at one step.
#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/text_view.hpp"

namespace fillscope::cli {
namespace {

void print_stack_json(const Replay& replay, std::ostream& out) {
    constexpr int frames_at_a_time = 4096;
    const Header& header = replay.header();
    const int depth = replay.position().depth;
    out << '[';
    for (int printed = 0; printed < depth; printed += frames_at_a_time) {
        const int count = std::min(frames_at_a_time, depth - printed);
        std::vector<Frame> batch = frames(replay.trace(), replay.position(), printed + count, count);
        std::ranges::reverse(batch);
        for (const Frame& frame : batch) {
            out << fmt::format(R"({}{{"function":{},"x":{},"y":{},"line":{}}})", frame.depth > 1 ? "," : "",
                               json_string(header.functions[frame.call.subject].name), frame.call.cell.x,
                               frame.call.cell.y, header.line(frame.site));
        }
    }
    out << ']';
}

void print_step_json(const Replay& replay, Console& console) {
    JsonObject json(console.out);
    json.number("step", replay.step());
    json.number("steps", replay.trace().steps());
    json.text("sentence", narrate(replay));
    print_stack_json(replay, json.key("stack"));
    JsonObject layers(json.key("layers"));
    for (std::size_t id = 0; id < replay.header().layers.size(); ++id) {
        layers.grid(replay.header().layers[id].name, replay.trace(), replay.layer(static_cast<LayerId>(id)));
    }
    layers.close("");
    json.close();
}

void print_step(const Replay& replay, Console& console) {
    constexpr int most_frames = 12;
    const int depth = replay.position().depth;
    console.out << board_as_text(replay, console.colour) << '\n'
                << fmt::format("Step {} of {}. {}\n", with_commas(replay.step()),
                               with_commas(replay.trace().steps()), narrate(replay));
    for (const Frame& frame : frames(replay.trace(), replay.position(), depth, most_frames)) {
        const int line = replay.header().line(frame.site);
        const std::string where =
            line == 0 ? "" : fmt::format("  {} line {}", frame.depth == depth ? "at" : "waiting on", line);
        console.out << fmt::format("{:>6}  {}{}\n", frame.depth, call_text(replay.trace(), frame.call),
                                   where);
    }
    if (depth > most_frames)
        console.out << "        … " << counted(depth - most_frames, "more frame") << '\n';
}

int show_step(const Arguments& arguments, Console& console) {
    const Trace trace = load_trace(arguments.text("TRACE"), console);
    Replay replay(trace);
    replay.seek(static_cast<Step>(arguments.integer("--step", 0, trace.steps()).value_or(trace.steps())));
    (arguments.has("--json") ? print_step_json : print_step)(replay, console);
    return exit_done;
}

}  // namespace

Command show_command() {
    return {"show",
            "Print the board and the stack at one step of a trace",
            {{"TRACE", "", "A .fill or .jsonl file"},
             {"--step", "N", "0 is the start; the default is the end"},
             Option::json()},
            show_step};
}

}  // namespace fillscope::cli
