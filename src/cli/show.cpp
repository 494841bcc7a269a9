// fillscope show: prints the state at one step.
#include <fmt/core.h>

#include <algorithm>
#include <ostream>

#include "cli/json_output.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/analysis/guard.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/text_view.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope::cli {
namespace {

/// Outermost first.
template <class Visit>
void for_each_frame(const Replay& replay, Visit&& visit) {
    constexpr int frames_at_a_time = 4096;
    const int depth = replay.position().depth;
    for (int printed = 0; printed < depth; printed += frames_at_a_time) {
        const int count = std::min(frames_at_a_time, depth - printed);
        std::vector<Frame> batch = frames(replay.trace(), replay.position(), printed + count, count);
        std::ranges::reverse(batch);
        for (const Frame& frame : batch) visit(frame);
    }
}

void print_stack_json(const Replay& replay, std::ostream& out) {
    const Header& header = replay.header();
    const auto place = [&](int number) { return header.calls_have_cells ? std::to_string(number) : "null"; };
    out << '[';
    for_each_frame(replay, [&](const Frame& frame) {
        out << fmt::format(R"({}{{"function":{},"x":{},"y":{},"line":{}}})", frame.depth > 1 ? "," : "",
                           json_string(header.functions[frame.call.subject].name), place(frame.call.cell.x),
                           place(frame.call.cell.y), header.line(frame.site));
    });
    out << ']';
}

void print_frames_json(const Replay& replay, std::ostream& out) {
    const Header& header = replay.header();
    std::string_view separator;
    const auto print = [&](std::string_view function, SiteId site, const auto& add_variables) {
        JsonObject json(out << std::exchange(separator, ","));
        json.text("function", function);
        json.text("file", header.listings.empty() ? "" : header.listings[header.listing_of(site)].file);
        json.number("line", header.line(site));
        JsonObject variables(json.key("variables"));
        add_variables(variables);
        variables.close("");
        json.close("");
    };
    out << '[';
    Values values(replay.trace());
    const EventIndex now = replay.position().event;
    for (const ProgramFrame& frame : program_frames(replay.trace(), replay.position())) {
        print(function_name(replay.trace(), frame.id), frame.site, [&](JsonObject& json) {
            for (const auto& [name, value, key] : values.variables(frame.id, now))
                json.text(name, values.text(value, now));
        });
    }
    if (!header.has_frames)
        for_each_frame(replay, [&](const Frame& frame) {
            print(header.functions[frame.call.subject].name, frame.site, [](JsonObject&) {});
        });
    out << ']';
}

void print_step_json(const Replay& replay, Console& console) {
    JsonObject json(console.out);
    json.number("step", replay.step());
    json.number("steps", replay.trace().steps());
    json.text("sentence", narrate(replay));
    print_stack_json(replay, json.key("stack"));
    print_frames_json(replay, json.key("frames"));
    JsonObject layers(json.key("layers"));
    for (std::size_t id = 0; id < replay.header().layers.size(); ++id) {
        layers.grid(replay.header().layers[id].name, replay.trace(), replay.layer(static_cast<LayerId>(id)));
    }
    layers.close("");
    json.close();
}

constexpr int most_frames = 12;

/// Innermost first, and always the top level.
void print_program_frames(const Replay& replay, Console& console) {
    constexpr std::size_t longest_value = 100;
    const std::vector<ProgramFrame> all = program_frames(replay.trace(), replay.position());
    const EventIndex now = replay.position().event;
    Values values(replay.trace());
    for (auto depth = std::ssize(all) - 1; depth >= 0; --depth) {
        if (depth > 0 && depth + most_frames < std::ssize(all)) {
            console.out << "        … " << counted(std::exchange(depth, 0), "more frame") << '\n';
        }
        const auto& [id, site, counted_depth] = all[static_cast<std::size_t>(depth)];
        const std::string where =
            site == no_site ? ""
                            : fmt::format("  {} {}", depth + 1 == std::ssize(all) ? "at" : "waiting on",
                                          line_name(replay.header(), site));
        console.out << fmt::format("{:>6}  {}{}\n", counted_depth > 0 ? std::to_string(counted_depth) : "",
                                   invocation_text(replay.trace(), id), where);
        for (const auto& [name, value, key] : values.variables(id, now))
            console.out << fmt::format("          {} = {}\n", printable(name),
                                       printable(values.text(value, now, longest_value)));
    }
}

void print_step(const Replay& replay, Console& console) {
    const int depth = replay.position().depth;
    console.out << board_as_text(replay, console.colour) << (replay.trace().has_board() ? "\n" : "")
                << fmt::format("Step {} of {}. {}\n", with_commas(replay.step()),
                               with_commas(replay.trace().steps()), narrate(replay));
    if (replay.header().has_frames) return print_program_frames(replay, console);
    for (const Frame& frame : frames(replay.trace(), replay.position(), depth, most_frames)) {
        const int line = replay.header().line(frame.site);
        const std::string where =
            line == 0 ? "" : fmt::format("  {} line {}", frame.depth == depth ? "at" : "waiting on", line);
        console.out << fmt::format("{:>6}  {}{}\n", frame.depth, call_text(replay.trace(), frame.start),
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
            "Print the board, the stack and its variables at one step of a trace",
            {{"TRACE", "", "A .fill or .jsonl file"},
             {"--step", "N", "0 is the start; the default is the end"},
             Option::json()},
            show_step};
}

}  // namespace fillscope::cli
