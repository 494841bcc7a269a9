// Writes a trace as a picture, an animation, a page, a call tree or a trace file. None of it needs a display.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "fillscope/base/progress.hpp"
#include "fillscope/scene/figure.hpp"

namespace fillscope {

/// Each is named by its extension. Json is a Chrome trace, for Perfetto.
enum class ExportFormat { Png, Svg, Gif, Dot, Json, Jsonl, Fill, Html };
constexpr Names<ExportFormat, 8> export_extensions{".png",  ".svg",   ".gif",  ".dot",
                                                   ".json", ".jsonl", ".fill", ".html"};

/// Throws InputError, listing the extensions, if `path` has none of them. Standard output takes Jsonl.
ExportFormat export_format_of(const std::filesystem::path& path);

constexpr int most_export_frames = 2000;
constexpr int fastest_export_rate = 50;

struct ExportOptions {
    /// What a PNG or SVG shows; the end if unset.
    std::optional<Step> step;
    /// The steps of a GIF or a page, both included; up to the end if `to` is unset.
    Step from = 0;
    std::optional<Step> to;
    /// A range with more steps than this is sampled evenly.
    int frames = 240;
    int frames_a_second = 8;
    /// The most steps that a page holds, and some that it must.
    int page_steps = 20'000;
    std::vector<Step> kept_steps;

    Theme theme = Theme::Dark;
    bool colour_safe = false;
    Overlays overlays;
    /// Whose line numbers the sentence gives.
    std::size_t listing = 0;
    /// Of a picture; with none, the board, or the tree where there is no board.
    std::set<FigurePanel> panels;
    Size size{960, 720};
};

/// Returns a sentence on what was written. Throws InputError or Cancelled, and then leaves `path` as it was.
std::string export_trace(const Trace& trace, const std::filesystem::path& path, const ExportOptions& options,
                         Progress& progress);

}  // namespace fillscope
