#include "recorders/native/runtime/endings.hpp"

#include <cxxabi.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "recorders/native/runtime/frames.hpp"
#include "recorders/native/runtime/output.hpp"
#include "recorders/native/runtime/serving.hpp"

namespace fillscope::native {
namespace {

Address stack_top = nullptr;
std::terminate_handler usual_terminate = nullptr;
std::string uncaught;

int running_site() {
    return frames.back().site;
}

[[noreturn]] void end_with(Finish finish, const std::string& message, int site, const char* kind,
                           const std::string& deed) {
    is_watched = false;
    const PlannedSite& place = site_of(site);
    const int file = function_of(place.function).file;
    if (is_serving()) fail_call(kind, deed, file == 0 ? place.line : 0);
    restore_output(finish != Finish::Crashed);
    raw_log.end(finish, message, file, place.line);
    _exit(1);
}

bool is_on_stack(Address at) {
    constexpr rlim_t guard = 1 << 20;
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return at < stack_top && static_cast<rlim_t>(stack_top - at) < limit.rlim_cur + guard;
}

void on_crash(int signal, siginfo_t* details, void* /*context*/) {
    // The crash may have been in malloc, which could then hang.
    if (!is_serving()) alarm(5);
    if (signal == SIGSEGV && is_on_stack(address(details->si_addr))) stop_for_overflow();
    if (!uncaught.empty()) end_with(Finish::Exception, uncaught, running_site(), "raised", uncaught);
    const std::string name = strsignal(signal);
    end_with(Finish::Crashed, name, running_site(), "faulted", "crashed (" + name + ")");
}

/// The library's own handler then prints its message, and aborts.
void on_terminate() {
    if (const std::type_info* type = abi::__cxa_current_exception_type()) {
        const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        uncaught = name != nullptr ? name : type->name();
        try {
            throw;
        } catch (const std::exception& error) {
            uncaught.append(": ").append(error.what());
        } catch (...) {
            // It has no message.
        }
    }
    pass_output(true);
    usual_terminate();
}

}  // namespace

void watch_endings() {
    static std::array<char, 1 << 18> spare_stack;
    stack_top = address(__builtin_frame_address(0));
    const stack_t spare{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
    sigaltstack(&spare, nullptr);
    struct sigaction action {};
    action.sa_sigaction = on_crash;
    action.sa_flags = static_cast<int>(SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESETHAND);
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT})
        sigaction(signal, &action, nullptr);
    usual_terminate = std::set_terminate(on_terminate);
}

void finish_recording() {
    is_watched = false;
    restore_output(true);
    raw_log.end(Finish::Finished, "");
}

void stop(Finish finish, const std::string& message, int site) {
    end_with(finish, message, site, "faulted", message);
}

void stop_for_overflow() {
    end_with(Finish::Overflow, "the stack overflowed", running_site(), "overflowed", "");
}

void stop_for_fault(const std::string& message, int site) {
    end_with(Finish::Exception, message, site, "faulted", "was stopped, since " + message);
}

}  // namespace fillscope::native
