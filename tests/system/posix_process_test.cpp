// Children start as asked, and never outlive fillscope.
#include <sys/stat.h>

#include <csignal>
#include <fstream>
#include <future>

#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::test {
namespace {

TEST_CASE("a process gets its arguments as they are") {
    const Progress progress;
    const ProcessAnswer answer = ask_program({"printf", "%s|", "two words", "$HOME", "; ls"}, progress);
    CHECK(answer.output == "two words|$HOME|; ls|");
    CHECK(ask_program({"false"}, progress).exit.status == 1);
    CHECK(contains(error_of([&] { ask_program({"no-such-program"}, progress); }), "not installed"));
}

TEST_CASE("a program that cannot be started is refused with the cause") {
    const Scratch scratch;
    const std::string script = scratch.write("script", "#!/no/such/interpreter\n");
    std::filesystem::permissions(script, std::filesystem::perms::owner_all);
    CHECK(contains(error_of([&] { const Process process({{script}}); }), "cannot start it: no such file"));
}

TEST_CASE("a process is seen to end by one who never waits") {
    const Process process({{"true"}});
    for (int looks = 0; !process.wait({}); ++looks) REQUIRE(looks < 100'000'000);
}

TEST_CASE("recording works with standard input closed") {
    const Scratch scratch;
    const Ran ran = run_process({"sh", "-c", R"("$0" record "$1" --timeout 600 <&-)", FILLSCOPE_PROGRAM_PATH,
                                 scratch.write("a.py", "print('hello')")});
    CHECK(ran.status == 0);
    CHECK(ran.out == "hello\n");
}

TEST_CASE("cancelling from another thread ends the program and its children") {
    const Scratch scratch;
    const std::string pipe = scratch.path("alive");
    REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
    const std::string program = scratch.write("a.py", R"(import os, time
pipe = open(os.path.join(os.path.dirname(__file__), "alive"), "w")
if os.fork() == 0:
    print("forked", file=pipe, flush=True)
time.sleep(100000)
)");
    Progress progress;
    auto recording = std::async(
        std::launch::async, [&] { record_program({.program = program, .timeout_seconds = 600}, progress); });
    std::ifstream alive(pipe);
    std::string line;
    CHECK(std::getline(alive, line));
    progress.cancel();
    CHECK_THROWS_AS(recording.get(), Cancelled);
    CHECK_FALSE(std::getline(alive, line));  // The pipe ends only when both processes have.
}

/// fillscope, at work on a program that says when it runs, through a pipe that stays open while it does.
class Sleeper {
public:
    Sleeper(const std::string& command, bool has_child) {
        const std::string pipe = scratch_.path("alive");
        REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
        std::filesystem::create_directory(temporary_folder());
        const std::string program = scratch_.write("a.py", std::string(R"(import os, time
def count_islands(grid):
    pipe = open(os.environ["ALIVE"], "w")
    if )") + (has_child ? "os.fork() == 0" : "True") + R"(:
        print(os.environ["FILLSCOPE_ID"], file=pipe, flush=True)
    time.sleep(100000)
)");
        process_.emplace(Launch{.arguments = {"sh", "-c", R"(FILLSCOPE_ID=$$ exec "$@")", "sh",
                                              FILLSCOPE_PROGRAM_PATH, command, program, "--timeout", "600"},
                                .environment = {"ALIVE=" + pipe, "TMPDIR=" + temporary_folder()}});
        alive_.open(pipe);
        REQUIRE(alive_ >> id_);
    }

    std::string temporary_folder() const { return scratch_.path("tmp"); }

    /// Returns the signal that fillscope died of, once all that it started have ended too.
    int end_with(int signal) {
        REQUIRE(kill(id_, signal) == 0);
        REQUIRE(process_->wait(std::chrono::minutes(10)));
        for (int more = 0; alive_ >> more;) {
        }
        return process_->stop().signal;
    }

private:
    Scratch scratch_;
    std::optional<Process> process_;
    std::ifstream alive_;
    int id_ = 0;
};

TEST_CASE("SIGTERM or SIGHUP leaves no child and no temporary folder") {
    const std::string command = GENERATE("record", "check", "judge");
    const int signal = GENERATE(SIGTERM, SIGHUP);
    CAPTURE(command, signal);
    Sleeper sleeper(command, true);
    CHECK_FALSE(std::filesystem::is_empty(sleeper.temporary_folder()));
    CHECK(sleeper.end_with(signal) == signal);
    CHECK(std::filesystem::is_empty(sleeper.temporary_folder()));
}

#ifdef __linux__
TEST_CASE("a recorded program dies with a fillscope that is killed") {
    CHECK(Sleeper("record", false).end_with(SIGKILL) == SIGKILL);
}
#endif

}  // namespace
}  // namespace fillscope::test
