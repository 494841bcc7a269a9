#include "fillscope/system/system_memory.hpp"

#include <exception>
#include <new>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope {
namespace {

/// Below the floor is room for whatever the deepest frame calls.
constexpr std::size_t stack_margin = std::size_t{1} << 20;

struct StackTask {
    const std::function<void(const void*)>& work;
    std::size_t bytes;
    std::exception_ptr failure;
};

DWORD WINAPI run_stack_task(void* argument) {
    auto& task = *static_cast<StackTask*>(argument);
    try {
        task.work(static_cast<const char*>(__builtin_frame_address(0)) - task.bytes - stack_margin);
    } catch (...) {
        task.failure = std::current_exception();
    }
    return 0;
}

}  // namespace

void prefer_huge_pages(void* /*memory*/, std::size_t /*bytes*/) {}

// The stack is committed and not just reserved, so that a lack of memory shows now and is no crash later.
void run_on_large_stack(std::size_t bytes, const std::function<void(const void*)>& work) {
    StackTask task{work, bytes, nullptr};
    const win32::Handle thread(
        CreateThread(nullptr, bytes + 3 * stack_margin, run_stack_task, &task, 0, nullptr));
    if (!thread) throw std::bad_alloc();
    WaitForSingleObject(thread.get(), INFINITE);
    if (task.failure) std::rethrow_exception(task.failure);
}

void continue_on_new_stack(const std::function<void()>& work) {
    work();
}

}  // namespace fillscope
