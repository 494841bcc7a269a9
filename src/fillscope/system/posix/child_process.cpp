#include "fillscope/system/child_process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

#include "fillscope/system/process_details.hpp"

namespace fillscope {
namespace {

constexpr std::size_t most_added_memory = std::size_t{512} << 20;
/// No message holds either.
constexpr char end_of_message = '\0', end_of_work = '\1';

void write_whole(int descriptor, std::string_view bytes) {
    for (ssize_t count = 0; !bytes.empty() && (count = write(descriptor, bytes.data(), bytes.size())) > 0;)
        bytes.remove_prefix(static_cast<std::size_t>(count));
}

[[noreturn]] void be_the_child(const std::function<void(const SendToParent&)>& work, int to_parent) noexcept {
    // A test framework's handlers would report the crash as the whole run's.
    for (const int fatal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGINT, SIGTERM, SIGPIPE})
        std::signal(fatal, SIG_DFL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    work([&](std::string_view message) {
        std::string bytes(message);
        std::erase_if(bytes, [](char byte) { return byte == end_of_message || byte == end_of_work; });
        write_whole(to_parent, bytes += end_of_message);
    });
    write_whole(to_parent, {&end_of_work, 1});
    _exit(0);
}

/// Until the child closes the pipe or breaks a limit.
std::string received_from(int child, int from_child, double seconds, ChildReport& report) {
    const std::size_t most_memory = resident_bytes_of(getpid()) + most_added_memory;
    std::string received;
    std::array<char, 1 << 14> piece{};
    for (auto last_news = std::chrono::steady_clock::now(); !received.ends_with(end_of_work);) {
        if (pollfd ready{from_child, POLLIN}; poll(&ready, 1, 5) > 0) {
            const ssize_t count = read(from_child, piece.data(), piece.size());
            if (count <= 0) break;
            received.append(piece.data(), static_cast<std::size_t>(count));
            last_news = std::chrono::steady_clock::now();
        } else if (resident_bytes_of(child) > most_memory) {
            report.trouble = "took more than 512 MiB of memory";
            break;
        } else if (std::chrono::duration<double>(std::chrono::steady_clock::now() - last_news).count() >
                   seconds) {
            report = {{}, fmt::format("did not end within {:g} s", seconds), true};
            break;
        }
    }
    return received;
}

}  // namespace

ChildReport run_in_child(const std::function<void(const SendToParent&)>& work, double seconds) {
    std::array<int, 2> ends{};
    std::fflush(nullptr);
    int child = -1;
    if (pipe(ends.data()) == 0) tie_child_to_this_thread([&] { child = fork(); });
    if (child < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
    if (child == 0) {
        close(ends[0]);
        be_the_child(work, ends[1]);
    }
    close(ends[1]);
    ChildReport report;
    const std::string received = received_from(child, ends[0], seconds, report);
    close(ends[0]);
    kill(child, SIGKILL);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    for (std::size_t at = 0, end = 0; (end = received.find(end_of_message, at)) != std::string::npos;
         at = end + 1)
        report.messages.push_back(received.substr(at, end - at));
    if (report.trouble.empty() && !received.ends_with(end_of_work))
        report.trouble = death_of(WIFSIGNALED(status) ? WTERMSIG(status) : 0, WEXITSTATUS(status));
    return report;
}

std::string death_of(int signal, int status) {
    return signal != 0 ? fmt::format("crashed ({})", strsignal(signal))
                       : fmt::format("exited with status {}", status);
}

}  // namespace fillscope
