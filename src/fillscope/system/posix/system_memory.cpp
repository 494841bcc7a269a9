#include "fillscope/system/system_memory.hpp"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <exception>
#include <new>

namespace fillscope {
namespace {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

struct StackTask {
    const std::function<void(const void*)>& work;
    const void* floor;
    std::exception_ptr failure;
};

void* run_stack_task(void* argument) {
    auto& task = *static_cast<StackTask*>(argument);
    try {
        task.work(task.floor);
    } catch (...) {
        task.failure = std::current_exception();
    }
    return nullptr;
}

}  // namespace

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (bytes < 4 * mebibyte) return;
    const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t into_page = reinterpret_cast<std::uintptr_t>(memory) % page;
    madvise(static_cast<char*>(memory) - into_page, bytes + into_page, MADV_HUGEPAGE);
#endif
}

void run_on_large_stack(std::size_t bytes, const std::function<void(const void*)>& work) {
    // Below the floor is room for whatever the deepest frame calls; above it, for thread-local storage.
    constexpr std::size_t margin = mebibyte;
    const std::size_t size = (bytes / mebibyte + 1) * mebibyte + 2 * margin;
    void* stack =
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (stack == MAP_FAILED) throw std::bad_alloc();
    prefer_huge_pages(stack, size);

    StackTask task{work, static_cast<char*>(stack) + margin, nullptr};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, size);
    pthread_t thread{};
    const bool started = pthread_create(&thread, &attributes, run_stack_task, &task) == 0;
    if (started) pthread_join(thread, nullptr);
    pthread_attr_destroy(&attributes);
    munmap(stack, size);

    if (!started) throw std::bad_alloc();
    if (task.failure) std::rethrow_exception(task.failure);
}

void continue_on_new_stack(const std::function<void()>& work) {
    work();
}

}  // namespace fillscope
