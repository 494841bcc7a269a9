// A program behaves the same recorded as alone.
#include "capture/recording.hpp"
#include "capture/running.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::test {
namespace {

/// Each file of the folder, and the main file of each folder in it.
std::vector<std::string> transparent_programs() {
    const std::filesystem::path root = test_file("programs/transparent");
    std::vector<std::string> programs;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
        const std::filesystem::path file = entry.path().lexically_relative(root);
        if (entry.is_regular_file() && file.extension() != ".md" &&
            (!file.has_parent_path() || file.stem() == "main"))
            programs.push_back(file.string());
    }
    std::ranges::sort(programs);
    return programs;
}

/// A first line may end in "needs: python 3.10" or "needs: node 22".
bool can_run_here(const std::string& program) {
    const std::string first = split_lines(read_file(program, 1 << 20)).at(0);
    const std::size_t place = first.find("needs: ");
    if (place == std::string::npos) return true;
    const auto words = split(std::string_view(first).substr(place), ' ');
    return has_version(std::string(words.at(1)), std::string(words.at(2)));
}

TEST_CASE("a program prints and ends the same recorded as alone") {
    const std::string file = GENERATE(from_range(transparent_programs()));
    CAPTURE(file);
    const WorkingCopy copy("transparent");
    const std::string program = copy.go_to(file);
    if (!can_run_here(program)) {
        WARN(file << " needs a later interpreter");
        return;
    }
    const Scratch scratch;
    const Ran alone = run_process({interpreter_for(program), program});
    const Ran watched = run_process(
        {FILLSCOPE_PROGRAM_PATH, "record", program, "--timeout", "600", "-o", scratch.path("run.fill")});
    CAPTURE(alone.err, watched.err);
    REQUIRE(watched.status == 0);
    CHECK(watched.out == alone.out);
    CHECK_FALSE((alone.out + alone.err).empty());

    Progress progress;
    const Trace trace = open_trace(scratch.path("run.fill"), progress);
    const Header& header = trace.header();
    const bool threw = header.ending == Ending::Exception || header.ending == Ending::StackOverflow;
    CHECK(threw == (alone.status == 1));
    CHECK((threw || header.ending == Ending::Finished));
    // A thrown text is quoted in the ending, and bare in node's report.
    const bool is_text = header.ending_message.starts_with("Uncaught '");
    CHECK(contains(alone.err, is_text ? split(header.ending_message, '\'').at(1) : header.ending_message));
    // Node's report of an uncaught error lists its own frames, which differ when a module is preloaded.
    if (!threw || program.ends_with(".py")) CHECK(watched.err.starts_with(alone.err));
}

TEST_CASE("with PYTHONSAFEPATH, a program is recorded, and finds its siblings only if it would alone") {
    const Scratch scratch;
    scratch.write("sibling.py", "");
    const std::string program = scratch.write("a.py", python_fill + R"(print(fill(0, 0))
try:
    import sibling
except ImportError:
    print("no sibling")
)");
    const Ran alone = run_process({"env", "PYTHONSAFEPATH=1", "python3", program});
    const Ran watched = run_process(
        {"env", "PYTHONSAFEPATH=1", FILLSCOPE_PROGRAM_PATH, "record", program, "--timeout", "600"});
    CHECK(contains(alone.out, "no sibling") == has_version("python", "3.11"));
    CHECK(watched.out == alone.out);
    CHECK(contains(watched.err, "17 calls"));
}

}  // namespace
}  // namespace fillscope::test
