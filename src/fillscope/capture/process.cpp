#include "fillscope/capture/process.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

[[noreturn]] void fail_system_call(const char* what) {
    throw std::system_error(errno, std::generic_category(), what);
}

int open_nameless_file() {
#ifdef __linux__
    return memfd_create("fillscope", MFD_CLOEXEC);
#else
    std::string name = (std::filesystem::temp_directory_path() / "fillscope-XXXXXX").string();
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    unlink(name.c_str());
    return descriptor;
#endif
}

/// Runs between fork and exec, where other threads' locks may be held, so it makes system calls only.
[[noreturn]] void become(const char* path, char* const* arguments, std::array<int, 4> descriptors) {
    // A session, not just a group: a background group would be stopped when it read the terminal.
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    const int count = descriptors.back() == Launch::nothing ? 3 : 4;
    // Copies come first, since a source may be among the targets.
    for (int& source : descriptors) {
        if (source == Launch::nothing) source = open("/dev/null", O_RDWR | O_CLOEXEC);
        source = fcntl(source, F_DUPFD_CLOEXEC, 10);
    }
    for (int target = 0; target < count; ++target)
        dup2(descriptors[static_cast<std::size_t>(target)], target);
    execv(path, arguments);
    _exit(127);
}

bool is_executable(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

ScratchFile::ScratchFile() : descriptor_(open_nameless_file()) {
    if (descriptor_ < 0) fail_system_call("cannot make a temporary file");
}

ScratchFile::~ScratchFile() {
    close(descriptor_);
}

void ScratchFile::reserve(std::size_t bytes) const {
    if (ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0)
        fail_system_call("cannot size a temporary file");
}

std::size_t ScratchFile::used() const {
    struct stat status {};
    if (fstat(descriptor_, &status) != 0) fail_system_call("cannot read a temporary file");
    constexpr off_t block_bytes = 512;
    return static_cast<std::size_t>(std::min<off_t>(status.st_size, status.st_blocks * block_bytes));
}

std::size_t ScratchFile::read(void* into, std::size_t bytes) const {
    std::size_t done = 0;
    while (done < bytes) {
        const ssize_t count =
            pread(descriptor_, static_cast<char*>(into) + done, bytes - done, static_cast<off_t>(done));
        if (count == 0) break;
        if (count < 0 && errno != EINTR) fail_system_call("cannot read a temporary file");
        if (count > 0) done += static_cast<std::size_t>(count);
    }
    return done;
}

std::optional<std::filesystem::path> find_executable(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_executable(name) ? std::optional<std::filesystem::path>(name) : std::nullopt;
    }
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
        const std::filesystem::path path = std::filesystem::path(folder) / name;
        if (!folder.empty() && is_executable(path)) return path;
    }
    return std::nullopt;
}

Process::Process(const Launch& launch) {
    const auto path = find_executable(launch.arguments.at(0));
    if (!path) throw InputError(launch.arguments[0], "not installed, or not on PATH");
    std::vector<std::string> words = launch.arguments;
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);

    id_ = fork();
    if (id_ < 0) fail_system_call("cannot start a program");
    if (id_ == 0) {
        become(path->c_str(), arguments.data(), {launch.input, launch.output, launch.errors, launch.extra});
    }
}

bool Process::wait(std::chrono::milliseconds patience) const {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (id_ != 0) {
        // The child is not reaped here, so its number still names its group when stop() uses it.
        siginfo_t info{};
        const int result = waitid(P_PID, static_cast<id_t>(id_), &info, WEXITED | WNOHANG | WNOWAIT);
        if (info.si_pid != 0 || (result != 0 && errno != EINTR)) break;
        if (std::chrono::steady_clock::now() >= deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return true;
}

ProcessExit Process::stop() {
    if (id_ == 0) return exit_;
    kill(id_, SIGKILL);  // It may not have made its group yet.
    kill(-id_, SIGKILL);
    int status = 0;
    while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    id_ = 0;
    exit_ = WIFSIGNALED(status) ? ProcessExit{0, WTERMSIG(status)} : ProcessExit{WEXITSTATUS(status), 0};
    return exit_;
}

ProcessAnswer ask_program(std::vector<std::string> arguments, const Progress& progress) {
    const ScratchFile output;
    Process process({.arguments = std::move(arguments), .output = output.descriptor()});
    while (!process.wait(std::chrono::milliseconds(20))) {
        if (progress.cancelled()) throw Cancelled();
    }
    ProcessAnswer answer{process.stop(), std::string(output.used(), '\0')};
    answer.output.resize(output.read(answer.output.data(), answer.output.size()));
    return answer;
}

}  // namespace fillscope
