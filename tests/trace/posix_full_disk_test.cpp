#include <sys/resource.h>

#include <csignal>

#include "fillscope/trace/trace_file.hpp"
#include "trace/samples.hpp"

namespace fillscope::test {
namespace {

/// While this lives, files cannot grow past a size, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        static_cast<void>(std::signal(SIGXFSZ, handler_));
    }

private:
    rlimit before_{};
    void (*handler_)(int);
};

TEST_CASE("a save to a full disk leaves the old file whole, and nothing beside it") {
    const std::string file = GENERATE("trace.fill", "trace.jsonl");
    const Scratch scratch;
    const std::string path = scratch.write(file, "the old file");
    const Trace trace = record_fill("connected", drawn({"GGB", "G.B", "GGG"}), {.erase = true}).trace;
    const std::string error = error_of([&] {
        Progress progress;
        const FileSizeLimit limit(100);
        save_trace(trace, path, progress);
    });
    CHECK(contains(error, "cannot write it"));
    CHECK(scratch.read(file) == "the old file");
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.folder()), {}) == 1);
}

}  // namespace
}  // namespace fillscope::test
