// The call tree for other tools. Each stops where its tool would choke, and returns what it wrote, in words.
#pragma once

#include <string>

#include "fillscope/scene/palette.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope {

constexpr std::uint32_t most_dot_calls = 2000;
constexpr std::uint32_t most_chrome_records = 2'000'000;
/// Perfetto drops a deeper slice's start but not its end, which then closes the wrong slice.
constexpr int deepest_chrome_slice = 512;

/// For Graphviz: a node for each call, coloured by its outcome.
std::string write_dot(const Trace& trace, const Palette& palette, const ByteSink& sink);

/// For Perfetto: a slice for each call, a marker for each phase and a counter of pending cells.
/// A step lasts a microsecond.
std::string write_chrome_trace(const Trace& trace, const ByteSink& sink, Progress& progress);

}  // namespace fillscope
