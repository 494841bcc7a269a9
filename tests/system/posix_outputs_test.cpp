// No command writes over what it reads, or over a program, and standard output can take a file.
#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"

namespace fillscope::test {
namespace {

/// A folder with a board, a trace and a program, in which to type a line of shell.
struct Desk : Scratch {
    Desk() {
        write("b.txt", "GG\nGB\n");
        write("v.py", python_fill + "open('ran', 'w')\nfill(0, 0)\n");
        std::filesystem::copy_file(test_file("data/traces/version-1.fill"), path("t.fill"));
    }

    Ran type(const std::string& line) const {
        return run_process({"sh", "-c", R"(cd "$1"; fillscope() { "$0" "$@"; }; )" + line,
                            FILLSCOPE_PROGRAM_PATH, folder()});
    }
};

TEST_CASE("an output that is an input or a program is refused before any work") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({
        {"fillscope record v.py -o v.py", "also an input"},
        {"fillscope run b.txt -o b.txt", "also an input"},
        {"fillscope run b.txt -o ./b.txt", "also an input"},
        {"fillscope run - -o b.txt < b.txt", "also an input"},
        {"fillscope run b.txt -o - >> b.txt", "also an input"},
        {"ln -s b.txt link; fillscope run b.txt -o link", "also an input"},
        {"ln b.txt twin; fillscope run twin -o b.txt", "also an input"},
        {"fillscope record v.py --input b.txt -o b.txt", "also an input"},
        {"fillscope record v.py -o b.txt < b.txt", "also an input"},
        {"fillscope record v.py -o b.txt -- b.txt", "also an input"},
        {"fillscope export t.fill -o t.fill", "also an input"},
        {"fillscope judge v.py --task b.txt --junit b.txt", "also an input"},
        {"fillscope judge v.py --csv marks --junit ./marks", "two options"},
        {"fillscope judge v.py --report r --csv r/index.html", "two options"},
        {"cp v.py solve; fillscope check -o solve v.py", "not a trace"},
        {"fillscope record v.py -o b.txt", "not a trace"},
        {"fillscope check -o v.py t.fill", "a program's name"},
        {"fillscope run b.txt -o Main.java", "a program's name"},
        {"fillscope run b.txt -o FILL.CPP", "a program's name"},
        {"ln -s v.py link.fill; fillscope run b.txt -o link.fill", "a program's name"},
        {"ln -s loop loop; fillscope run b.txt -o loop", "in a loop"},
    }));
    const Desk desk, untouched;
    const Ran ran = desk.type(line);
    CAPTURE(line, ran.err);
    CHECK(ran.status == 2);
    CHECK(contains(ran.err, cause));
    CHECK_FALSE(std::filesystem::exists(desk.path("ran")));
    for (const char* name : {"b.txt", "v.py", "t.fill"}) CHECK(desk.read(name) == untouched.read(name));
}

TEST_CASE("whatever can be recorded is never an output") {
    const std::string refusal = error_of([] { recorded("a.txt", ""); });
    const std::string extensions = refusal.substr(refusal.rfind(": ") + 2);
    REQUIRE(contains(extensions, ".py"));
    for (const std::string_view extension : split(extensions, ','))
        CHECK(contains(error_of([&] { check_output("a" + std::string(trimmed(extension))); }),
                       "program's name"));
}

TEST_CASE("a file on standard output is all that goes there, and is added to a log") {
    const auto [command, name] = GENERATE(table<std::string, std::string>({
        {"run b.txt -o", "a.fill"},
        {"run b.txt --json -o", "a.fill"},
        {"record v.py --timeout 600 -o", "a.fill"},
        {"check t.fill -o", "a.fill"},
        {"export t.fill -o", "a.jsonl"},
    }));
    const std::string stream = GENERATE("-", "/dev/stdout");
    CAPTURE(command, stream);
    const Desk desk;
    desk.write("log", "before\n");
    REQUIRE(desk.type("fillscope " + command + " " + name).status == 0);
    REQUIRE(desk.type("fillscope " + command + " " + stream + " >> log").status == 0);
    CHECK(desk.read("log") == "before\n" + desk.read(name));
}

TEST_CASE("a trace takes the place of an empty file or another trace, under any name") {
    const Desk desk;
    CHECK(desk.type(": > out; fillscope run b.txt -o out && fillscope run b.txt -o out").status == 0);
    CHECK(desk.read("out").starts_with(binary_trace_magic));
}

TEST_CASE("a dangling link is followed, and stays a link") {
    const Desk desk;
    REQUIRE(desk.type("mkdir d; ln -s ../new.fill d/link; fillscope run b.txt -o d/link").status == 0);
    CHECK(std::filesystem::is_symlink(desk.path("d/link")));
    CHECK(desk.read("new.fill").starts_with(binary_trace_magic));
}

TEST_CASE("a trace saved under a picture's name gets a warning") {
    const Desk desk;
    const Ran ran = desk.type("fillscope run b.txt -o slide.PNG");
    CHECK(ran.status == 0);
    CHECK(contains(ran.err, "not a picture"));
    CHECK(desk.type("fillscope run b.txt -o slide.fill").err.empty());
}

}  // namespace
}  // namespace fillscope::test
