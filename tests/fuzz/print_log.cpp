// Runs a program under its recorder, and prints its raw log as a seed for the log's fuzzer.
#include <iostream>

#include "fillscope/base/error.hpp"
#include "fillscope/capture/log/raw_log.hpp"
#include "fillscope/capture/run/execute.hpp"
#include "targets.hpp"

int main(int count, char** words) try {
    using namespace fillscope;
    using namespace capture;
    if (count != 2) throw InputError("usage: print_log PROGRAM");
    const RecordRequest request{.program = words[1], .timeout_seconds = 2};
    const Language& language = language_of_readable(request.program);
    Progress progress;
    const Execution execution = execute(request, language, true, progress);
    const std::size_t size = RawLog(execution.log, language.name).size();
    std::cout << std::string_view(reinterpret_cast<const char*>(execution.log.data()), size * sizeof(Datum));
    for (std::size_t number = 0; number < fuzz::log_programs.size(); ++number) {
        if (language_of(fuzz::log_programs[number]) == &language) std::cout << static_cast<char>(number);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
