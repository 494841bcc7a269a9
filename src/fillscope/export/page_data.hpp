// Some steps of a trace as the JSON that src/page/stepper.js shows, where its form is described.
#pragma once

#include "fillscope/export/export.hpp"

namespace fillscope {

/// `steps` rise.
std::string page_data(const Trace& trace, std::span<const Step> steps, const ExportOptions& options,
                      Progress& progress);

}  // namespace fillscope
