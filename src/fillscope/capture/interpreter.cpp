#include "fillscope/capture/interpreter.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "fillscope/base/error.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

Resources python_recorder_files();
Resources javascript_recorder_files();
Resources javascript_library_files();

namespace capture {
namespace {

namespace fs = std::filesystem;

/// Python maps the log, so it cannot grow. This is room for what is written before we see that it is full.
constexpr std::size_t log_headroom = std::size_t{256} << 20;
/// Recorded frames are larger. With this much stack, in kB, node overflows at about its usual depth or later.
constexpr const char* node_stack_option = "--stack-size=1400";

/// Holds the recorder's files while it runs. Only this user can write there.
class RecorderFolder {
public:
    RecorderFolder() {
        std::error_code ignored;
        std::string name =
            (fs::absolute(fs::temp_directory_path(ignored), ignored) / "fillscope-XXXXXX").string();
        if (ignored || mkdtemp(name.data()) == nullptr) {
            throw InputError(
                "cannot make a temporary folder for the recorder; set TMPDIR to one you can write");
        }
        path_ = fs::canonical(name);
    }
    RecorderFolder(const RecorderFolder&) = delete;
    RecorderFolder& operator=(const RecorderFolder&) = delete;
    ~RecorderFolder() {
        std::error_code ignored;
        fs::remove_all(path_, ignored);
    }

    std::string path_of(std::string_view name) const { return (path_ / name).string(); }

    void add(const fs::path& name, std::string_view bytes) const {
        const fs::path path = path_ / name;
        fs::create_directories(path.parent_path());
        std::ofstream file(path, std::ios::binary);
        file << bytes << std::flush;
        if (!file) throw InputError(path.string(), "cannot write the recorder; is the disk full?");
    }

private:
    fs::path path_;
};

std::vector<std::string> unpack_python(const RecorderFolder& folder) {
    for (const Resource& file : python_recorder_files()) {
        folder.add(fs::path(file.name == "record.py" ? "" : "fillscope_recorder") / file.name, file.bytes);
    }
    return {"python3", "-B", folder.path_of("record.py")};
}

std::vector<std::string> unpack_javascript(const RecorderFolder& folder) {
    for (const Resource& file : javascript_recorder_files()) folder.add(file.name, file.bytes);
    for (const Resource& file : javascript_library_files()) {
        const std::string_view package = file.name.substr(0, file.name.find('.'));
        folder.add(fs::path("node_modules") / package / "index.js", file.bytes);
    }
    folder.add("package.json", "{}");  // Or one in a folder above could declare these files to be ES modules.
    return {"node", node_stack_option, folder.path_of("record.js")};
}

Launch recorder_launch(const RecordRequest& request, Language language, const RecorderFolder& folder) {
    const bool is_python = language == Language::Python;
    Launch launch{is_python ? unpack_python(folder) : unpack_javascript(folder)};
    std::string& interpreter = launch.arguments.front();
    if (!request.interpreter.empty()) interpreter = request.interpreter;
    if (!find_executable(interpreter)) {
        throw InputError(request.program.string(),
                         fmt::format("cannot find {}; install {} and put it on PATH", interpreter,
                                     is_python ? "Python 3.9 or later" : "Node.js 18 or later"));
    }
    launch.arguments.push_back(fs::absolute(request.program).lexically_normal().string());
    launch.arguments.push_back(request.call);
    if (request.reads_input) launch.input = STDIN_FILENO;
    if (request.output != ProgramOutput::Hidden) {
        launch.output = request.output == ProgramOutput::Shown ? STDOUT_FILENO : STDERR_FILENO;
        launch.errors = STDERR_FILENO;
    }
    return launch;
}

Stop watch(const Process& process, const ScratchFile& log, const RecordRequest& request, Progress& progress) {
    const auto start = std::chrono::steady_clock::now();
    while (!process.wait(std::chrono::milliseconds(5))) {
        const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
        if (log.used() > request.log_limit) return Stop::LogFull;
        if (elapsed.count() >= request.timeout_seconds) return Stop::Timeout;
        progress.advance(elapsed.count() / request.timeout_seconds / 2);
    }
    return log.used() > request.log_limit ? Stop::LogFull : Stop::ByItself;
}

}  // namespace

std::optional<Language> language_of(const fs::path& program) {
    const std::string extension = lowercase(program.extension().string());
    if (extension == ".py") return Language::Python;
    if (extension == ".js" || extension == ".mjs" || extension == ".cjs") return Language::JavaScript;
    return std::nullopt;
}

Execution execute(const RecordRequest& request, Language language, Progress& progress) {
    const RecorderFolder folder;
    const ScratchFile log;
    if (language == Language::Python) log.reserve(request.log_limit + log_headroom);
    Launch launch = recorder_launch(request, language, folder);
    launch.extra = log.descriptor();

    Process process(launch);
    Execution execution;
    execution.stop = watch(process, log, request, progress);
    execution.exit = process.stop();
    execution.log.resize(std::min(log.used(), request.log_limit) / sizeof(Word));
    execution.log.resize(log.read(execution.log.data(), execution.log.size() * sizeof(Word)) / sizeof(Word));
    return execution;
}

}  // namespace capture
}  // namespace fillscope
