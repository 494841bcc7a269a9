// The only place that knows libuv.
#include "fillscope/system/process.hpp"

#include <uv.h>

#include <algorithm>
#include <csignal>

#include "fillscope/base/error.hpp"
#include "fillscope/system/process_details.hpp"

namespace fillscope {
namespace {

/// Ends with null, and points into `words`.
std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

std::vector<std::string> our_environment_with(std::vector<std::string> settings) {
    uv_env_item_t* items = nullptr;
    int count = 0;
    if (uv_os_environ(&items, &count) != 0) throw std::bad_alloc();
    for (int index = 0; index < count; ++index) {
        const std::string name = std::string(items[index].name) + '=';
        if (std::ranges::none_of(settings, [&](const std::string& each) { return each.starts_with(name); }))
            settings.push_back(name + items[index].value);
    }
    uv_os_free_environ(items, count);
    return settings;
}

uv_stdio_container_t stream_from(int descriptor) {
    return {descriptor == Launch::nothing ? UV_IGNORE : UV_INHERIT_FD, {.fd = descriptor}};
}

/// Each process has its own, so that threads share none.
struct EventLoop : uv_loop_t {
    EventLoop() : uv_loop_t{} {
        if (const int error = uv_loop_init(this))
            throw InputError(std::string("cannot start a program: ") + uv_strerror(error));
    }
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;
    ~EventLoop() {
        uv_walk(
            this, [](uv_handle_t* handle, void*) { uv_close(handle, nullptr); }, nullptr);
        uv_run(this, UV_RUN_DEFAULT);
        uv_loop_close(this);
    }
};

}  // namespace

struct Process::Child {
    uv_process_t process{};
    uv_timer_t timer{};
    EventLoop loop;  // After the handles, since it closes them.
    std::optional<ProcessExit> exit;

    static void ended(uv_process_t* process, std::int64_t status, int signal) {
        // At once, before the system can give its number to another group.
        uv_kill(-process->pid, SIGKILL);
        static_cast<Child*>(process->data)->exit = {static_cast<int>(status), signal};
        uv_stop(process->loop);
    }
};

bool ProcessExit::was_interrupted() const {
    return signal == SIGINT;
}

Process::Process(const Launch& launch) : child_(std::make_unique<Child>()) {
    const auto path = find_executable(launch.arguments.at(0));
    if (!path) throw InputError(launch.arguments[0], "not installed, or not on PATH");
    const std::string program = std::filesystem::absolute(*path).string(), folder = launch.folder.string();
    std::vector<std::string> words = launch.arguments, settings = our_environment_with(launch.environment);
    std::vector<char*> arguments = pointers_to(words), environment = pointers_to(settings);
    std::array streams{stream_from(launch.input), stream_from(launch.output), stream_from(launch.errors)};
    const uv_process_options_t options{
        .exit_cb = Child::ended,
        .file = program.c_str(),
        .args = arguments.data(),
        .env = environment.data(),
        .cwd = folder.empty() ? nullptr : folder.c_str(),
        // A session, not just a group: a background group would be stopped when it read the terminal.
        .flags = UV_PROCESS_DETACHED,
        .stdio_count = streams.size(),
        .stdio = streams.data()};

    uv_timer_init(&child_->loop, &child_->timer);
    child_->process.data = child_.get();
    int error = 0;
    tie_child_to_this_thread([&] { error = uv_spawn(&child_->loop, &child_->process, &options); });
    if (error != 0) throw InputError(program, std::string("cannot start it: ") + uv_strerror(error));
}

Process::~Process() {
    stop();
}

bool Process::wait(std::chrono::milliseconds patience) const {
    if (child_->exit) return true;
    uv_update_time(&child_->loop);
    uv_timer_start(
        &child_->timer, [](uv_timer_t* timer) { uv_stop(timer->loop); },
        static_cast<std::uint64_t>(patience.count()), 0);
    uv_run(&child_->loop, UV_RUN_DEFAULT);
    uv_run(&child_->loop, UV_RUN_NOWAIT);  // A timer that is due at once may stop the loop before it looks.
    return child_->exit.has_value();
}

double Process::processor_seconds() const {
    return child_->exit ? 0 : processor_seconds_of(child_->process.pid);
}

std::size_t Process::resident_bytes() const {
    return child_->exit ? 0 : resident_bytes_of(child_->process.pid);
}

void Process::interrupt() const {
    if (!child_->exit) uv_kill(-child_->process.pid, SIGINT);
}

ProcessExit Process::stop() {
    if (!child_->exit) uv_kill(-child_->process.pid, SIGKILL);
    while (!child_->exit) uv_run(&child_->loop, UV_RUN_ONCE);
    return *child_->exit;
}

}  // namespace fillscope
