// Each thread is a stack that the browser suspends and resumes (JavaScript Promise Integration), with a
// second in our own memory for what has an address. src/web/site/threads.js takes the turns.
#include "fillscope/system/threads.hpp"

#include <array>
#include <utility>

#include "fillscope/system/system_memory.hpp"
#include "fillscope/system/web/page.hpp"

extern "C" {
void page_start_thread(void* work, void* stack_top);
// These two suspend their caller.
void page_pause(double milliseconds);
void page_on_new_stack(void* work, void* stack_top);

void* emscripten_stack_get_current();
void _emscripten_stack_restore(void* stack);
void* __cxa_get_globals();

/// The page calls this at the foot of each new stack.
void fillscope_run(void* work) noexcept {
    (*static_cast<std::function<void()>*>(work))();
}
}

namespace fillscope {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t stack_bytes = std::size_t{1} << 20;
constexpr std::chrono::milliseconds length_of_turn(8);

/// The C++ library's note of the exceptions that are being handled, which a real thread has to itself.
using Exceptions = std::array<void*, 2>;

Exceptions& exceptions_in_hand() {
    return *static_cast<Exceptions*>(__cxa_get_globals());
}

Clock::time_point end_of_turn;

/// While `suspend` waits, other threads use the stack pointer and the exceptions.
void keep_place_during(const std::function<void()>& suspend) {
    const Exceptions ours = std::exchange(exceptions_in_hand(), {});
    void* const stack = emscripten_stack_get_current();
    suspend();
    _emscripten_stack_restore(stack);
    exceptions_in_hand() = ours;
}

class Stack {
public:
    explicit Stack(std::size_t bytes)
        : pieces_(new Piece[bytes / sizeof(Piece)]), count_(bytes / sizeof(Piece)) {}

    std::byte* bottom() const { return pieces_[0].bytes; }
    void* top() const { return pieces_.get() + count_; }

private:
    struct alignas(16) Piece {
        std::byte bytes[16];
    };

    std::unique_ptr<Piece[]> pieces_;
    std::size_t count_;
};

void run_on_stack_at(void* top, const std::function<void()>& work) {
    std::exception_ptr failure;
    std::function<void()> guarded = [&] {
        try {
            work();
        } catch (...) {
            failure = std::current_exception();
        }
    };
    keep_place_during(
        [&] { page_on_new_stack(&guarded, top != nullptr ? top : emscripten_stack_get_current()); });
    if (failure) std::rethrow_exception(failure);
}

}  // namespace

void page::pause(std::optional<double> seconds) {
    keep_place_during([&] { page_pause(seconds ? std::max(0.0, *seconds * 1000) : -1); });
    end_of_turn = Clock::now() + length_of_turn;
}

struct Thread::Running {
    explicit Running(std::function<void()> its_work)
        : work([this, its_work = std::move(its_work)]() mutable {
              end_of_turn = Clock::now() + length_of_turn;
              std::exchange(its_work, nullptr)();
              is_over = true;
          }) {
        page_start_thread(&work, stack.top());
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { wait(); }

    void wait() const {
        while (!is_over) page::pause(std::nullopt);
    }

    Stack stack{stack_bytes};
    std::function<void()> work;
    bool is_over = false;
};

Thread::Thread(std::function<void()> work) : running_(std::make_shared<Running>(std::move(work))) {}

bool Thread::wait_until(Clock::time_point deadline) const {
    while (!running_->is_over && Clock::now() < deadline)
        page::pause(std::chrono::duration<double>(deadline - Clock::now()).count());
    return running_->is_over;
}

void Thread::wait() const {
    running_->wait();
}

void give_way() {
    if (Clock::now() > end_of_turn) page::pause(0);
}

std::launch on_spare_core() {
    return std::launch::deferred;
}

void prefer_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

void run_on_large_stack(std::size_t bytes, const std::function<void(const void*)>& work) {
    const Stack stack(bytes + 2 * stack_bytes);
    run_on_stack_at(stack.top(), [&] { work(stack.bottom() + stack_bytes); });
}

void continue_on_new_stack(const std::function<void()>& work) {
    run_on_stack_at(nullptr, work);
}

}  // namespace fillscope
