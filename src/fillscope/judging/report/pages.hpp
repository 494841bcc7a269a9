// A class's report: a page for each learner, and an index for the teacher.
#pragma once

#include <span>

#include "fillscope/judging/verdict.hpp"

namespace fillscope::judging {

constexpr const char* index_page_name = "index.html";

/// A different file name for each, made of the part of its path that tells it from the rest.
std::vector<std::string> page_names(std::span<const std::string> files);

/// It names no other learner, and links to nothing.
std::string verdict_page(const Verdict& verdict, const Trace* trace);
std::string index_page(std::span<const Verdict> verdicts, std::span<const std::string> names);

}  // namespace fillscope::judging
