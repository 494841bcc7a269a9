#include "recorders/native/builder/compiler.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "recorders/native/builder/libclang.hpp"

extern char** environ;

namespace fillscope::native {
namespace {

bool is_installed(const std::string& command) {
    if (has_part(command, "/")) return access(command.c_str(), X_OK) == 0;
    std::istringstream folders(std::getenv("PATH") != nullptr ? std::getenv("PATH") : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (access((Path(folder) / command).c_str(), X_OK) == 0) return true;
    }
    return false;
}

/// "file:12:5: text", as both compilers write a place.
std::optional<Complaint> complaint_in(const std::string& line) {
    for (std::size_t colon = line.find(':'); colon != std::string::npos; colon = line.find(':', colon + 1)) {
        const std::size_t end = line.find_first_not_of("0123456789", colon + 1);
        if (end == std::string::npos || end == colon + 1 || end > colon + 9 || line[end] != ':') continue;
        return Complaint{line.substr(end), {line.substr(0, colon), std::stoi(line.substr(colon + 1))}};
    }
    return std::nullopt;
}

}  // namespace

Compiler::Compiler(bool is_cpp, Path scratch) : scratch_(std::move(scratch)) {
    const char* chosen = std::getenv(is_cpp ? "CXX" : "CC");
    const Words usual = is_cpp ? Words{"g++", "clang++"} : Words{"gcc", "clang"};
    // The variable may hold options too, as make allows, and is then passed over.
    for (const std::string& command : {std::string(chosen != nullptr ? chosen : ""), usual[0], usual[1]}) {
        if (command_.empty() && !command.empty() && is_installed(command)) command_ = command;
    }
    if (command_.empty())
        throw Refusal(fmt::format("cannot find a {} compiler; install {} or {} and put it on PATH",
                                  is_cpp ? "C++" : "C", usual[0], usual[1]));
}

bool Compiler::run(Words words) {
    words.insert(words.begin(), {command_, "-w"});
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    // Its messages are read, so they must be in English.
    std::string language = "LC_ALL=C", temporary = "TMPDIR=" + scratch_.string();
    std::vector<char*> environment{language.data(), temporary.data()};
    for (char** setting = environ; *setting != nullptr; ++setting) {
        if (!std::string_view(*setting).starts_with("LC_ALL=") &&
            !std::string_view(*setting).starts_with("TMPDIR="))
            environment.push_back(*setting);
    }
    environment.push_back(nullptr);

    const Path messages = scratch_ / "messages";
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, messages.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    int status = posix_spawnp(&child, arguments[0], &streams, nullptr, arguments.data(), environment.data());
    posix_spawn_file_actions_destroy(&streams);
    if (status != 0) throw Refusal(fmt::format("cannot start {}", command_));
    clang::load();  // It takes about as long as a short run, so it is done meanwhile.
    waitpid(child, &status, 0);
    messages_ = contents_of(messages);
    return status == 0;
}

std::optional<Compiler::Expansion> Compiler::preprocess(const std::string& file, Words options) {
    const Path output = scratch_ / "expanded";
    options.insert(options.end(), {"-E", "-dI", "-v", file, "-o", output.string()});
    if (!run(std::move(options))) return std::nullopt;
    Expansion expansion{Preprocessed(contents_of(output)), {"-nostdinc"}};
    std::istringstream lines(messages_.substr(std::min(messages_.find("#include <...>"), messages_.size())));
    std::string line;
    std::getline(lines, line);
    while (std::getline(lines, line) && line.starts_with(' '))
        expansion.header_options.push_back("-isystem" + line.substr(1));
    return expansion;
}

Refusal Compiler::first_error(const Words& users_files) const {
    std::string cause;
    std::optional<Place> place;
    std::istringstream lines(messages_);
    for (std::string line; std::getline(lines, line) && (cause.empty() || !place);) {
        // An error inside the library is traced to the user's line, before it by GCC and after it by clang.
        const auto complaint = complaint_in(line);
        if (complaint && std::ranges::count(users_files, complaint->place.file) > 0) place = complaint->place;
        for (const std::string_view sign : {"undefined reference", "multiple definition", "error: "}) {
            const std::size_t at = line.find(sign);
            if (cause.empty() && at != std::string::npos)
                cause = line.substr(at + (sign.ends_with(' ') ? sign.size() : 0));
        }
    }
    return Refusal(cause.empty() ? command_ + " failed" : cause, capture::Finish::BadSyntax,
                   place ? place->file : "", place ? place->line : 0);
}

}  // namespace fillscope::native
