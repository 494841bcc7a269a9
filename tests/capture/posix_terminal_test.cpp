// A program can be played on a terminal while it is recorded.
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <thread>

#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::test {
namespace {

/// fillscope, running on a pseudo-terminal of its own.
class Terminal {
public:
    explicit Terminal(std::vector<std::string> words) {
        REQUIRE((near_ >= 0 && grantpt(near_) == 0 && unlockpt(near_) == 0));
        device_ = ptsname(near_);
        far_ = open(device_.c_str(), O_RDWR | O_NOCTTY | O_CLOEXEC);
        // The shell leads a new session, so the terminal that it opens becomes its controlling one.
        words.insert(words.begin(),
                     {"sh", "-c", R"(exec "$@" <>"$0" >&0 2>&0)", device_, FILLSCOPE_PROGRAM_PATH});
        process_.emplace(Launch{std::move(words)});
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() {
        close(far_);
        close(near_);
    }

    /// Whether that appears before fillscope ends.
    bool shows(std::string_view text) {
        constexpr int most_idle_turns = 6000;
        for (int idle = 0; !contains(screen_, text) && idle < most_idle_turns;) {
            const bool has_ended = process_->wait({});
            if (read_more()) continue;
            if (has_ended) break;
            ++idle;
        }
        UNSCOPED_INFO("the terminal shows: " << screen_);
        return contains(screen_, text);
    }

    void type(std::string_view keys) const {
        REQUIRE(write(near_, keys.data(), keys.size()) == std::ssize(keys));
    }

    /// Python holds a signal that comes between its prompt and its read until the read ends.
    void press_ctrl_c() const {
        const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
        while (has_busy_reader() && std::chrono::steady_clock::now() < deadline)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        type("\x03");
    }

    ProcessExit finish() {
        REQUIRE(process_->wait(std::chrono::minutes(2)));
        return process_->stop();
    }

private:
    bool has_busy_reader() const {
        return std::ranges::any_of(std::filesystem::directory_iterator("/proc"), [&](const auto& process) {
            std::error_code not_ours;
            if (std::filesystem::read_symlink(process.path() / "fd/0", not_ours) != device_) return false;
            std::string status;
            std::getline(std::ifstream(process.path() / "stat"), status);
            return !contains(status, ") S ");
        });
    }

    bool read_more() {
        pollfd ready{near_, POLLIN, 0};
        std::array<char, 4096> piece{};
        const ssize_t count = poll(&ready, 1, 50) > 0 ? read(near_, piece.data(), piece.size()) : 0;
        if (count > 0) screen_.append(piece.data(), static_cast<std::size_t>(count));
        return count > 0;
    }

    int near_ = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    int far_ = -1;
    std::string device_;
    std::optional<Process> process_;
    std::string screen_;
};

TEST_CASE("a prompt shows, and what is typed reaches the program") {
    const std::string command = GENERATE("record", "check");
    Terminal terminal({command, test_file("programs/faults/prompts.py")});
    REQUIRE(terminal.shows("size? "));
    terminal.type("3\n");
    CHECK(terminal.shows("done"));
    CHECK(terminal.shows("on g (3×3, row first)"));
    CHECK(terminal.finish().status == 0);
}

TEST_CASE("a JavaScript program can be answered through readline") {
    const Scratch scratch;
    Terminal terminal({"record", scratch.write("a.js", javascript_fill + R"(
const lines = require("readline").createInterface({ input: process.stdin, output: process.stdout });
lines.question("row? ", (row) => { console.log("filled", String(fill(Number(row), 0))); lines.close(); });
)")});
    REQUIRE(terminal.shows("row? "));
    terminal.type("1\r");
    CHECK(terminal.shows("filled 4"));
    CHECK(terminal.shows("17 calls"));
}

TEST_CASE("waiting at a prompt does not count against the default timeout", "[waits]") {
    Terminal terminal({"check", test_file("programs/faults/prompts.py")});
    REQUIRE(terminal.shows("size? "));
    std::this_thread::sleep_for(std::chrono::duration<double>(default_timeout_seconds + 0.5));
    terminal.type("2\n");
    CHECK(terminal.shows("It filled all 4 cells"));
}

TEST_CASE("waiting does count against --timeout") {
    Terminal terminal({"record", test_file("programs/faults/prompts.py"), "--timeout", "1"});
    CHECK(terminal.shows("--timeout"));
}

TEST_CASE("Ctrl+C reaches the program's own handler, and the trace is kept") {
    const std::string command = GENERATE("record", "check");
    const WorkingCopy copy("faults");
    Terminal terminal({command, "interrupted.py", "-o", "run.fill"});
    REQUIRE(terminal.shows("move? "));
    terminal.press_ctrl_c();
    CHECK(terminal.shows("saving game"));
    const ProcessExit exit = terminal.finish();
    CHECK((exit.status == 0 && exit.signal == 0));
    CHECK(std::filesystem::exists("save.txt"));
    Progress progress;
    CHECK(open_trace("run.fill", progress).calls() == 17);
}

TEST_CASE("Ctrl+C stops a program that has no handler, and the trace is kept") {
    const Scratch scratch;
    const std::string program =
        GENERATE(true, false)
            ? scratch.write("a.py", python_fill + "fill(0, 0)\ninput('ready')")
            : scratch.write("a.js", javascript_fill +
                                        "fill(0, 0);\nconsole.log('ready');\nsetInterval(() => {}, 1e6);");
    Terminal terminal({"record", program, "-o", scratch.path("run.fill")});
    REQUIRE(terminal.shows("ready"));
    terminal.press_ctrl_c();
    CHECK(terminal.finish().signal == 0);
    Progress progress;
    const Trace trace = open_trace(scratch.path("run.fill"), progress);
    CHECK(trace.calls() == 17);
    CHECK(trace.header().ending_message == "stopped by Ctrl+C");
}

}  // namespace
}  // namespace fillscope::test
