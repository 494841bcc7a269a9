// A process is a worker in the page's sandbox, which plays python3 or node; see src/web/site/children.js.
#include "fillscope/system/process.hpp"

#include <csignal>

#include "fillscope/base/error.hpp"
#include "fillscope/system/process_details.hpp"
#include "fillscope/system/web/page.hpp"

namespace fillscope {
namespace {

[[noreturn]] void refuse_other_programs() {
    throw InputError("a browser runs only Python and JavaScript; this needs the desktop program");
}

}  // namespace

struct Process::Child {
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    explicit Child(const Launch& launch)
        : id(page::ask("startChild",
                       {launch.arguments,
                        (launch.folder.empty() ? std::filesystem::current_path() : launch.folder).string(),
                        launch.environment, std::array{launch.input, launch.output, launch.errors}})) {}
    ~Child() { page::call("forgetChild", {id}); }

    /// Throws InputError if it could not start.
    nlohmann::json news() const { return page::ask("childNews", {id}); }

    int id;
};

bool ProcessExit::was_interrupted() const {
    return signal == SIGINT;
}

Process::Process(const Launch& launch) {
    if (!find_executable(launch.arguments.at(0))) refuse_other_programs();
    child_ = std::make_unique<Child>(launch);
    // Fetching Python is not the program's time.
    for (; !child_->news()["hasStarted"]; page::pause(0.05)) {
        if (launch.progress != nullptr && launch.progress->cancelled()) throw Cancelled();
    }
}

Process::~Process() = default;

bool Process::wait(std::chrono::milliseconds patience) const {
    const auto has_ended = [&] { return !child_->news()["exit"].is_null(); };
    if (!has_ended() && patience.count() > 0) page::pause(std::chrono::duration<double>(patience).count());
    return has_ended();
}

double Process::processor_seconds() const {
    return child_->news()["seconds"];
}

std::size_t Process::resident_bytes() const {
    return child_->news()["bytes"];
}

void Process::interrupt() const {
    page::call("interruptChild", {child_->id});
}

ProcessExit Process::stop() {
    page::call("killChild", {child_->id});
    while (!wait(std::chrono::milliseconds(50))) {
    }
    const nlohmann::json exit = child_->news()["exit"];
    return {exit["status"], exit["signal"]};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the header is for every system.
ProcessAnswer ask_program(std::vector<std::string> /*arguments*/, const Progress& /*progress*/) {
    refuse_other_programs();
}

std::optional<std::filesystem::path> find_executable(const std::string& name) {
    return name == "python3" || name == "node" ? std::optional<std::filesystem::path>(name) : std::nullopt;
}

std::unique_lock<std::mutex> hold_off_children() {
    return {};
}

}  // namespace fillscope
