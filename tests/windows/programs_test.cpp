// Recording and judging with Windows' Python and node, and what becomes of their processes.
#include <future>
#include <thread>

#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/child_process.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::test {
namespace {

namespace fs = std::filesystem;

std::size_t calls_in(const Trace& trace) {
    return events_of(trace, EventKind::Call).size();
}

TEST_CASE("a process gets its arguments as they are") {
    const std::vector<std::string> odd{"", "two words", R"(a "b" \" c\)", R"(C:\a b\)", "%PATH% & *", "塗😀"};
    std::vector<std::string> words{
        "python", "-c",
        "import sys; sys.stdout.buffer.write(''.join(w + '|' for w in sys.argv[1:]).encode())"};
    std::string expected;
    for (const std::string& word : odd) expected += words.emplace_back(word) + '|';
    CHECK(ask_program(words, Progress()).output == expected);
}

TEST_CASE("an exception that ends a process is a crash, and any other status is not") {
    const auto death = [](const std::string& status) {
        const ProcessExit exit =
            ask_program({"python", "-c", "import os; os._exit(" + status + ")"}, Progress()).exit;
        return death_of(exit.signal, exit.status);
    };
    CHECK(death("-1") == "exited with status -1");
    CHECK(death("0xC00000FD - 2**32") == "crashed (stack overflow)");
}

TEST_CASE("a fill in each language is recorded, with its input and output in any script") {
    const auto [name, source] = GENERATE(table<std::string, std::string>({
        {"заливка.py", python_fill + "print(input() + '█', fill(0, 0))"},
        {"заливка.js",
         javascript_fill + "console.log(require('fs').readFileSync(0, 'utf8').trim() + '█', fill(0, 0))"},
    }));
    const auto conversation = std::make_shared<Conversation>();
    conversation->type("塗る");
    conversation->end_input();
    const Trace trace = recorded(name, replaced(source, "\n", "\r\n"),
                                 {.timeout_seconds = 600,
                                  .output = ProgramOutput::InConversation,
                                  .input = ProgramInput::FromConversation,
                                  .conversation = conversation});
    CAPTURE(name, trace.header().ending_message);
    CHECK(trace.header().ending == Ending::Finished);
    CHECK(trace.largest_size() == Size{3, 2});
    CHECK(calls_in(trace) >= 17);
    CHECK(output_of(trace).ends_with("塗る█ 4\n"));
    CHECK(contains(conversation->printed(), "塗る█ 4"));
}

TEST_CASE("a program that is given no input still prints its prompt") {
    CHECK(output_of(recorded("a.py", "input('name? ')")).starts_with("name? "));
}

TEST_CASE("an endless recursion in each language is an overflow") {
    CHECK(recorded("a.py", "def f(n): f(n + 1)\nf(0)").header().ending == Ending::StackOverflow);
    CHECK(recorded("a.js", "function f(n) { f(n + 1); }\nf(0);").header().ending == Ending::StackOverflow);
}

TEST_CASE("a right and a wrong program in each language are judged") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const std::string python = R"(def count_islands(grid):
    def sink(r, c):
        if not (0 <= r < len(grid) and 0 <= c < len(grid[0])) or grid[r][c] != 1: return 0
        grid[r][c] = 0
        sink(r + 1, c); sink(r - 1, c); sink(r, c + 1); sink(r, c - 1)
        return 1
    return sum([sink(r, c) for r in range(len(grid)) for c in range(len(grid[0]))])
)";
    const std::string javascript = R"(function countIslands(grid) {
  function sink(r, c) {
    if (r < 0 || r >= grid.length || grid[r][c] !== 1) return 0;
    grid[r][c] = 0;
    sink(r + 1, c); sink(r - 1, c); sink(r, c + 1); sink(r, c - 1);
    return 1;
  }
  let count = 0;
  grid.forEach((row, r) => row.forEach((_, c) => { count += sink(r, c); }));
  return count;
}
)";
    for (const auto& [name, source] : {std::pair{"a.py", python}, {"a.js", javascript}}) {
        CAPTURE(name);
        const auto judged = [&, file = name](const std::string& text) {
            return run_fillscope(
                {"judge", scratch.write(file, text), "--task", "islands", "--timeout", "600"});
        };
        const auto right = judged(source);
        CAPTURE(right.out, right.err);
        CHECK(contains(right.out, "Right on all"));
        CHECK(contains(judged(replaced(source, "; sink(r, c - 1)", "")).out, "missing-direction"));
    }
}

