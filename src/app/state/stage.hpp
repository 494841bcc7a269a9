// What the large panel shows.
#pragma once

#include "app/state/state.hpp"
#include "fillscope/scene/tree_geometry.hpp"

namespace fillscope::app {

/// Those that there is a choice of, the usual one first.
std::vector<Stage> stages_of(const State& state);
/// Nothing for a program that has neither run nor a task.
std::optional<Stage> stage_of(const State& state);

/// The task of this tab's exercise, or of its lesson's page.
const tasks::Task* task_of(const State& state);
/// The page of the open lesson that sets the same task as the exercise in this tab, or null.
const Page* page_setting_task(const State& state);
/// Whether the board is drawn from the program's text, since it is being painted or the trace has none.
bool shows_given_board(const State& state);
/// Nothing unless the tree is showing, and has been indexed.
std::optional<TreeGeometry> tree_geometry_of(const State& state);

}  // namespace fillscope::app
