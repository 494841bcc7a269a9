#include "fillscope/capture/run/language.hpp"

#include <algorithm>
#include <array>

#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

Resources python_recorder_files();
Resources javascript_recorder_files();
Resources javascript_library_files();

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

constexpr std::array<Language, 2> languages{{
    {"python", ".py .pyw .ipynb", "python3", "Python 3.9 or later", unpack_python, python_arguments},
    {"javascript", ".js .mjs .cjs .ts .mts .cts", "node", "Node.js 18 or later", unpack_javascript,
     javascript_arguments},
}};

}  // namespace

const Language* language_of(const std::filesystem::path& program) {
    const std::string extension = lowercase(program.extension().string());
    const auto* found = std::ranges::find_if(languages, [&](const Language& language) {
        return std::ranges::count(split(language.extensions, ' '), extension) > 0;
    });
    return found == languages.end() ? nullptr : found;
}

std::string recordable_extensions() {
    std::string listed;
    for (const Language& language : languages)
        listed.append(listed.empty() ? "" : " ").append(language.extensions);
    return replaced(listed, " ", ", ");
}

}  // namespace capture
}  // namespace fillscope
