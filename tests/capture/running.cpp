#include "capture/running.hpp"

#include <cstdlib>

#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/process.hpp"

namespace fillscope::test {
namespace {

std::vector<std::int64_t> version_numbers(std::string_view text) {
    std::vector<std::int64_t> numbers;
    for (const std::string_view part : split(trimmed(text.substr(text.find_first_of("0123456789"))), '.'))
        numbers.push_back(parse_integer(part).value_or(0));
    return numbers;
}

std::string python_that_imports(const std::string& library) {
    const char* folders = std::getenv("PATH");
    for (const std::string_view folder : split(folders != nullptr ? folders : "", ':')) {
        std::string python = (std::filesystem::path(folder) / "python3").string();
        if (find_executable(python) && run_process({python, "-c", "import " + library}).status == 0)
            return python;
    }
    throw std::runtime_error("no python3 on PATH can import " + library + "; ./run test installs it");
}

}  // namespace

WorkingCopy::WorkingCopy(const std::string& folder) {
    std::filesystem::copy(test_file("programs/" + folder), scratch_.folder(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::current_path(scratch_.folder());
}

WorkingCopy::~WorkingCopy() {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
}

std::string WorkingCopy::go_to(const std::filesystem::path& file) const {
    std::filesystem::current_path((scratch_.folder() / file).parent_path());
    return file.filename().string();
}

Ran run_process(std::vector<std::string> words) {
    const ScratchFile out;
    const ScratchFile err;
    Process process({.arguments = std::move(words), .output = out.descriptor(), .errors = err.descriptor()});
    REQUIRE(process.wait(std::chrono::minutes(10)));
    const ProcessExit exit = process.stop();
    return {exit.signal != 0 ? 128 + exit.signal : exit.status, out.contents(), err.contents()};
}

std::string interpreter_for(const std::filesystem::path& program) {
    if (!contains(program.extension().string(), "py")) return "node";
    const std::string source = read_file(program, 1 << 20);
    for (const std::string library : {"numpy", "PIL", "pytest"}) {
        if (contains(source, "import " + library) || contains(source, "from " + library))
            return python_that_imports(library);
    }
    return python_command;
}

bool has_version(const std::string& language, const std::string& least) {
    const Ran ran = run_process({language == "python" ? python_command : language, "--version"});
    return version_numbers(ran.out) >= version_numbers(least);
}

}  // namespace fillscope::test
