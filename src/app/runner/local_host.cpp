#include "app/runner/local_host.hpp"

#include "app/runner/drafts_file.hpp"
#include "app/runner/settings_file.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/judging/judge.hpp"
#include "fillscope/system/paths.hpp"
#include "fillscope/system/temporary_folder.hpp"
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::app {
namespace {

constexpr const char* settings_name = "settings.toml";
constexpr const char* drafts_name = "drafts.json";

/// The user knows the file by its name alone.
std::string without_folder(const std::string& text, const TemporaryFolder& folder) {
    return replaced(text, (folder.path() / "").string(), "");
}

}  // namespace

Surroundings LocalHost::surroundings() {
    const LoadedSettings loaded = folder_.empty() ? LoadedSettings{} : load_settings(folder_ / settings_name);
    const LoadedDrafts drafts = folder_.empty() ? LoadedDrafts{} : load_drafts(folder_ / drafts_name);
    return {.settings = loaded.settings,
            .drafts = drafts.drafts,
            .trouble = drafts.note.empty() ? loaded.note : drafts.note,
            .seed = fresh_seed()};
}

void LocalHost::remember(const Settings& before, const Settings& after) {
    if (!folder_.empty()) save_settings(before, after, folder_ / settings_name);
}

void LocalHost::keep_drafts(const Drafts& before, const Drafts& after) {
    if (folder_.empty()) throw InputError("there is no home folder to keep your draft in; save it as a file");
    save_drafts(before, after, folder_ / drafts_name);
}

std::optional<std::filesystem::file_time_type> LocalHost::time_saved(const Path& path) {
    return time_written(path);
}

Trace LocalHost::record(const work::RunProgram& run, Progress& progress) {
    const TemporaryFolder folder;
    RecordRequest request = run.request;
    if (!run.has_file) request.program = folder.add(request.program, run.code.value());
    if (!run.input.empty())
        request.input_file = folder.add(".input", run.input + (run.input.ends_with('\n') ? "" : "\n"));
    try {
        return record_program(request, progress);
    } catch (const InputError& error) {
        throw InputError(without_folder(error.what(), folder));
    }
}

std::pair<judging::Verdict, std::optional<Trace>> LocalHost::judge(const work::Judge& work,
                                                                   Progress& progress) {
    const TemporaryFolder folder;
    std::optional<Trace> recording;
    judging::Verdict verdict = judging::judge_files({.files = {folder.add(work.name, work.code).string()},
                                                     .task = *work.task,
                                                     .seed = tasks::default_seed,
                                                     .mend = work.seeks_mend},
                                                    progress,
                                                    [&](std::size_t, const judging::Verdict&, Trace* trace) {
                                                        if (trace != nullptr) recording = std::move(*trace);
                                                    })
                                   .front();
    verdict.file = work.name;
    verdict.error = without_folder(verdict.error, folder);
    for (std::string& note : verdict.notes) note = without_folder(note, folder);
    return {std::move(verdict), std::move(recording)};
}

}  // namespace fillscope::app
