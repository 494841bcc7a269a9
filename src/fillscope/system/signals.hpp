// How this process meets signals.
#pragma once

#include <functional>

#include "fillscope/base/progress.hpp"

namespace fillscope {

/// For the start of main(): settles the signals and the standard streams, whatever the parent left.
void prepare_this_process();

/// While it lives, a signal that would end this process cancels the work, and takes effect afterwards. So
/// children are ended and temporary files removed first. Only one may live at a time.
class DeferredInterrupt {
public:
    /// Ctrl+C is first offered to `takes_ctrl_c`, which runs in a signal handler.
    explicit DeferredInterrupt(
        Progress& progress, std::function<bool()> takes_ctrl_c = [] { return false; });
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt();

private:
    static void defer(int signal);

    Progress& progress_;
    std::function<bool()> takes_ctrl_c_;
    std::function<void()> restore_;
};

}  // namespace fillscope
