#include "fillscope/capture/run/java.hpp"

#include <fmt/core.h>

#include "fillscope/base/error.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/system/desktop.hpp"
#include "fillscope/system/process.hpp"
#include "fillscope/system/temporary_folder.hpp"

namespace fillscope {

Resources java_recorder_files();

namespace capture {
namespace {

void compile_java_into(const std::filesystem::path& classes) {
    const TemporaryFolder sources;
    std::vector<std::string> words{
        "javac", "--release", "17", "-encoding", "UTF-8", "-XDstringConcat=inline", "-d", classes.string()};
    for (const Resource& file : java_recorder_files())
        words.push_back(sources.add(file.name, file.bytes).string());
    if (!find_executable("javac"))
        throw InputError(fmt::format("cannot find javac; install {} and put it on PATH", java_needs));
    const ProcessExit exit = ask_program(std::move(words), Progress()).exit;
    if (exit.status != 0 || exit.signal != 0)
        throw InputError(fmt::format("javac could not build the recorder; it needs {}", java_needs));
}

/// Compiling them takes longer than a recording, so they are kept in the user's cache if there is one.
std::string java_classes(const std::filesystem::path& scratch) {
    std::size_t hash = 0;
    for (const Resource& file : java_recorder_files())
        hash = 31 * hash + std::hash<std::string_view>()(file.bytes);
    std::filesystem::path classes = cache_folder() / fmt::format("java-{:016x}", hash);
    std::error_code failed;
    if (classes.is_absolute()) std::filesystem::create_directories(classes, failed);
    if (failed || !classes.is_absolute()) std::filesystem::create_directories(classes = scratch / "classes");

    const FolderLock lock(classes);
    if (!std::filesystem::exists(classes / "whole")) {
        compile_java_into(classes);
        std::filesystem::create_directory(classes / "whole");
    }
    return classes.string();
}

/// Adds the flags that both need. They suit a short run, which ends before the optimising compiler pays off.
/// By default the heap would start at a share of the machine's memory, and its garbage could break our limit.
std::vector<std::string> java_words(std::vector<std::string> flags, const std::filesystem::path& folder,
                                    const char* main_class) {
    flags.insert(flags.end(), {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms128m", "-Xmn64m",
                               "-XX:-UsePerfData", "-cp", java_classes(folder), main_class, folder.string()});
    return flags;
}

}  // namespace

std::vector<std::string> java_arguments(const std::filesystem::path& recorder, const RecordRequest& request) {
    // Recorded frames are larger, so the recorder decides when the stack has overflowed. It opens the JDK's
    // classes to mend a NullPointerException's message, and to read a Map.entry's fields.
    std::vector<std::string> flags{"-Xss256m", "--add-opens=java.base/java.lang=ALL-UNNAMED",
                                   "--add-opens=java.base/java.util=ALL-UNNAMED"};
    // On Windows a pipe has the old code page.
    if (on_windows && request.input != ProgramInput::Ours)
        flags.insert(flags.end(),
                     {"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"});
    return java_words(std::move(flags), recorder, "fillscope.Recorder");
}

std::vector<std::string> java_runner_arguments(const std::filesystem::path& runner, int /*seed*/) {
    return java_words({}, runner, "fillscope.Runner");
}

}  // namespace capture
}  // namespace fillscope
