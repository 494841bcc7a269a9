#include "recorders/native/shared/launch.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdio>

namespace fillscope::native {

long usual_stack_bytes() {
    constexpr rlim_t most = 64 << 20;
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    return static_cast<long>(std::min(limit.rlim_cur, most));
}

void become(const std::string& executable, std::vector<std::string> arguments, const Json& job) {
    constexpr rlim_t growth = 48;
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = std::min(limit.rlim_max, growth * job.at("stack").get<rlim_t>());
    setrlimit(RLIMIT_STACK, &limit);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    setenv(job_variable, json_text(job).c_str(), 1);
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
    execv(executable.c_str(), words.data());
    std::perror("fillscope: cannot start the program");
    _exit(2);
}

Json Pipes::next_request() const {
    std::string line;
    // The next request waits for this one's reply, so a line ends where a piece does.
    for (std::vector<char> piece(1 << 16); !line.ends_with('\n');) {
        const ssize_t count = read(requests, piece.data(), piece.size());
        if (count <= 0) _exit(0);
        line.append(piece.data(), static_cast<std::size_t>(count));
    }
    return Json::parse(line);
}

void Pipes::reply(std::string lines) const {
    lines += ".\n";
    for (std::string_view rest = lines; !rest.empty();) {
        const ssize_t count = write(replies, rest.data(), rest.size());
        if (count <= 0) _exit(0);
        rest.remove_prefix(static_cast<std::size_t>(count));
    }
}

void Pipes::load(const Json& load, long stack_bytes) const {
    Json brief = load;
    brief.erase("text");
    const std::string executable = load.at("setting");
    become(executable, {executable}, {{"stack", stack_bytes}, {"pipes", *this}, {"load", brief}});
}

std::string trouble_line(std::string_view kind, std::string_view text, int line) {
    return '!' + json_text({{"kind", kind}, {"text", text}, {"line", line}}) + '\n';
}

}  // namespace fillscope::native
