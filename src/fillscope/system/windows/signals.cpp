// A console's Ctrl+C, Ctrl+Break and closing stand for signals. Each comes on a new thread.
#include "fillscope/system/signals.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <mutex>

#include "fillscope/system/streams.hpp"
#include "fillscope/system/windows/console.hpp"
#include "fillscope/system/windows/wildcards.hpp"
#include "fillscope/system/windows/win32.hpp"

// The C library's own reading of the command line. No header declares it.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expands_wildcards,
                              int* new_mode);

namespace fillscope {
namespace {

constexpr DWORD most_milliseconds_to_tidy = 10'000;

std::mutex deferral_mutex;
/// Returns whether the process must then end.
std::function<bool(bool is_ctrl_c)> deferral;
bool must_end = false;

[[noreturn]] void end_as_interrupted() {
    ExitProcess(STATUS_CONTROL_C_EXIT);
}

BOOL WINAPI meet_console_event(DWORD event) {
    std::unique_lock lock(deferral_mutex);
    if (!deferral) end_as_interrupted();
    if (!deferral(event == CTRL_C_EVENT)) return TRUE;
    must_end = true;
    lock.unlock();
    // A closing console ends the process as soon as this returns.
    Sleep(most_milliseconds_to_tidy);
    end_as_interrupted();
}

}  // namespace

void prepare_this_process() {
    for (const int stream : {our_input, our_output, our_errors}) _setmode(stream, _O_BINARY);
    win32::prepare_console();
    SetConsoleCtrlHandler(meet_console_event, TRUE);
}

std::vector<std::string> command_line_words(int /*count*/, char** /*words*/) {
    int count = 0, new_mode = 0;
    wchar_t **words = nullptr, **environment = nullptr;
    if (__wgetmainargs(&count, &words, &environment, 0, &new_mode) != 0) throw std::bad_alloc();
    std::vector<std::string> converted;
    for (int index = 1; index < count; ++index) {
        // What follows -- is the recorded program's own.
        const bool is_ours = std::ranges::count(converted, "--") == 0;
        const auto paths = win32::paths_matching(is_ours ? words[index] : L"");
        for (const std::filesystem::path& path : paths) converted.push_back(win32::utf8(path.native()));
        if (paths.empty()) converted.push_back(win32::utf8(words[index]));
    }
    return converted;
}

DeferredInterrupt::DeferredInterrupt(Progress& progress, std::function<bool(bool)> takes_over)
    : progress_(progress), takes_over_(std::move(takes_over)) {
    const std::scoped_lock lock(deferral_mutex);
    deferral = [this](bool is_ctrl_c) {
        if (takes_over_(is_ctrl_c)) return false;
        progress_.cancel();
        return true;
    };
}

DeferredInterrupt::~DeferredInterrupt() {
    const std::scoped_lock lock(deferral_mutex);
    deferral = nullptr;
    if (must_end) end_as_interrupted();
}

}  // namespace fillscope
