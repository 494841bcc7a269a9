// Fuzzes the text form of a trace. Most changes to its bytes only break the JSON, so lines move whole too.
#include <algorithm>
#include <random>

#include "fillscope/base/text.hpp"
#include "fuzz/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    std::vector<std::string> lines = fillscope::split_lines({data, size});
    if (lines.size() < 3 || random() % 2 == 0) return LLVMFuzzerMutate(data, size, room);

    const auto some_event = [&] {
        return lines.begin() + 1 + static_cast<std::ptrdiff_t>(random() % (lines.size() - 1));
    };
    const auto line = some_event();
    switch (random() % 4) {
        case 0: lines.erase(line); break;
        case 1: lines.insert(line, std::string(*some_event())); break;
        case 2: std::iter_swap(line, some_event()); break;
        default:
            const std::size_t digit = line->find_first_of("0123456789", random() % (line->size() + 1));
            if (digit != std::string::npos)
                line->replace(digit, 1, std::to_string(static_cast<int>(random() % 7) - 1));
    }
    std::string text;
    for (const std::string& kept : lines) text.append(kept).push_back('\n');
    return text.copy(data, room);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_trace({data, size});
    return 0;
}
