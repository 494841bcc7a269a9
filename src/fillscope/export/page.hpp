// HTML pages that are whole in one file, and the part of one that steps through a trace. See src/page.
#pragma once

#include "fillscope/export/export.hpp"

namespace fillscope {

/// Near the start of every page.
constexpr std::string_view page_signature = R"(<meta name="generator" content="fillscope">)";

struct Stepper {
    std::string html;
    std::string gaps;  ///< Which steps it leaves out, or empty.
};

/// Each step is drawn here, as for the window, so the page's script only shows what it is given.
Stepper stepper_of(const Trace& trace, const ExportOptions& options, Progress& progress);

/// `title` is text, and `body` HTML.
std::string page_of(std::string_view title, std::string_view body, const ExportOptions& options);

}  // namespace fillscope
