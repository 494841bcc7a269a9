// Tasks as TOML files: ours, and a teacher's own. docs/tasks.md gives the format.
#pragma once

#include <span>

#include "fillscope/base/files.hpp"
#include "fillscope/tasks/task.hpp"

namespace fillscope::judging {

using tasks::Task;

/// Throws InputError with the line. A reference is looked for beside `file`.
Task read_task(std::string_view bytes, const std::filesystem::path& file,
               const BringFile& bring = file_is_here);

std::span<const Task> built_in_tasks();
/// A built-in task's name, or a file's path from `folder`. Throws InputError.
Task task_named(const std::string& name, const std::filesystem::path& folder = {},
                const BringFile& bring = file_is_here);

}  // namespace fillscope::judging
