// Both file forms: what is saved opens the same, and what is damaged is refused or cut short.
#include <thread>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/replay.hpp"
#include "fillscope/trace/builder.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "trace/samples.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

std::string saved_bytes(const Trace& trace, const std::string& name) {
    const Scratch scratch;
    Progress progress;
    save_trace(trace, scratch.path(name), progress);
    return scratch.read(name);
}

Trace opened(const std::string& bytes) {
    Source source("given", bytes);
    Progress progress;
    return open_trace(source, progress);
}

/// Each event with its texts and grids written out, since their numbers may differ between equal traces.
std::vector<std::string> spelled_events(const Trace& trace) {
    const auto spelled = [&](Value value) {
        return (is_text(value) ? "'" + std::string(trace.text(text_of(value))) : std::to_string(value)) + " ";
    };
    std::vector<std::string> lines;
    for (const Scanned& each : scan(trace)) {
        const Event& event = each.event;
        std::string line = std::string(event_kind_names[event.kind]) +
                           std::string(outcome_names[event.outcome]) + spelled(event.subject) +
                           spelled(event.site) + to_text(event.cell) + std::string(trace.text(event.text));
        if (event.kind == EventKind::Reset) {
            const Content& content = trace.content(event.value);
            line += to_text(content.size);
            for (const Point at : Points{content.size}) line += spelled(content[at]);
        } else {
            line += spelled(event.value);
        }
        lines.push_back(line);
    }
    return lines;
}

Trace stored_example() {
    return record_fill("connected", drawn({"GGB", "G.B", "GGG"}), {.erase = true}).trace;
}

}  // namespace

TEST_CASE("a saved trace opens with the same header and events") {
    const std::string file = GENERATE("trace.fill", "trace.jsonl");
    for (const auto& [name, trace] : samples()) {
        INFO(name << " as " << file);
        const Trace again = opened(saved_bytes(trace, file));
        CHECK((again.header() == trace.header()));
        CHECK(spelled_events(again) == spelled_events(trace));
    }
}

