// How this process begins, and how it meets signals.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "fillscope/base/progress.hpp"

namespace fillscope {

/// For the start of main(): settles the signals and the standard streams, whatever the parent left.
void prepare_this_process();
/// The words after the program's name, in UTF-8, with wildcards expanded where the shell has not done that.
std::vector<std::string> command_line_words(int count, char** words);

/// While it lives, a signal that would end this process cancels the work, and takes effect afterwards. So
/// children are ended and temporary files removed first. Only one may live at a time.
class DeferredInterrupt {
public:
    /// `takes_over` runs first, in the signal's handler. If it returns true, the signal does no more.
    explicit DeferredInterrupt(
        Progress& progress, std::function<bool(bool is_ctrl_c)> takes_over = [](bool) { return false; });
    DeferredInterrupt(const DeferredInterrupt&) = delete;
    DeferredInterrupt& operator=(const DeferredInterrupt&) = delete;
    ~DeferredInterrupt();

private:
    static void defer(int signal);

    Progress& progress_;
    std::function<bool(bool)> takes_over_;
    std::function<void()> restore_;
};

}  // namespace fillscope
