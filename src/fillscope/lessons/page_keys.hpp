// What the keys of a lesson's page mean, apart from those that name other files.
#pragma once

#include "fillscope/lessons/lesson.hpp"
#include "fillscope/toml/section.hpp"

namespace fillscope::page_keys {

std::string prose_of_node(const toml::node& node);
Setup setup_of_node(const toml::node& node);
const Algorithm* algorithm_of_node(const toml::node& node, const Board& board);
PageStart start_of_node(const toml::node& node, Step steps);

/// `setup` has its board.
void read_fill(const Section& section, Setup& setup);
void read_view(const Section& section, Page& page);
void read_own_question(const Section& section, Page& page);

}  // namespace fillscope::page_keys
