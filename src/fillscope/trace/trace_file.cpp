#include "fillscope/trace/trace_file.hpp"

#include <new>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/atomic_file.hpp"

namespace fillscope {

void save_trace(const Trace& trace, const std::filesystem::path& path, Progress& progress) {
    AtomicFile file(path);
    const auto write =
        lowercase(path.extension().string()) == ".jsonl" ? write_text_trace : write_binary_trace;
    write(
        trace, [&](std::string_view bytes) { file.write(bytes); }, progress);
    file.commit();
}

bool looks_like_trace(Source& source) {
    constexpr std::size_t sample = 1 << 16;
    std::string start(source.peek(sample));
    if (start.starts_with(binary_trace_magic.substr(0, 5))) return true;
    std::erase(start, '\0');  // UTF-16.
    const std::size_t first = start.find_first_not_of(" \t\r\n\xEF\xBB\xBF\xFF\xFE");
    return first != std::string::npos && start[first] == '{' &&
           start.find("\"fillscope\"") != std::string::npos;
}

Trace open_trace(Source& source, Progress& progress) try {
    if (source.peek(1).empty()) throw InputError(source.name(), "the file is empty");
    if (source.peek(5) == binary_trace_magic.substr(0, 5)) return read_binary_trace(source, progress);
    if (!looks_like_trace(source) && source.peek(1) != "{") {
        throw InputError(source.name(),
                         "this is not a trace; make one with `fillscope run BOARD -o TRACE` or "
                         "`fillscope record PROGRAM -o TRACE`");
    }
    return read_text_trace(source, progress);
} catch (const std::bad_alloc& failure) {
    throw InputError(source.name(), describe_failure(failure));
}

Trace open_trace(const std::filesystem::path& path, Progress& progress) {
    Source source(path);
    return open_trace(source, progress);
}

void mark_cut_short(Header& header) {
    header.cut_short = true;
    header.ending = Ending::Crashed;
    header.ending_message = "the trace is cut short, and opens up to its last whole event";
}

}  // namespace fillscope
