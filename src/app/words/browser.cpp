#include "app/words/browser.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/capture/run/language.hpp"

namespace fillscope::app {

std::optional<std::string> why_not_runnable(const State& state, const std::filesystem::path& program) {
    const capture::Language* language = capture::language_of(program);
    if (!state.surroundings.in_browser || language == nullptr || !language->is_compiled) return std::nullopt;
    return fmt::format("Running {} needs the desktop program. A trace that is saved there opens here.",
                       language->name == "java" ? "Java"
                       : language->name == "c"  ? "C"
                                                : "C++");
}

std::string without_browser_folder(const State& state, const Work& work, std::string text) {
    const auto path_of = [](const auto& kind) -> std::filesystem::path {
        if constexpr (requires { kind.path; }) return kind.path;
        if constexpr (requires { kind.request; }) return kind.request.program;
        return {};
    };
    const std::filesystem::path folder = std::visit(path_of, work).parent_path();
    if (!state.surroundings.in_browser || !folder.has_filename()) return text;
    return replaced(std::move(text), (folder / "").string(), "");
}

std::string written_notice(const State& state, const work::Write& work, const std::string& written) {
    if (!state.surroundings.in_browser) return written;
    // An export goes on to say what is in it.
    const std::string path = printable(work.path.string()) + ": ";
    const std::size_t at = written.find(path);
    return "Downloaded " + work.path.filename().string() +
           (at == std::string::npos ? "." : ": " + written.substr(at + path.size()));
}

}  // namespace fillscope::app
