#include "fillscope/system/process_details.hpp"

#include <fmt/core.h>
#include <pthread.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>
#endif

#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>

#include "fillscope/base/text.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope {
namespace {

bool is_executable(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

std::optional<std::filesystem::path> find_executable(const std::string& name) {
    if (name.find('/') != std::string::npos) {
        return is_executable(name) ? std::optional<std::filesystem::path>(name) : std::nullopt;
    }
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "/usr/bin:/bin", ':')) {
        std::filesystem::path path = std::filesystem::path(folder) / name;
        if (!folder.empty() && is_executable(path)) return path;
    }
    return std::nullopt;
}

#ifdef __APPLE__

namespace {

proc_taskinfo usage_of(int process) {
    proc_taskinfo usage{};
    proc_pidinfo(process, PROC_PIDTASKINFO, 0, &usage, sizeof usage);
    return usage;
}

}  // namespace

double processor_seconds_of(int process) {
    mach_timebase_info_data_t nanoseconds_a_tick{};
    mach_timebase_info(&nanoseconds_a_tick);
    const proc_taskinfo usage = usage_of(process);
    return static_cast<double>(usage.pti_total_user + usage.pti_total_system) * nanoseconds_a_tick.numer /
           nanoseconds_a_tick.denom / 1e9;
}

std::size_t resident_bytes_of(int process) {
    return usage_of(process).pti_resident_size;
}

#else

double processor_seconds_of(int process) {
    clockid_t clock{};
    timespec used{};
    if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0) return 0;
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::size_t resident_bytes_of(int process) {
    std::size_t all_pages = 0, resident_pages = 0;
    std::ifstream(fmt::format("/proc/{}/statm", process)) >> all_pages >> resident_pages;
    return resident_pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

#endif

std::unique_lock<std::mutex> hold_off_children() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

void tie_child_to_this_thread(const std::function<void()>& spawn) {
    const auto alone = hold_off_children();
#ifdef __linux__
    // Only the child can ask for this, and a fork handler is the one code of ours that libuv lets it run.
    static thread_local bool is_spawning = false;
    [[maybe_unused]] static const int registered = pthread_atfork(nullptr, nullptr, [] {
        if (is_spawning) prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
    is_spawning = true;
    spawn();
    is_spawning = false;
#else
    spawn();
#endif
}

}  // namespace fillscope
