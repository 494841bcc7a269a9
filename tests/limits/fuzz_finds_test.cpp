// The fuzzers' seeds, and every input that once broke fillscope. A find's name begins with its fuzzer's.
#include "fillscope/base/files.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace fillscope::test {

TEST_CASE("What the fuzzers found is now refused or handled") {
    int tried = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test_file("fuzz/finds"))) {
        const std::string name = entry.path().filename();
        const auto target = name.starts_with("boards")    ? fuzz::try_board
                            : name.starts_with("lessons") ? fuzz::try_lesson
                            : name.starts_with("links")   ? fuzz::try_link
                            : name.starts_with("log")     ? fuzz::try_log
                            : name.starts_with("tasks")   ? fuzz::try_task
                                                          : fuzz::try_trace;
        CAPTURE(name);
        CHECK_NOTHROW(target(read_file(entry.path(), 1 << 20)));
        ++tried;
    }
    CHECK(tried > 0);
}

TEST_CASE("The link fuzzer's seeds pass, and so does each with any one character changed") {
    for (const char* kind : {"blocks", "mines", "program", "lesson"}) {
        const std::string seed =
            read_file(test_file("fuzz/seeds/link-" + std::string(kind) + ".json"), 1 << 16);
        CHECK_NOTHROW(fuzz::try_link(seed));
        for (std::size_t at = 0; at < seed.size(); ++at) {
            std::string changed = seed;
            changed[at] = "09-/"[at % 4];
            CAPTURE(changed);
            CHECK_NOTHROW(fuzz::try_link(changed));
        }
    }
}

TEST_CASE("The trace fuzzers' seeds open, and pass") {
    int with_frames = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test_file("fuzz/seeds"))) {
        if (entry.path().extension() != ".jsonl") continue;
        CAPTURE(entry.path());
        Progress progress;
        const Trace trace = open_trace(entry.path(), progress);
        CHECK_NOTHROW(fuzz::use_trace(trace, 0));
        with_frames += trace.program().invocations().empty() ? 0 : 1;
    }
    CHECK(with_frames >= 3);
}

}  // namespace fillscope::test
