#include "fillscope/system/process.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <termios.h>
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
#include "fillscope/system/child_process.hpp"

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
[[noreturn]] void become(const char* path, char* const* arguments, char* const* environment,
                         const Launch& launch) {
    std::array descriptors{launch.input, launch.output, launch.errors};
    // A session, not just a group: a background group would be stopped when it read the terminal.
    setsid();
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    signal(SIGPIPE, SIG_DFL);
    signal(SIGINT, SIG_DFL);
    // Copies come first, since a source may be among the targets.
    for (int& source : descriptors) {
        if (source == Launch::nothing) source = open("/dev/null", O_RDWR | O_CLOEXEC);
        source = fcntl(source, F_DUPFD_CLOEXEC, 10);
    }
    for (int target = 0; target < 3; ++target) dup2(descriptors[static_cast<std::size_t>(target)], target);
    if (launch.folder.empty() || chdir(launch.folder.c_str()) == 0) execve(path, arguments, environment);
    _exit(127);
}

/// Ends with null, and points into `words`.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> our_environment_with(std::vector<std::string> settings) {
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view ours = *entry, name = ours.substr(0, ours.find('=') + 1);
        if (std::ranges::none_of(settings, [&](const std::string& each) { return each.starts_with(name); }))
            settings.emplace_back(ours);
    }
    return settings;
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

std::string ScratchFile::contents() const {
    std::string all;
    std::array<char, 4096> piece{};
    for (ssize_t count = 0; (count = pread(descriptor_, piece.data(), piece.size(), std::ssize(all))) != 0;) {
        if (count < 0 && errno != EINTR) fail_system_call("cannot read a temporary file");
        if (count > 0) all.append(piece.data(), static_cast<std::size_t>(count));
    }
    return all;
}

template <Towards way>
Pipe<way>::Pipe() {
    if (pipe(ends_.data()) != 0) fail_system_call("cannot make a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
    fcntl(ends_[way == Towards::Child ? 1 : 0], F_SETFL, O_NONBLOCK);
}

template <Towards way>
Pipe<way>::~Pipe() {
    for (const int end : ends_) close(end);
}

template <Towards way>
std::size_t Pipe<way>::send(std::string_view bytes) const {
    return static_cast<std::size_t>(std::max<ssize_t>(0, write(ends_[1], bytes.data(), bytes.size())));
}

template <Towards way>
std::string Pipe<way>::receive() const {
    std::string bytes(1 << 16, '\0');
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(0, read(ends_[0], bytes.data(), bytes.size()))));
    return bytes;
}

template class Pipe<Towards::Child>;
template class Pipe<Towards::Parent>;

KeptTerminal::KeptTerminal(bool is_shared) {
    // Setting the modes from the background would stop this process.
    if (termios modes{};
        is_shared && tcgetpgrp(STDIN_FILENO) == getpgrp() && tcgetattr(STDIN_FILENO, &modes) == 0)
        restore_ = [modes] { tcsetattr(STDIN_FILENO, TCSANOW, &modes); };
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
    const std::filesystem::path program = std::filesystem::absolute(*path);
    std::vector<std::string> words = launch.arguments, settings = our_environment_with(launch.environment);
    const std::vector<char*> arguments = pointers_to(words), environment = pointers_to(settings);

    id_ = fork();
    if (id_ < 0) fail_system_call("cannot start a program");
    if (id_ == 0) become(program.c_str(), arguments.data(), environment.data(), launch);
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

double Process::processor_seconds() const {
    clockid_t clock{};
    timespec used{};
    if (id_ == 0 || clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::size_t Process::resident_bytes() const {
    return resident_bytes_of(id_);
}

void Process::interrupt() const {
    if (id_ != 0) kill(-id_, SIGINT);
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
    return {process.stop(), output.contents()};
}

}  // namespace fillscope
