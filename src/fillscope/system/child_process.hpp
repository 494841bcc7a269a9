// Does risky work in a copy of this process, which may crash or hang without harm.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace fillscope {

struct ChildReport {
    std::vector<std::string> messages;
    /// Empty if the work returned. Otherwise "crashed (Segmentation fault)" and the like.
    std::string trouble;
    bool was_stopped = false;
};

using SendToParent = std::function<void(std::string_view message)>;

/// The child is stopped if it goes that many seconds without a message, or takes 512 MiB more memory. What it
/// prints is dropped. `work` must not throw.
ChildReport run_in_child(const std::function<void(const SendToParent&)>& work, double seconds);

/// "crashed (Aborted)", or with no signal "exited with status 3".
std::string death_of(int signal, int status);

}  // namespace fillscope
