// Records programs that are written in the tests.
#pragma once

#include "fillscope/capture/record.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "support/support.hpp"

namespace fillscope::test {

/// Defines `fill` and a 3×2 `grid` with four open cells, on lines 1 to 7. Filling from 0, 0 takes 17 calls.
inline const std::string python_fill = R"(grid = [[0, 0, 1], [0, 0, 1]]
def fill(r, c):
    if not (0 <= r < 2 and 0 <= c < 3) or grid[r][c] != 0:
        return 0
    grid[r][c] = 7
    print("at", r, c)
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1)
)";

inline const std::string javascript_fill = R"(const grid = [[0, 0, 1], [0, 0, 1]];
function fill(r, c) {
  if (r < 0 || r > 1 || c < 0 || c > 2 || grid[r][c] !== 0)
    return 0;
  grid[r][c] = 7;
  console.log("at", r, c);
  return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1); }
)";

/// The timeout is long unless a test sets it, so that a busy machine changes nothing.
inline Trace recorded(const std::string& name, const std::string& source,
                      RecordRequest request = {.timeout_seconds = 600}) {
    const Scratch scratch;
    request.program = scratch.write(name, source);
    Progress progress;
    return record_program(request, progress);
}

/// Returns the trace's path.
inline std::string saved_recording(const Scratch& scratch, const std::string& name,
                                   const std::string& source) {
    Progress progress;
    save_trace(recorded(name, source), scratch.path("run.fill"), progress);
    return scratch.path("run.fill");
}

inline std::vector<Event> events_of(const Trace& trace, EventKind kind) {
    std::vector<Event> events;
    trace.for_each([&](const Event& event, const Position&) {
        if (event.kind == kind) events.push_back(event);
    });
    return events;
}

/// What a recording says of itself, a sentence a line.
inline std::string said_of(const Trace& trace) {
    std::string said;
    for (const std::string& sentence : recording_sentences(trace.header())) said += sentence + '\n';
    return said;
}

inline std::string output_of(const Trace& trace) {
    std::string output;
    for (const Event& event : events_of(trace, EventKind::Output)) output += trace.text(event.text);
    return output;
}

}  // namespace fillscope::test
