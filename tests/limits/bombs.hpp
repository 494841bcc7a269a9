// Small compact traces that unpack to much, for the tests and the benchmark of their refusal.
#pragma once

#include <zstd.h>

#include <cstdint>
#include <string>
#include <vector>

#include "fillscope/trace/binary_records.hpp"
#include "fillscope/trace/limits.hpp"

namespace fillscope::bombs {

using Numbers = std::vector<std::uint32_t>;

inline std::string repeated(std::string_view part, std::size_t times) {
    std::string text(part);
    const std::size_t size = part.size() * times;
    text.reserve(size);
    while (text.size() < size) text.append(text, 0, size - text.size());
    text.resize(size);
    return text;
}

inline std::string bytes_of(const Numbers& numbers) {
    std::string bytes;
    for (std::uint32_t number : numbers) {
        for (; number >= 0x80; number >>= 7) bytes += static_cast<char>(number | 0x80);
        bytes += static_cast<char>(number);
    }
    return bytes;
}

/// A compact trace with frames, which says that it has `events`, and is cut short after its records.
struct CompactBomb {
    const char* name;
    std::uint32_t events = max_events;
    Numbers start;
    std::string again;
    std::size_t times = 0;

    std::string file() const {
        const std::string header =
            R"({"fillscope":2,"frames":true,"functions":[{"name":"f","top_level":true}],"layers":[{"name":"a"}]})";
        const std::string inside = bytes_of({static_cast<std::uint32_t>(header.size())}) + header +
                                   bytes_of({events}) + bytes_of(start) + repeated(again, times);
        std::string frame(1 << 20, '\0');
        frame.resize(ZSTD_compress(frame.data(), frame.size(), inside.data(), inside.size(), 1));
        return std::string(binary_trace_magic) + frame;
    }
};

inline Numbers form(EventKind kind, std::uint32_t zigzag_value = 0) {
    return {binary_records::new_form, static_cast<std::uint32_t>(kind), 0, 0, 0, 0, 0, zigzag_value, 0};
}

inline Numbers operator+(Numbers first, const Numbers& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

constexpr std::uint32_t first_form = binary_records::note + 1;

/// Within every limit, but 2 GB in memory.
inline CompactBomb many_writes() {
    const Numbers board = Numbers{binary_records::new_uniform_grid, 1, 1, 0} + form(EventKind::Reset);
    return {"MiB of memory", max_events, board + form(EventKind::Write), bytes_of({first_form + 1}),
            max_events - 2};
}

/// Each passes one limit, and is named by words of its refusal.
inline std::vector<CompactBomb> past_limits() {
    using namespace binary_records;
    constexpr auto assign = static_cast<std::uint32_t>(NoteKind::Assign);
    constexpr auto object = static_cast<std::uint32_t>(NoteKind::Object);
    constexpr std::uint32_t side = max_side, items = 1'000'000 - description_head;
    const Numbers two_boards{new_uniform_grid, side, side, 0, new_uniform_grid, side, side, 2};
    return {
        {"more events than its header says", 50'000'000, form(EventKind::Line), bytes_of({first_form}),
         50'000'000},
        {"20 million frames", max_events, form(EventKind::Enter), bytes_of({first_form}), 20'000'000},
        {"deeper than any board", max_events, form(EventKind::Call), bytes_of({first_form}),
         trace_limit::open_calls.most},
        {"40 million changes", 1, {}, bytes_of({note, assign, 0, 0, 0}), 40'000'001},
        {"80 million items", 1, Numbers{note, object, 2, 0, 0, 0, 0},
         bytes_of({note, object, 0, 0, 0, 0, items}) + repeated({"\0", 1}, items), 81},
        {"a million grids", 1, {}, bytes_of({new_uniform_grid, 1, 1, 0}), 1'000'001},
        {"8 of the largest board",
         1,
         {},
         bytes_of({new_grid, side, side}) + repeated({"\0", 1}, trace_limit::largest_board),
         9},
        {"32 of the largest board", 100, two_boards + form(EventKind::Reset) + form(EventKind::Reset, 2),
         bytes_of({first_form, first_form + 1}), 16},
        {"256 MiB of text", 1, {}, bytes_of({new_text, 0}), 20'000'000},
        {"512 MiB of text", 1, {}, bytes_of({value_word, 0}), 20'000'000},
    };
}

}  // namespace fillscope::bombs
