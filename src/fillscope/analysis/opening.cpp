#include "fillscope/analysis/opening.hpp"

#include <fmt/core.h>

#include <random>

#include "fillscope/base/error.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/system/paths.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope {

std::string save_for_opening(const Trace& trace, Step step) {
    try {
        const std::filesystem::path chosen = path_in_environment("FILLSCOPE_TRACE_DIR");
        const auto path = absolute_path((chosen.empty() ? std::filesystem::temp_directory_path() : chosen) /
                                        fmt::format("fillscope-{:08x}.fill", std::random_device()()));
        std::filesystem::create_directories(path.parent_path());
        Progress progress;
        save_trace(trace, path, progress);
        return fmt::format("fillscope {} --step {}", shell_word(path.string()), step);
    } catch (const std::runtime_error& error) {
        return "(The trace could not be saved: " + describe_failure(error) + ")";
    }
}

}  // namespace fillscope
