// Inputs and answers as JSON, which every language can read and write, and whether two answers agree.
#pragma once

#include "fillscope/tasks/rules.hpp"

namespace fillscope::tasks {

/// The list of a call's arguments. For a program that reads, its one item is the standard input.
std::string arguments_json(const Task& task, const Input& input, Spelling spelling);
std::string standard_input(const Task& task, const Input& input);

/// As a right function would return it, or a right program print it.
std::string answer_json(const Task& task, const RuleAnswer& answer);
std::string grid_json(const Grid<std::string>& cells, Spelling spelling);

/// The cells of an answer that is a rectangle of numbers or texts, or a list of strings.
/// `quote` goes round each text.
std::optional<Grid<std::string>> grid_in(std::string_view json, const std::string& quote = "");
/// The text of an answer that is a string.
std::optional<std::string> text_in(std::string_view json);

/// What a program gave, as JSON that is safe to print. If it is not JSON, it becomes a text.
std::string well_formed(std::string_view json);

/// The words of a program's output that count.
std::vector<std::string> compared_words(Comparison comparison, std::string_view text);

/// Numbers agree by value, true and false with 1 and 0, and a grid's cells by how they read, unless
/// the task has only texts.
bool agree(const Task& task, std::string_view expected, std::string_view got);

}  // namespace fillscope::tasks
