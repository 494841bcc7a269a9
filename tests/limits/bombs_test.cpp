// Small files that ask for much. Each is refused by a limit, and not by running out of memory.
#include "limits/bombs.hpp"
#include "capture/running.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/lessons/lesson.hpp"
#include "fillscope/trace/weighing.hpp"
#include "support/support.hpp"

namespace fillscope::test {
namespace {

using bombs::repeated;

/// A zlib stream, with deflate's fixed codes, of a zero and then `runs` runs of 258 more.
std::string deflated_zeros(std::size_t runs) {
    std::string bytes = "\x78\x01";
    unsigned held = 0;
    int held_bits = 0;
    const auto put = [&](unsigned bits, int count) {
        held |= bits << held_bits;
        for (held_bits += count; held_bits >= 8; held_bits -= 8, held >>= 8) bytes += static_cast<char>(held);
    };
    // Each code is reversed, since deflate packs from the low bit.
    constexpr unsigned last_fixed_block = 0b011, zero = 0b00001100, repeat_258_times = 0b10100011;
    put(last_fixed_block, 3);
    put(zero, 8);
    for (std::size_t run = 0; run < runs; ++run) put(repeat_258_times, 13);
    put(0, 16);
    return bytes + std::string(4, '\0');
}

/// The 3×2 fixture with other data in place of its pixels. Checksums are not looked at.
std::string png_holding(const std::string& data) {
    const std::string image = read_file(test_file("data/boards/bucket.png"), 1 << 10);
    std::string chunk;
    for (int shift = 24; shift >= 0; shift -= 8) chunk += static_cast<char>(data.size() >> shift);
    chunk += "IDAT" + data + "0000";
    return image.substr(0, image.find("IDAT") - 4) + chunk + image.substr(image.find("IEND") - 4);
}

std::string trace_refusal(const std::string& bytes) {
    Source source("bomb", bytes);
    Progress progress;
    return error_of([&] { open_trace(source, progress); });
}

/// The refusal of a compact trace that says it has `events`, and goes on with `numbers`.
std::string compact_refusal(std::uint32_t events, const std::vector<std::uint32_t>& numbers) {
    std::string bytes(binary_trace_magic);
    const ByteSink sink = [&](std::string_view part) { bytes += part; };
    ZstdWriter out(sink);
    out.text(R"({"fillscope":1})");
    out.number(events);
    for (const std::uint32_t number : numbers) out.number(number);
    out.finish();
    return trace_refusal(bytes);
}

}  // namespace

TEST_CASE("An image is unpacked no further than its size") {
    CHECK(read_board(png_holding(deflated_zeros(1'200'000)), "bomb").board.size() == Size{3, 2});
}

TEST_CASE("A compact trace is refused for a size that it declares, before the data") {
    constexpr std::uint32_t text_record = 1, grid_record = 2, new_form = 4, known_form = 6, line_event = 5;
    CHECK(contains(compact_refusal(max_events + 1, {}), "at most 200 million events"));
    CHECK(contains(compact_refusal(1, {text_record, 1U << 31}), "a text of more than 32 MiB"));
    CHECK(contains(compact_refusal(1, {grid_record, 60'000, 60'000}), "60000×60000"));
    CHECK(contains(compact_refusal(1, {new_form, line_event, 0, 0, 0, 0, 0, 0, 0, known_form}),
                   "more events than its header says"));
}

TEST_CASE("The count goes by the deepest stack, though every call returns") {
    using bombs::operator+;
    const auto calls = trace_limit::open_calls.most;
    const std::string down = repeated(bombs::bytes_of({bombs::first_form}), calls);
    const std::string up = repeated(bombs::bytes_of({bombs::first_form + 1}), calls);
    const bombs::Numbers forms = bombs::form(EventKind::Call) + bombs::form(EventKind::Return);
    Source source("bomb", bombs::CompactBomb{"", max_events, forms, down + down[0] + up, 1}.file());
    Progress progress;
    CHECK(contains(error_of([&] { weigh_binary_trace(source, progress); }), "deeper than any board"));
}

TEST_CASE("A compact trace is refused for a value whose text it lacks") {
    constexpr auto assign = static_cast<std::uint32_t>(NoteKind::Assign);
    constexpr auto first_text = static_cast<std::uint32_t>(2 * Datum::of_text(1).bits);
    const bombs::CompactBomb bomb{"", 1, {binary_records::note, assign, 0, first_text, 0}, "", 0};
    CHECK(contains(trace_refusal(bomb.file()), "names a text that it lacks"));
}

TEST_CASE("The count does not read on through a number that is too long") {
    const bombs::CompactBomb bomb{
        "", 1, {binary_records::new_grid, 300, 300}, repeated("\x80", 99) + '\0', 90'000};
    Source source("bomb", bomb.file());
    Progress progress;
    CHECK(contains(error_of([&] { weigh_binary_trace(source, progress); }), "a number is too long"));
}

// The sanitizers take minutes to count this much, and cannot start under a cap on addresses.
#ifndef FILLSCOPE_SANITIZED
TEST_CASE("A compact trace that passes a limit is refused by counting, before any of it is built") {
    for (const bombs::CompactBomb& bomb : bombs::past_limits()) {
        Source source("bomb", bomb.file());
        Progress progress;
        const std::string refusal = error_of([&] { weigh_binary_trace(source, progress); });
        CAPTURE(bomb.name, refusal);
        CHECK(contains(refusal, bomb.name));
        CHECK(refusal.starts_with("bomb, by event "));
    }
}

TEST_CASE("A compact trace that just meets a limit passes the count") {
    for (bombs::CompactBomb bomb : bombs::past_limits()) {
        if (contains(bomb.name, "text")) continue;  // Its limit depends on the size of a string.
        bomb.times -= 1;
        Source source("bomb", bomb.file());
        Progress progress;
        CAPTURE(bomb.name);
        CHECK_NOTHROW(weigh_binary_trace(source, progress));
    }
}

TEST_CASE("A compact trace that would not fit under a cap on memory is refused with its name and its need") {
    const Scratch scratch;
    const Ran ran =
        run_process({"sh", "-c", R"(ulimit -v 1048576; exec "$0" show "$1")", FILLSCOPE_PROGRAM_PATH,
                     scratch.write("large.fill", bombs::many_writes().file())});
    CHECK(ran.status == 2);
    CHECK(contains(ran.err, "large.fill, by event "));
    CHECK(contains(ran.err, "MiB of memory"));
}
#endif

TEST_CASE("A text trace is refused for a header or nesting past its limits") {
    CHECK(contains(trace_refusal(R"({"fillscope":1,"sites":[)" + repeated("0,", 70'000) + "0]}\n"),
                   "too many entries"));
    CHECK(contains(trace_refusal(R"({"fillscope":1,"notes":)" + repeated("[", 100'000) + "\n"),
                   "nested too deeply"));
}

TEST_CASE("A board file is refused for its size before it is read") {
    const Scratch scratch;
    std::filesystem::resize_file(scratch.write("huge.txt", "G"), std::uintmax_t{300} << 20);
    const Ran ran = run_fillscope({"board", scratch.path("huge.txt")});
    CHECK(ran.status == 2);
    CHECK(contains(ran.err, "too large"));
}

TEST_CASE("Endless brackets and blank lines are refused, with no recursion") {
    CHECK(contains(error_of([] { read_board(repeated("[1,", 100'000), "bomb"); }), "line 1"));
    CHECK(contains(error_of([] { read_board(repeated("\n", 100'000), "bomb"); }), "at most 4096 rows"));
    for (const std::string& text : {"a = " + repeated("[", 100'000), repeated("a.", 120'000) + "a = 1",
                                    "[" + repeated("a.", 120'000) + "a]"})
        CHECK(contains(error_of([&] { read_lesson(text, "bomb"); }), "line 1"));
}

}  // namespace fillscope::test
