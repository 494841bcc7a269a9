#include "app/state/program.hpp"

#include <fmt/core.h>

#include "fillscope/capture/run/language.hpp"
#include "fillscope/judging/task_file.hpp"

namespace fillscope::app {

std::string key_of(const tasks::Task& task) {
    const auto is_it = [&](const tasks::Task& ours) {
        return ours.name == task.name && ours.statement == task.statement;
    };
    if (std::ranges::any_of(judging::built_in_tasks(), is_it)) return task.name;
    // Not std::hash, which may differ from one build to the next.
    std::uint32_t hash = 0;
    for (const char byte : task.statement) hash = hash * 31 + static_cast<unsigned char>(byte);
    return fmt::format("{} {:08x}", editable_text(task.name), hash);
}

std::string_view Program::language() const {
    const capture::Language* known = capture::language_of(request.program);
    return known != nullptr ? known->name : "";
}

const std::filesystem::path* Program::deleted_file() const {
    const auto gone = std::ranges::find_if(seen, [](const auto& file) { return !file.second; });
    return gone != seen.end() && seconds_missing > 1 ? &gone->first : nullptr;
}

bool Program::has_another_hint() const {
    if (!marking || !marking->verdict->counterexample || marking->code != document->code.text()) return false;
    return marking->hints < (marking->has_sought_mend && !marking->verdict->mend ? 2 : 3);
}

}  // namespace fillscope::app
