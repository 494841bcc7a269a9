#include "recorders/native/runtime/serving.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <fstream>

#include "recorders/native/shared/launch.hpp"
#include "recorders/native/shared/words.hpp"

namespace fillscope::native {
namespace {

/// The judge watches this file's size.
constexpr const char* output_file = ".output";
constexpr rlim_t most_memory = 512 << 20;

Json serving;
Pipes pipes;
std::string reply;
/// In a process that runs one board: where its trouble goes.
std::string trouble_file;

/// A load replaces this process, so that the program starts afresh.
Json next_calls() {
    const Json request = pipes.next_request();
    if (request.contains("load")) pipes.load(request["load"], serving["stack"]);
    return request.value("calls", Json::array());
}

void attach(const std::string& path, int flags, int descriptor) {
    const int opened = open(path.c_str(), flags, S_IRUSR | S_IWUSR);
    dup2(opened, descriptor);
    close(opened);
}

/// Returns true in the new process.
bool run_board(const std::string& scratch, const std::string& input) {
    const std::string input_path = scratch + "/.input", output_path = scratch + '/' + output_file,
                      trouble_path = scratch + "/.trouble";
    std::ofstream(input_path, std::ios::binary) << input;
    const pid_t child = fork();
    if (child == 0) {
        attach(input_path, O_RDONLY, STDIN_FILENO);
        attach(output_path, O_WRONLY | O_CREAT | O_TRUNC, STDOUT_FILENO);
        const rlimit memory{most_memory, most_memory};
        setrlimit(RLIMIT_DATA, &memory);
        trouble_file = trouble_path;
        return true;
    }
    int status = 0;
    waitpid(child, &status, 0);
    std::string trouble = status == 0 ? "" : contents_of(trouble_path);
    if (WIFSIGNALED(status) && trouble.empty())
        trouble = trouble_line("faulted", "crashed (" + std::string(strsignal(WTERMSIG(status))) + ")", 0);
    if (status != 0) std::remove(trouble_path.c_str());
    reply += trouble.empty() ? json_text(contents_of(output_path)) + '\n' : trouble;
    return false;
}

bool has_failed() {
    const std::size_t last = reply.size() < 2 ? 0 : reply.rfind('\n', reply.size() - 2) + 1;
    return !reply.empty() && reply[last] == '!';
}

}  // namespace

bool is_serving() {
    return !serving.is_null();
}

bool serves_function() {
    return is_serving() && !serving["load"]["callee"].get_ref<const std::string&>().empty();
}

void begin_serving(const Json& job) {
    serving = job;
    pipes = job["pipes"];
    const std::string scratch = job["load"]["scratch"];
    if (chdir(scratch.c_str()) != 0) _exit(2);
    if (serves_function()) return;
    for (;;) {
        pipes.reply(std::exchange(reply, {}));
        for (const Json& arguments : next_calls()) {
            if (run_board(scratch, arguments.at(0))) return;
            if (has_failed()) break;
        }
    }
}

void serve_calls(Driver driver) {
    const std::string callee = serving["load"]["callee"];
    const int in_place = serving["load"]["in_place"];
    std::atexit([] { fail_call("exited", "", 0); });
    for (;;) {
        pipes.reply(std::exchange(reply, {}));
        for (const Json& arguments : next_calls()) {
            const auto entry = std::ranges::find_if(plan.entries, [&](const PlannedEntry& each) {
                return each.arguments == arguments.size() && each.callee() == callee;
            });
            if (entry == plan.entries.end()) fail_call("faulted", "cannot take the task's arguments", 0);
            reply += answer_of(driver, static_cast<int>(entry - plan.entries.begin()), arguments, in_place)
                         .value_or("null") +
                     '\n';
        }
    }
}

void fail_call(std::string_view kind, const std::string& text, int line) {
    if (!trouble_file.empty()) {
        std::ofstream(trouble_file) << trouble_line(kind, text, line);
        _exit(1);
    }
    for (reply += trouble_line(kind, text, line);; reply = trouble_line(kind, text, line)) {
        pipes.reply(reply);
        next_calls();
    }
}

}  // namespace fillscope::native