TEST_CASE("programs that read and print are judged") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const std::string task =
        scratch.write("t.toml", "task = 1\nrule = 'largest'\ninput = '{grid}'\ncompare = 'last-number'\n");
    const auto judged = [&](const std::string& name, const std::string& text) {
        return run_fillscope({"judge", scratch.write(name, text), "--task", task, "--timeout", "600"}).out;
    };
    CHECK(contains(judged("a.py", "import os\nprint('█', len(os.read(0, 9999)) * 0)"), "It prints"));
    CHECK(contains(judged("a.js", "console.log(require('fs').readFileSync('/dev/stdin').length * 0)"),
                   "It prints"));
    CHECK(contains(judged("b.py", "while True: print('x' * 999)"), "printed more than 1 MiB"));
}

/// Its child and grandchild keep the file `held` open, which on Windows prevents its removal.
std::string parent_of_sleepers(const Scratch& scratch) {
    return scratch.write("a.py", R"(import os, subprocess, sys, time
held = os.path.join(os.path.dirname(__file__), "held")
if len(sys.argv) < 3:
    subprocess.Popen([sys.executable, *sys.argv, "next"], creationflags=subprocess.DETACHED_PROCESS)
else:
    file = open(held, "w")
time.sleep(100000)
)");
}

void await_file(const std::string& path) {
    for (int looks = 0; !fs::exists(path); ++looks) {
        REQUIRE(looks < 60'000);
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

TEST_CASE("a timeout stops the program's children") {
    const Scratch scratch;
    // Each try gives a slow machine longer to start them.
    for (double seconds = 2; !fs::exists(scratch.path("held")); seconds *= 2) {
        REQUIRE(seconds < 200);
        const Ran ran = run_process({FILLSCOPE_PROGRAM_PATH, "record", parent_of_sleepers(scratch),
                                     "--timeout", std::to_string(seconds)});
        CHECK(contains(ran.err, "--timeout"));
    }
    CHECK(fs::remove(scratch.path("held")));
}

TEST_CASE("Stop ends a program that has no console of ours, and keeps its trace") {
    const Scratch scratch;
    const RecordRequest request{.program = parent_of_sleepers(scratch),
                                .timeout_seconds = 600,
                                .conversation = std::make_shared<Conversation>()};
    Progress progress;
    auto recording = std::async(std::launch::async, [&] { return record_program(request, progress); });
    await_file(scratch.path("held"));
    std::error_code refused;
    CHECK_FALSE(fs::remove(scratch.path("held"), refused));
    request.conversation->interrupt();
    CHECK(recording.get().header().ending_message == "stopped by Ctrl+C");
    CHECK(fs::remove(scratch.path("held")));
}

TEST_CASE("py serves where python is only the Store's, and what it starts is held to the limits") {
    const Scratch scratch;
    // A virtual environment's launcher starts the real Python as its child, just as py does.
    const fs::path home = find_executable("python").value_or("").parent_path();
    const fs::path launchers = scratch.folder() / "Scripts",
                   store = scratch.folder() / "Microsoft\\WindowsApps";
    for (const fs::path& folder : {launchers, store}) fs::create_directories(folder);
    scratch.write("pyvenv.cfg", "home = " + home.string());
    fs::copy_file(home / "Lib/venv/scripts/nt/venvlauncher.exe", launchers / "py.exe");
    write_file(store / "python.exe", "");

    const PathInEnvironment path("PATH", store.string() + ";\"" + launchers.string() + '"');
    CHECK(calls_in(recorded("a.py", python_fill + "fill(0, 0)")) >= 17);
    const Trace greedy = recorded("a.py", "import time\nheld = b'x' * (200 << 20)\ntime.sleep(100000)",
                                  {.timeout_seconds = 600, .memory_limit = 150 << 20});
    CHECK(greedy.header().ending_message == "stopped at the limit on memory");
}

TEST_CASE("what cannot run here is refused with the way out") {
    const Scratch scratch;
    CHECK(contains(error_of([] { recorded("a.cpp", "int main() {}"); }), "only on Linux, such as WSL"));
    CHECK(contains(run_fillscope({"check", scratch.write("a.py", ""), "--call", "'f(1)'"}).err,
                   "cmd does not quote"));
    CHECK(contains(run_fillscope({"check", scratch.path("*.js")}).err, "no such file"));
    const PathInEnvironment path("PATH", scratch.folder());
    scratch.write("python.bat", "");
    CHECK(contains(error_of([] { recorded("a.py", ""); }), "cannot find python or py or python3"));
}

}  // namespace
}  // namespace fillscope::test
