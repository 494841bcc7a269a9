// A job stands for a group. The child is in it before it runs, which libuv cannot arrange, so nothing that it
// starts goes uncounted or outlives it: `py`, and a virtual environment's `python`, only start the real one.
#include "fillscope/system/process.hpp"

#include <algorithm>
#include <span>

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/paths.hpp"
#include "fillscope/system/process_details.hpp"
#include "fillscope/system/windows/command_line.hpp"
#include "fillscope/system/windows/win32.hpp"
// It needs windows.h first.
#include <psapi.h>

namespace fillscope {
namespace {

/// From here up, a status is the exception that ended the process. Far above are exit(-1) and its like.
constexpr DWORD first_exception = 0xC0000000, last_exception = 0xCFFFFFFF, killed = 0xC0000120;

win32::Handle inheritable_copy(int descriptor) {
    HANDLE self = GetCurrentProcess(), copy = nullptr;
    if (descriptor != Launch::nothing &&
        DuplicateHandle(self, win32::handle_of(descriptor), self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS))
        return win32::Handle(copy);
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    return win32::owned(CreateFileW(L"NUL", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                    &inherited, OPEN_EXISTING, 0, nullptr));
}

/// Not NUL, which Python takes for a terminal.
win32::Handle inheritable_empty_input() {
    SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE reading = nullptr, writing = nullptr;
    if (CreatePipe(&reading, &writing, &inherited, 0)) CloseHandle(writing);
    return win32::Handle(reading);
}

win32::Handle job_that_ends_with_us() {
    win32::Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if (!job ||
        !SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits))
        win32::fail("cannot start a program");
    return job;
}

/// The first few dozen.
std::vector<win32::Handle> members_of(HANDLE job) {
    struct {
        DWORD assigned, listed;
        std::array<ULONG_PTR, 64> ids;
    } list{};
    QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    std::vector<win32::Handle> members;
    for (const ULONG_PTR id : std::span(list.ids).first(list.listed)) {
        if (HANDLE member =
                OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION | SYNCHRONIZE, FALSE, static_cast<DWORD>(id)))
            members.emplace_back(member);
    }
    return members;
}

std::int64_t ticks_in(FILETIME time) {
    return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
}

bool is_program(const std::filesystem::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

}  // namespace

struct Process::Child {
    win32::Handle job = job_that_ends_with_us(), process, thread;
    bool shares_console = false;
    std::optional<ProcessExit> exit;

    /// Until they have gone, their files cannot be removed.
    void end_all(DWORD status) const {
        const std::vector<win32::Handle> members = members_of(job.get());
        TerminateJobObject(job.get(), status);
        for (const win32::Handle& member : members) WaitForSingleObject(member.get(), 2000);
    }
};

bool ProcessExit::was_interrupted() const {
    return static_cast<DWORD>(signal) == STATUS_CONTROL_C_EXIT;
}

Process::Process(const Launch& launch) : child_(std::make_unique<Child>()) {
    const auto found = find_executable(launch.arguments.at(0));
    if (!found) throw InputError(launch.arguments[0], "not installed, or not on PATH");
    const std::filesystem::path program = absolute_path(*found).make_preferred();
    std::vector<std::string> words = launch.arguments;
    words[0] = program.string();
    std::wstring line = win32::command_line_of(words),
                 environment = win32::our_environment_with(launch.environment);
    // Any other gets a console that is never shown.
    child_->shares_console =
        std::ranges::any_of(std::array{launch.input, launch.output, launch.errors}, is_terminal);
    const DWORD flags =
        CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | (child_->shares_console ? 0 : CREATE_NO_WINDOW);

    const auto alone = hold_off_children();  // Or another thread's child would inherit these too.
    const std::array streams{
        launch.input == Launch::nothing ? inheritable_empty_input() : inheritable_copy(launch.input),
        inheritable_copy(launch.output), inheritable_copy(launch.errors)};
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = streams[0].get(),
                       .hStdOutput = streams[1].get(),
                       .hStdError = streams[2].get()};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                        launch.folder.empty() ? nullptr : launch.folder.c_str(), &start, &started)) {
        const std::string cause = win32::last_error();
        throw InputError(program.string(), "cannot start it: " + cause);
    }
    child_->process.reset(started.hProcess);
    child_->thread.reset(started.hThread);
    if (!AssignProcessToJobObject(child_->job.get(), started.hProcess)) {
        const std::string cause = win32::last_error();
        TerminateProcess(started.hProcess, killed);
        throw InputError(program.string(), "cannot start it: " + cause);
    }
    ResumeThread(started.hThread);
}

Process::~Process() {
    stop();
}

bool Process::wait(std::chrono::milliseconds patience) const {
    if (child_->exit) return true;
    if (WaitForSingleObject(child_->process.get(), static_cast<DWORD>(patience.count())) == WAIT_TIMEOUT)
        return false;
    DWORD status = killed;
    GetExitCodeProcess(child_->process.get(), &status);
    child_->end_all(killed);
    const bool is_exception = status >= first_exception && status <= last_exception;
    child_->exit =
        is_exception ? ProcessExit{0, static_cast<int>(status)} : ProcessExit{static_cast<int>(status), 0};
    return true;
}

double Process::processor_seconds() const {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION job{};
    QueryInformationJobObject(child_->job.get(), JobObjectBasicAccountingInformation, &job, sizeof job,
                              nullptr);
    // Wine keeps only threads' times.
    FILETIME began{}, ended{}, kernel{}, user{};
    GetThreadTimes(child_->thread.get(), &began, &ended, &kernel, &user);
    const std::int64_t ticks = std::max(job.TotalUserTime.QuadPart + job.TotalKernelTime.QuadPart,
                                        ticks_in(user) + ticks_in(kernel));
    return static_cast<double>(ticks) / 1e7;
}

std::size_t Process::resident_bytes() const {
    std::size_t bytes = 0;
    for (const win32::Handle& member : members_of(child_->job.get())) {
        if (PROCESS_MEMORY_COUNTERS memory{}; GetProcessMemoryInfo(member.get(), &memory, sizeof memory))
            bytes += memory.WorkingSetSize;
    }
    return bytes;
}

// Ctrl+C cannot be sent to one process. A child that shares our console has had it from there.
void Process::interrupt() const {
    if (!child_->exit && !child_->shares_console) child_->end_all(STATUS_CONTROL_C_EXIT);
}

ProcessExit Process::stop() {
    if (!child_->exit) child_->end_all(killed);
    while (!wait(std::chrono::seconds(1))) {
    }
    return child_->exit.value_or(ProcessExit{});
}

// Never a .bat or .cmd, whose arguments a shell would read, and never from the current folder.
std::optional<std::filesystem::path> find_executable(const std::string& name) {
    const std::filesystem::path file = lowercase(name).ends_with(".exe") ? name : name + ".exe";
    if (file.has_parent_path()) return is_program(file) ? std::optional(file) : std::nullopt;
    const std::string folders = replaced(win32::utf8(path_in_environment("PATH").native()), "\"", "");
    for (const std::string_view folder : split(folders, ';')) {
        if (!folder.empty() && is_program(folder / file)) return folder / file;
    }
    return std::nullopt;
}

std::unique_lock<std::mutex> hold_off_children() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

}  // namespace fillscope
