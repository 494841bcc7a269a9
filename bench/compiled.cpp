// Recording C, C++ and Java: a small program against building and running it plainly, and a 300×300 fill
// against recording the same fill in Python.
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/system/process.hpp"
#include "fillscope/system/temporary_folder.hpp"
#include "measure.hpp"
#include "python_fill.hpp"

namespace fillscope::compiled_bench {

constexpr std::string_view native_fill = R"(
int grid[SIDE][SIDE];
void fill(int x, int y) {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE)
        return;
    if (grid[y][x] != 0)
        return;
    grid[y][x] = 1;
    fill(x + 1, y);
    fill(x - 1, y);
    fill(x, y + 1);
    fill(x, y - 1);
}
)";

struct Sample {
    std::string file, compiler, text;
};

Sample native(const std::string& file, const std::string& compiler, const std::string& header,
              const std::string& print) {
    return {file, compiler,
            "#include <" + header + ">" + std::string(native_fill) + "int main() { fill(0, 0); " + print +
                "; }\n"};
}

const Sample in_c = native("fill.c", "gcc", "stdio.h", "printf(\"%d\", grid[1][1])"),
             with_iostream = native("fill.cpp", "g++", "iostream", "std::cout << grid[1][1]"),
             with_all_headers = native("fill.cpp", "g++", "bits/stdc++.h", "std::cout << grid[1][1]"),
             in_java{"Main.java", "javac",
                     "public class Main {" +
                         replaced(replaced(std::string(native_fill), "int grid[SIDE][SIDE]",
                                           "static int[][] grid = new int[SIDE][SIDE]"),
                                  "void", "static void") +
                         "public static void main(String[] words) { new Thread(null, () -> fill(0, 0), \"\", "
                         "1 << 26).start(); } }\n"};

double seconds_to_record(const std::filesystem::path& program, int side, benchmark::State& state) {
    Progress progress;
    return seconds_of([&] {
        if (record_program({.program = program, .timeout_seconds = 60}, progress).calls() !=
            4U * side * side + 1)
            state.SkipWithError("the fill was not recorded whole");
    });
}

void record_small(benchmark::State& state, const Sample& sample) {
    const TemporaryFolder folder;
    const std::string program = folder.add(sample.file, replaced(sample.text, "SIDE", "8")).string(),
                      built = (folder.path() / "built").string();
    const bool is_java = sample.compiler == "javac";
    seconds_to_record(program, 8, state);  // Java's recorder is compiled at its first use.
    double recorded = 0, plain = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_to_record(program, 8, state);
        state.SetIterationTime(seconds);
        recorded += seconds;
        plain += seconds_of([&] {
            for (const std::vector<std::string>& words :
                 {std::vector<std::string>{sample.compiler, program, is_java ? "-d" : "-o", built},
                  is_java ? std::vector<std::string>{"java", "-cp", built, "Main"} : std::vector{built}}) {
                Process process({.arguments = words});
                process.wait(std::chrono::minutes(1));
                if (process.stop().status != 0) state.SkipWithError("it does not build and run plainly");
            }
        });
    }
    state.counters["times_plain"] = recorded / plain;
}

void record_large(benchmark::State& state, const Sample& sample) {
    const TemporaryFolder folder;
    const auto program = folder.add(sample.file, replaced(sample.text, "SIDE", "300")),
               in_python = folder.add("fill.py", python_fill);
    double recorded = 0, python = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const double seconds = seconds_to_record(program, 300, state);
        state.SetIterationTime(seconds);
        recorded += seconds;
        python += seconds_to_record(in_python, 300, state);
    }
    state.counters["times_python"] = recorded / python;
}

const bool are_registered = [] {
    for (const auto& [name, sample] : {std::pair{"c", &in_c},
                                       {"iostream", &with_iostream},
                                       {"all_headers", &with_all_headers},
                                       {"java", &in_java}}) {
        for (const auto& [size, measure] :
             {std::pair{"record_small/", &record_small}, {"record_large/", &record_large}})
            benchmark::RegisterBenchmark((size + std::string(name)).c_str(), measure, *sample)
                ->Iterations(7)
                ->UseManualTime()
                ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

}  // namespace fillscope::compiled_bench