TEST_CASE("the compact form keeps a trace with more kinds of event than its table holds") {
    const Trace trace = random_trace(9, 120'000);
    const auto events = scan(opened(saved_bytes(trace, "trace.fill")));
    CHECK(std::ranges::equal(events, scan(trace), [](const Scanned& a, const Scanned& b) {
        return a.event == b.event || (a.event.kind == EventKind::Reset && b.event.kind == EventKind::Reset);
    }));
}

TEST_CASE("the stored files of version 1 still open") {
    Progress progress;
    const Trace compact = open_trace(test_file("data/traces/version-1.fill"), progress);
    const Trace text = open_trace(test_file("data/traces/version-1.jsonl"), progress);
    CHECK((compact.header() == text.header()));
    CHECK(spelled_events(compact) == spelled_events(text));
    CHECK(compact.header().algorithm == "connected");
    CHECK(compact.header().ending == Ending::Finished);
    CHECK(compact.calls() == 25);

    Replay end(compact);
    end.seek(compact.steps());
    CHECK(std::ranges::equal(end.layer(0).values(), std::array{0, 0, 1, 0, 0, 1, 0, 0, 0},
                             [](Value value, int left) { return (value != 0) == (left != 0); }));
}

TEST_CASE("a file cut anywhere is refused, or opens up to its last whole event and says so") {
    const std::string file = GENERATE("trace.fill", "trace.jsonl");
    const Trace whole = stored_example();
    const std::vector<std::string> events = spelled_events(whole);
    const std::string bytes = saved_bytes(whole, file);
    std::size_t most_events = 0;
    for (std::size_t length = 0; length + 1 < bytes.size(); length += 1 + bytes.size() / 400) {
        CAPTURE(file, length);
        const std::string error = error_of([&] {
            const Trace part = opened(bytes.substr(0, length));
            const std::vector<std::string> kept = spelled_events(part);
            REQUIRE(part.header().cut_short);
            REQUIRE(kept.size() >= most_events);
            REQUIRE(kept.size() <= events.size());
            REQUIRE(std::equal(kept.begin(), kept.end(), events.begin()));
            most_events = kept.size();
        });
        REQUIRE((error.empty() || (most_events == 0 && error.starts_with("given"))));
    }
    CHECK(most_events > events.size() / 2);
}

TEST_CASE("a changed byte in the compact form is never taken for a whole trace with other events") {
    const Trace whole = stored_example();
    const std::string bytes = saved_bytes(whole, "trace.fill");
    std::size_t refused = 0;
    for (std::size_t place = 0; place < bytes.size(); place += 3) {
        CAPTURE(place);
        std::string damaged = bytes;
        damaged[place] = static_cast<char>(damaged[place] ^ 0x10);
        const std::string error = error_of([&] {
            const Trace trace = opened(damaged);
            REQUIRE((trace.header().cut_short || spelled_events(trace) == spelled_events(whole)));
        });
        if (!error.empty()) ++refused;
    }
    CHECK(refused > bytes.size() / 4);
}

TEST_CASE("a wrong line of the text form is refused with its number and cause") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {R"({"event":"return"})", "no call to return from"},
        {R"({"event":"pop","x":0,"y":0})", "nothing pushed"},
        {R"({"event":"call","x":0})", "\"y\""},
        {R"({"event":"call","x":1e30,"y":0})", "\"x\""},
        {R"({"event":"call","x":0,"y":0,"line":999})", "not in the listing"},
        {R"({"event":"write","layer":9,"x":0,"y":0,"value":1})", "layer"},
        {R"({"event":"reset","width":5000,"height":1})", "\"width\""},
        {R"({"event":"reset","rows":[[1,2],[3]]})", "row 1"},
        {R"({"event":"dance"})", "dance"},
        {"not JSON", "JSON"},
    }));
    std::vector<std::string> lines = split_lines(saved_bytes(stored_example(), "trace.jsonl"));
    lines[3] = line;
    std::string text;
    for (const std::string& each : lines) text += each + "\n";
    const std::string error = error_of([&] { opened(text); });
    INFO(error);
    CHECK(contains(error, "line 4"));
    CHECK(contains(error, cause));
}

TEST_CASE("a value whose text a recorder lost is saved as missing") {
    const auto saved_with = [](Datum value) {
        Header header = stored_example().header();
        header.has_frames = true;
        HistoryBuilder program;
        program.add(NoteKind::Assign, 0, program.add_text({"name"}), value);
        return saved_bytes(TraceBuilder(header).finish(std::move(program).finish()), "trace.fill");
    };
    CHECK(saved_with(Datum::of_text(2)) == saved_with({}));
    CHECK(saved_with(Datum::of_text(1)) != saved_with({}));
}

TEST_CASE("a save that is cancelled leaves the old file whole, and nothing beside it") {
    const std::string file = GENERATE("trace.fill", "trace.jsonl");
    const Scratch scratch;
    const std::string path = scratch.write(file, "the old file");
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(save_trace(random_trace(1, 70'000), path, progress), Cancelled);
    CHECK(scratch.read(file) == "the old file");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}) == 1);
}

TEST_CASE("several threads may record, and read one trace, at once", "[threads]") {
    const Trace shared = stored_example();
    const std::vector<std::string> expected = spelled_events(shared);
    std::atomic<int> agreed = 0;
    const auto work = [&] {
        Replay replay(shared);
        for (Step step = 0; step <= shared.steps(); ++step) replay.seek(step);
        if (replay.layer(0)[{0, 0}] == 0 && spelled_events(stored_example()) == expected) ++agreed;
    };
    { const std::array threads{std::jthread(work), std::jthread(work), std::jthread(work)}; }
    CHECK(agreed == 3);
}
