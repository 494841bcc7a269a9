// Saving and opening traces, in the compact form (.fill) or as JSON Lines (.jsonl).
#pragma once

#include <filesystem>
#include <functional>

#include "fillscope/base/files.hpp"
#include "fillscope/base/progress.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope {

/// The extension .jsonl chooses the text form; any other, the compact one.
void save_trace(const Trace& trace, const std::filesystem::path& path, Progress& progress);

/// The content decides the form. A file cut short opens up to its last whole event, with cut_short set.
/// Anything else that is wrong is an InputError.
Trace open_trace(Source& source, Progress& progress);
Trace open_trace(const std::filesystem::path& path, Progress& progress);

bool looks_like_trace(Source& source);

using ByteSink = std::function<void(std::string_view)>;
void write_text_trace(const Trace& trace, const ByteSink& sink, Progress& progress);
void write_binary_trace(const Trace& trace, const ByteSink& sink, Progress& progress);

Trace read_text_trace(Source& source, Progress& progress);
Trace read_binary_trace(Source& source, Progress& progress);

/// The first bytes of the compact form.
constexpr std::string_view binary_trace_magic =
    "\x89"
    "FILL\r\n\x1a";

/// Records in `header` that its file stopped early.
void mark_cut_short(Header& header);

}  // namespace fillscope
