// Shows how far long work is, on a terminal, and takes the line away when it is done.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "cli/command.hpp"
#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope::cli {

class ProgressLine : public Progress {
public:
    ProgressLine(Console& console, std::string activity);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

private:
    void show_until_done(std::ostream& err, const std::string& activity);

    std::mutex mutex_;
    std::condition_variable changed_;
    bool done_ = false;
    std::thread thread_;
};

/// Opens a trace with progress, and says so if it was cut short.
Trace load_trace(const std::filesystem::path& path, Console& console);
/// Saves it if the option -o was given.
void save_if_asked(const Trace& trace, const Arguments& arguments, Console& console);
Option output_option();

}  // namespace fillscope::cli
