#include "app/runner/web_host.hpp"

#include "fillscope/base/error.hpp"
#include "fillscope/capture/run/language.hpp"
#include "fillscope/system/web/page.hpp"

namespace fillscope::app {

Surroundings WebHost::surroundings() {
    Surroundings found;
    try {
        change_kept_files([&] { found = LocalHost::surroundings(); });
    } catch (const InputError& error) {
        found = LocalHost::surroundings();
        found.trouble = error.what();
    }
    const nlohmann::json page = page::ask("describePage");
    found.has_file_dialog = found.in_browser = true;
    found.is_compact = page["isCompact"];
    found.site = page["site"];
    found.folder = std::filesystem::current_path();
    return found;
}

/// From what is stored now, since another tab may have changed it.
void WebHost::change_kept_files(const std::function<void()>& change) {
    page::call("loadKept", {kept_folder().string()});
    std::exception_ptr failure;
    try {
        change();
    } catch (const InputError&) {
        failure = std::current_exception();  // It may say that a damaged file was set aside.
    }
    page::call("storeKept", {kept_folder().string()});
    if (failure) std::rethrow_exception(failure);
}

void WebHost::remember(const Settings& before, const Settings& after) {
    change_kept_files([&] { LocalHost::remember(before, after); });
}

void WebHost::keep_drafts(const Drafts& before, const Drafts& after) {
    change_kept_files([&] { LocalHost::keep_drafts(before, after); });
}

work::Chosen WebHost::ask_for_path(const work::AskForPath& request, Progress& progress) {
    if (request.saving) {
        // Apart from the files that were opened, which may have the same name.
        const Path downloads = "/downloads";
        std::filesystem::create_directory(downloads);
        return {downloads / request.suggested.filename()};
    }
    const std::string chosen = page::wait_for("askForFile", {}, progress);
    return {chosen, chosen.empty()};
}

void WebHost::bring(const Path& path, Progress& progress) {
    page::wait_for("bringFromSite", {path.lexically_normal().string()}, progress);
}

void WebHost::deliver(const Path& path) {
    page::call("download", {path.string()});
    std::filesystem::remove(path);
}

std::pair<judging::Verdict, std::optional<Trace>> WebHost::judge(const work::Judge& work,
                                                                 Progress& progress) {
    // Pyodide is up to this many times slower than the desktop's Python, which a task's limit is set for.
    constexpr double python_slowness = 3;
    tasks::Task task = *work.task;
    const capture::Language* language = capture::language_of(work.name);
    if (language != nullptr && language->name == "python") task.seconds *= python_slowness;
    work::Judge patient = work;
    patient.task = std::make_shared<const tasks::Task>(std::move(task));
    return LocalHost::judge(patient, progress);
}

void WebHost::copy(const std::string& text) {
    page::call("copy", {text});
}

void WebHost::log(std::string_view line) {
    page::call("log", {line});
}

}  // namespace fillscope::app
