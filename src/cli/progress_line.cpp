#include "cli/progress_line.hpp"

#include <algorithm>
#include <ostream>

#include "fillscope/base/text.hpp"
#include "fillscope/system/signals.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::cli {

ProgressLine::ProgressLine(Console& console, std::string activity) {
    if (console.shows_progress)
        thread_ =
            std::thread(&ProgressLine::show_until_done, this, std::ref(console.err), std::move(activity));
}

ProgressLine::~ProgressLine() {
    if (!thread_.joinable()) return;
    {
        const std::lock_guard lock(mutex_);
        done_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void ProgressLine::show_until_done(std::ostream& err, const std::string& activity) {
    std::unique_lock lock(mutex_);
    bool shown = false;
    while (!changed_.wait_for(lock, std::chrono::milliseconds(200), [this] { return done_; })) {
        err << '\r' << activity << "… " << static_cast<int>(100 * fraction()) << "%\x1b[K" << std::flush;
        shown = true;
    }
    if (shown) err << "\r\x1b[K" << std::flush;
}

Trace load_trace(const std::filesystem::path& path, Console& console) {
    Trace trace = [&] {
        ProgressLine progress(console, "Opening");
        return open_trace(path, progress);
    }();
    if (trace.header().cut_short) {
        console.err << "fillscope: " << printable(path.string())
                    << ": the trace is cut short; it opens up to its last whole event\n";
    }
    return trace;
}

void save_if_asked(const Trace& trace, const Arguments& arguments, Console& console) {
    if (!arguments.has("--output")) return;
    const std::filesystem::path path = arguments.text("--output");
    constexpr std::string_view pictures = ".png .svg .gif .jpg .jpeg .bmp .webp .pdf .html .dot";
    if (std::ranges::count(split(pictures, ' '), lowercase(path.extension().string())) > 0) {
        console.err
            << "fillscope: " << printable(path.string())
            << " will hold a trace, not a picture; save it as .fill, and draw that with `fillscope export`\n";
    }
    ProgressLine progress(console, "Saving");
    const DeferredInterrupt interrupt(progress);
    save_trace(trace, path, progress);
}

Option output_option() {
    return {"-o,--output", "TRACE", "Save the trace: .fill is compact, .jsonl is text, - is standard output",
            Option::Takes::One, Option::File::WrittenAsTrace};
}

}  // namespace fillscope::cli
