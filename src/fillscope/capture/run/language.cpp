#include "fillscope/capture/run/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/run/java.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope {

Resources python_recorder_files();
Resources javascript_recorder_files();
Resources javascript_library_files();
Resources native_recorder_files();
Resources python_runner_files();
Resources javascript_runner_files();

namespace capture {
namespace {

using Path = std::filesystem::path;

void unpack_python(const AddFile& add) {
    for (const Resource& file : python_recorder_files())
        add(Path(file.name == "record.py" ? "" : "fillscope_recorder") / file.name, file.bytes);
}

std::vector<std::string> python_arguments(const Path& recorder, const RecordRequest& /*request*/) {
    return {"-B", (recorder / "record.py").string()};
}

void unpack_python_runner(const AddFile& add) {
    unpack_python(add);
    for (const Resource& file : python_runner_files())
        add(Path(file.name == "serve.py" ? "" : "fillscope_runner") / file.name, file.bytes);
}

std::vector<std::string> python_runner_arguments(const Path& runner, int /*seed*/) {
    return {(runner / "serve.py").string()};
}

void unpack_javascript(const AddFile& add) {
    for (const Resource& file : javascript_recorder_files()) add(file.name, file.bytes);
    for (const Resource& file : javascript_library_files())
        add(Path("node_modules") / file.name.substr(0, file.name.find('.')) / "index.js", file.bytes);
    add("package.json", "{}");  // Or one in a folder above could declare these files to be ES modules.
}

/// The program is node's own entry point, so that node's rules for modules hold.
std::vector<std::string> javascript_arguments(const Path& recorder, const RecordRequest& request) {
    // Recorded frames are larger. With this much stack, in kB, node never overflows earlier than it would
    // alone.
    std::vector<std::string> words{"--stack-size=7000", "--require", (recorder / "record.js").string(),
                                   (Path(".") / request.program).string()};
    words.insert(words.end(), request.arguments.begin(), request.arguments.end());
    return words;
}

void unpack_javascript_runner(const AddFile& add) {
    unpack_javascript(add);
    for (const Resource& file : javascript_runner_files()) add(Path("runner") / file.name, file.bytes);
}

std::vector<std::string> javascript_runner_arguments(const Path& runner, int seed) {
    return {fmt::format("--random-seed={}", seed), (runner / "runner" / "serve.js").string()};
}

void unpack_nothing(const AddFile& /*add*/) {}

void unpack_native(const AddFile& add) {
    for (const Resource& file : native_recorder_files()) add(file.name, file.bytes);
}

std::vector<std::string> native_runner_arguments(const Path& kit, int /*seed*/) {
    std::filesystem::permissions(kit / "builder", std::filesystem::perms::owner_all);
    return {(kit / "builder").string(), kit.string()};
}

std::vector<std::string> native_arguments(const Path& kit, const RecordRequest& /*request*/) {
    return native_runner_arguments(kit, 0);
}

/// Windows comes with a python.exe that only opens the Store, until a Python from there takes its place.
bool may_be_advertisement(const Path& interpreter) {
    return lowercase(interpreter.string()).find("\\microsoft\\windowsapps\\") != std::string::npos;
}

constexpr std::array<Language, 5> languages{{
    {"python", ".py .pyw .ipynb", on_windows ? "python py python3" : "python3", "Python 3.9 or later", false,
     unpack_python, python_arguments, unpack_python_runner, python_runner_arguments},
    {"javascript", ".js .mjs .cjs .ts .mts .cts", "node", "Node.js 18 or later", false, unpack_javascript,
     javascript_arguments, unpack_javascript_runner, javascript_runner_arguments},
    {"cpp", ".cpp .cc .cxx", "", "g++ or clang++, and libclang", true, unpack_native, native_arguments,
     unpack_native, native_runner_arguments},
    {"c", ".c", "", "gcc or clang, and libclang", true, unpack_native, native_arguments, unpack_native,
     native_runner_arguments},
    {"java", ".java", "java", java_needs, true, unpack_nothing, java_arguments, unpack_nothing,
     java_runner_arguments},
}};

}  // namespace

const Language* language_of(const std::filesystem::path& program) {
    const std::string extension = lowercase(program.extension().string());
    const auto found = std::ranges::find_if(languages, [&](const Language& language) {
        return std::ranges::count(split(language.extensions, ' '), extension) > 0;
    });
    return found == languages.end() ? nullptr : &*found;
}

const Language& language_of_readable(const std::filesystem::path& program) {
    constexpr std::size_t longest_program = std::size_t{16} << 20;
    const Language* language = language_of(program);
    std::error_code ignored;
    if (language == nullptr) {
        if (!std::filesystem::exists(program, ignored))
            throw InputError(program.string(), "there is no such file or folder");
        std::string listed;
        for (const Language& each : languages)
            listed.append(listed.empty() ? "" : " ").append(each.extensions);
        throw InputError(program.string(), "only Python, JavaScript, C, C++ and Java files can be run: " +
                                               replaced(listed, " ", ", "));
    }
    if (std::filesystem::is_other(program, ignored))
        throw InputError(program.string(), "a program must be an ordinary file");
    const std::string bytes = read_file(program, longest_program);
    const bool is_notebook = lowercase(program.extension().string()) == ".ipynb";
    if (!is_notebook && (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")))
        throw InputError(program.string(), "it is saved as UTF-16, which cannot be run; save it as UTF-8");
    return *language;
}

std::vector<std::string> installed_interpreter(const Language& language, const std::string& chosen,
                                               const std::filesystem::path& program) {
    if (language.interpreters.empty()) {
        if (native_recorder_files().empty())
            throw InputError(program.string(), fmt::format("C and C++ can be run only on Linux{}",
                                                           on_windows ? ", such as WSL" : ""));
        return {};
    }
    const auto names =
        chosen.empty() ? split(language.interpreters, ' ') : std::vector<std::string_view>{chosen};
    std::vector<std::string> found;
    for (const std::string_view name : names) {
        const auto path = find_executable(std::string(name));
        if (!path) continue;
        if (!may_be_advertisement(*path)) return {std::string(name)};
        if (found.empty()) found.emplace_back(name);
    }
    if (!found.empty()) return found;
    throw InputError(program.string(), fmt::format("cannot find {}; install {} and put it on PATH",
                                                   fmt::join(names, " or "), language.needs));
}

}  // namespace capture
}  // namespace fillscope
