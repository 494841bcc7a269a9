#include "fillscope/judging/run/runner.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "fillscope/base/build_target.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/system/child_process.hpp"
#include "fillscope/system/paths.hpp"

namespace fillscope::judging {
namespace {

constexpr std::chrono::milliseconds look_interval(5);
constexpr double starting_seconds = 30;
constexpr std::size_t longest_output = 1 << 20;
constexpr std::size_t longest_reply = 64 << 20;
constexpr const char* output_file = ".output";
constexpr Names<Trouble::Kind, 7> trouble_names{"syntax", "raised",     "faulted", "exited",
                                                "waited", "overflowed", "capped"};

Trouble flooded() {
    return {Trouble::Kind::Greedy, "printed more than 1 MiB"};
}

Trouble death_by(ProcessExit exit) {
    return {Trouble::Kind::Died, death_of(exit.signal, exit.status)};
}

/// Holds a process to its limits, from now.
class Watch {
public:
    Watch(const Process& process, std::filesystem::path output, double seconds)
        : process_(process),
          output_(std::move(output)),
          seconds_(seconds),
          worked_(process.processor_seconds()) {}

    std::optional<Trouble> broken_limit() const {
        if (process_.resident_bytes() > memory_limit)
            return Trouble{Trouble::Kind::Greedy, "took more than 512 MiB of memory"};
        if (size_now(output_) > longest_output) return flooded();
        // The clock on the wall is for a program that sleeps, and leaves room for a busy machine.
        const std::chrono::duration<double> waited = std::chrono::steady_clock::now() - start_;
        if (process_.processor_seconds() - worked_ < seconds_ && waited.count() < 0.5 + 2 * seconds_)
            return std::nullopt;
        return Trouble{Trouble::Kind::Stopped, fmt::format("did not end within {:g} s", seconds_)};
    }

private:
    const Process& process_;
    std::filesystem::path output_;
    double seconds_;
    double worked_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

Trouble trouble_in(std::string_view json, const capture::Language& language) {
    const auto fields = nlohmann::json::parse(json, nullptr, false);
    if (!fields.is_object()) return {Trouble::Kind::Raised, "raised an error"};
    const std::string syntax = language.is_compiled ? "does not compile: " : "has a syntax error: ";
    const auto kind = trouble_names.find(fields.value("kind", "")).value_or(Trouble::Kind::Raised);
    const std::string text = fields.value("text", "");
    return {kind,
            kind == Trouble::Kind::Syntax       ? syntax + text
            : kind == Trouble::Kind::Faulted    ? text
            : kind >= Trouble::Kind::Overflowed ? "overflowed the stack"
            : kind == Trouble::Kind::Exited     ? "exited"
            : kind == Trouble::Kind::Waited     ? "waited for input"
                                                : "raised " + text,
            fields.value("line", 0), fields.value("outer_line", 0)};
}

Response response_in(std::string_view reply, const capture::Language& language) {
    Response response{split_lines(reply)};
    response.lines.pop_back();
    if (!response.lines.empty() && response.lines.back().starts_with('!')) {
        response.trouble = trouble_in(response.lines.back().substr(1), language);
        response.lines.pop_back();
    }
    return response;
}

}  // namespace

Workshop::Workshop(std::uint64_t seed, const Progress& progress)
    : seed_(1 + static_cast<int>(seed % 1'000'000'000)), progress_(progress) {}

std::vector<std::string> Workshop::runner_command(const capture::Language& language,
                                                  const std::filesystem::path& program) {
    const std::scoped_lock lock(mutex_);
    if (!interpreters_.contains(language.name)) {
        std::vector<std::string> interpreter = capture::installed_interpreter(language, "", program);
        std::filesystem::create_directory(folder_of(language));
        language.unpack_runner([&](const std::filesystem::path& name, std::string_view bytes) {
            folder_.add(language.name / name, bytes);
        });
        interpreters_[language.name] = std::move(interpreter);
    }
    std::vector<std::string> words = interpreters_[language.name];
    std::ranges::move(language.runner_arguments(folder_of(language), seed_), std::back_inserter(words));
    return words;
}

void Workshop::note_interpreter(const capture::Language& language, std::string path) {
    const std::scoped_lock lock(mutex_);
    if (!path.empty()) interpreters_[language.name] = {std::move(path)};
}

void Workshop::stop_if_cancelled() const {
    if (progress_.cancelled()) throw Cancelled();
}

Runner::Runner(Workshop& workshop, const capture::Language& language, std::filesystem::path program)
    : workshop_(workshop), language_(language), program_(std::move(program)) {}

void Runner::start() {
    if (started_) return;
    std::vector<std::string> words = workshop_.runner_command(language_, program_);
    auto started = std::make_unique<Started>();
    std::filesystem::create_directory(started->folder.path() / "scratch");
    for (const std::filesystem::path& pipe : started->pipes.paths()) words.push_back(pipe.string());
    started->process.emplace(Launch{.arguments = std::move(words),
                                    .folder = language_.is_compiled ? started->folder.path() / "scratch" : "",
                                    .environment = {fmt::format("PYTHONHASHSEED={}", workshop_.seed())},
                                    .progress = &workshop_.progress()});
    started_ = std::move(started);
    if (const auto trouble = exchange("{}\n", starting_seconds).trouble)
        throw InputError(program_.string(), fmt::format("the runner {} as it began; it needs {}",
                                                        trouble->deed, language_.needs));
}

std::filesystem::path Runner::scratch() {
    start();
    return started_->folder.path() / "scratch";
}

Response Runner::ask(std::string request, double seconds) {
    start();
    return exchange(request += '\n', seconds);
}

Response Runner::exchange(std::string_view request, double seconds) {
    Process& process = *started_->process;
    const Watch watch(process, scratch() / output_file, seconds);
    std::string reply;
    bool was_late = false;
    for (auto next_look = std::chrono::steady_clock::now() + look_interval;;) {
        workshop_.stop_if_cancelled();
        started_->pipes.exchange(request, reply, look_interval);
        if (reply == ".\n" || reply.ends_with("\n.\n")) return response_in(reply, language_);
        if (std::chrono::steady_clock::now() < next_look) continue;
        next_look = std::chrono::steady_clock::now() + look_interval;
        auto trouble = process.wait({})               ? death_by(process.stop())
                       : reply.size() > longest_reply ? flooded()
                                                      : watch.broken_limit();
        if (!trouble) continue;
        // If it was we who were held up, the reply is on its way.
        if (trouble->kind == Trouble::Kind::Stopped && !std::exchange(was_late, true)) continue;
        restart();
        return {{}, std::move(trouble)};
    }
}

Response Runner::run_alone(const std::string& interpreter, const std::filesystem::path& file,
                           std::string_view input, double seconds) {
    const TemporaryFolder folder;
    const std::filesystem::path printed = folder.path() / output_file;
    const OwnedFile in = open_file(folder.add(".input", input), "rb"), out = open_file(printed, "wb");
    if (!in || !out) throw InputError(printed.string(), "cannot open it");
    std::vector<std::string> words{interpreter, file.string()};
    // As in the runner, the file's own folder is searched last.
    constexpr const char* launcher =
        "import os, sys; del sys.argv[0]; __file__ = sys.argv[0]; "
        "sys.path.append(os.path.dirname(__file__)); "
        "del os, sys; exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";
    if (language_.name == "python") words.insert(words.begin() + 1, {"-c", launcher});
    if (on_windows && language_.name == "javascript")
        words.insert(words.begin() + 1,
                     {"--require", (workshop_.folder_of(language_) / "stdin_path.js").string()});
    Process process({.arguments = std::move(words),
                     .input = descriptor_of(in.get()),
                     .output = descriptor_of(out.get()),
                     .folder = folder.path(),
                     .environment = {"PYTHONDONTWRITEBYTECODE=1", "PYTHONIOENCODING=utf-8"},
                     .progress = &workshop_.progress()});
    for (const Watch watch(process, printed, seconds); !process.wait(look_interval);) {
        workshop_.stop_if_cancelled();
        if (auto trouble = watch.broken_limit()) return {{}, std::move(trouble)};
    }
    if (const ProcessExit exit = process.stop(); exit.signal != 0 || exit.status != 0)
        return {{}, death_by(exit)};
    return {{read_file(printed, longest_reply)}};
}

}  // namespace fillscope::judging
