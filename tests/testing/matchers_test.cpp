// Fills as users write them, right and wrong, under the recorder and the matchers.
#include "support/support.hpp"

#include <cstdlib>
#include <deque>
#include <regex>

#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/testing/matchers.hpp"

namespace fillscope::testing {
namespace {

using test::contains;
using Image = std::vector<std::string>;

const Image picture{"GGB", "BGB", "GBG"};
const std::vector<Cell> region{{0, 0}, {1, 0}, {1, 1}};
const std::vector<Cell> sides{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

bool is_on(const Image& image, int x, int y) {
    return x >= 0 && y >= 0 && y < std::ssize(image) && x < std::ssize(image[0]);
}

char& pixel(Image& image, int x, int y) {
    return image.at(static_cast<std::size_t>(y)).at(static_cast<std::size_t>(x));
}

struct Painter {
    Image image = picture;
    char colour = 'Y';
    std::vector<Cell> steps = sides;
    bool tests_bounds = true;

    void paint(int x, int y) {
        const Call call(x, y);
        if ((tests_bounds && !is_on(image, x, y)) || pixel(image, x, y) != 'G') return;
        filled(x, y);
        pixel(image, x, y) = colour;
        for (const Cell step : steps) paint(x + step.x, y + step.y);
    }

    void paint_after_looking(int x, int y) {
        const Call call(x, y);
        filled(x, y);
        pixel(image, x, y) = colour;
        for (const Cell step : steps) {
            if (is_on(image, x + step.x, y + step.y) && pixel(image, x + step.x, y + step.y) == 'G')
                paint_after_looking(x + step.x, y + step.y);
        }
    }

    void paint_by_queue(bool marks_late) {
        const auto take = [&](Cell at) {
            filled(at.x, at.y);
            pixel(image, at.x, at.y) = colour;
        };
        if (!marks_late) take({0, 0});
        for (std::deque<Cell> queue{{0, 0}}; !queue.empty(); queue.pop_front()) {
            const Cell at = queue.front();
            popped(at.x, at.y);
            if (marks_late) take(at);
            for (const Cell step : steps) {
                const Cell next{at.x + step.x, at.y + step.y};
                if (!is_on(image, next.x, next.y)) continue;
                tested(next.x, next.y);
                if (pixel(image, next.x, next.y) != 'G') continue;
                if (!marks_late) take(next);
                pushed(next.x, next.y);
                queue.push_back(next);
            }
        }
    }

    Recording recorded(Limits limits = {}) {
        return record(
            image, [&] { paint(0, 0); }, limits);
    }
};

/// What Catch2 would print for a failure, with the trace saved in `scratch`; empty for a match.
std::string failure(const Recording& fill, const detail::Matcher& matcher,
                    const test::Scratch& scratch = {}) {
    if (matcher.match(fill)) return "";
    const test::TracesSavedIn traces(scratch);
    return matcher.toString();
}

void wander(int x, int calls_left) {
    const Call call(x, 0);
    if (calls_left > 0) wander(x - 1, calls_left - 1);
}

void fail_at_depth(int depth) {
    const Call call(depth, 0);
    if (depth == 0) throw std::runtime_error("\"odd\" \xFF\n");
    fail_at_depth(depth - 1);
}

}  // namespace

TEST_CASE("A right fill passes every matcher") {
    const Recording fill = Painter{}.recorded();
    CHECK_THAT(fill, fills_exactly(region) && fills_each_cell_once() && stays_inside() && depth_at_most(4));
    CHECK_THAT(fill, same_calls_as(built_in("connected", picture, {0, 0})));
    CHECK_THAT(fill, has_no_findings());
    const Recording two_ways = Painter{.steps = {{0, 1}, {1, 0}}}.recorded();
    CHECK_THAT(two_ways, same_calls_as(built_in("connected", picture, {0, 0}, "down,right")));
}

TEST_CASE("Right fills in other styles get no finding") {
    const Image image =
        GENERATE(Image{picture}, Image{"GGGG", "GBBG", "GGGG"}, Image{"GG", "GG"}, Image{"GGG"});
    Painter looking{image};
    CHECK_THAT(record(image, [&] { looking.paint_after_looking(0, 0); }), has_no_findings());
    Painter queueing{image};
    CHECK_THAT(record(image, [&] { queueing.paint_by_queue(false); }),
               has_no_findings() && fills_each_cell_once());
}

TEST_CASE("Built-in fills stay inside and fill each cell once") {
    for (const Algorithm& algorithm : algorithms()) {
        const Image rows =
            algorithm.kind == BoardKind::Mines ? Image{"...", "..*"} : Image{"GGB", "GGB", "BBG"};
        CAPTURE(algorithm.name);
        CHECK_THAT(built_in(std::string(algorithm.name), rows, {0, 0}),
                   stays_inside() && fills_each_cell_once());
    }
    CHECK_THROWS_AS(built_in("bucket", picture, {0, 0}), std::runtime_error);
}

TEST_CASE("Each matcher names the first wrong step") {
    const Recording fill = Painter{}.recorded();
    CHECK(contains(failure(fill, fills_exactly({{0, 0}})), "Step 4: (1, 0) is filled, and should not be."));
    CHECK(contains(failure(fill, fills_exactly({{0, 0}, {1, 0}, {1, 1}, {2, 2}})), "It never fills (2, 2)."));
    CHECK(contains(failure(fill, depth_at_most(2)), "Step 5: This call has depth 3; the deepest has 4."));
    CHECK(contains(failure(fill, same_calls_as(built_in("connected", picture, {0, 0}, "down,right"))),
                   "Step 3: "));
    CHECK(contains(failure(record(picture, [] { wander(0, 2); }), stays_inside()),
                   "Step 3: It goes on from (-1, 0)"));

    Painter late{{"GG", "GG"}};
    const Recording loop = record(late.image, [&] { late.paint_by_queue(true); });
    CHECK(contains(failure(loop, fills_each_cell_once()), "(1, 1) was filled already"));
    CHECK(contains(failure(loop, has_no_findings()), "late-mark"));
}

TEST_CASE("A failure prints the board, and a command for the trace that it saved") {
    const test::Scratch scratch;
    const std::string text = failure(Painter{}.recorded(), fills_exactly({{0, 0}}), scratch);
    CHECK(contains(text, "G[G]B"));
    std::smatch command;
    REQUIRE(std::regex_search(text, command, std::regex("\nfillscope ['\"](.*)['\"] --step 4$")));
    const test::Ran shown = test::run_fillscope({"show", command[1], "--step", "4", "--json"});
    CHECK(contains(shown.out, R"("function":"paint","x":1,"y":0)"));
}

TEST_CASE("A fill that would crash or hang fails instead") {
    const Recording endless = Painter{.colour = 'G'}.recorded();
    CHECK(contains(failure(endless, stays_inside()), "same-colour"));
    CHECK(contains(failure(endless, depth_at_most(5000)), "the recursion never ends"));
    CHECK(
        contains(failure(Painter{.tests_bounds = false}.recorded(), fills_exactly(region)), "bounds-loose"));
    CHECK(contains(failure(Painter{Image(60, std::string(60, 'G'))}.recorded({.stack_bytes = 20'000}),
                           has_no_findings()),
                   "stack_bytes"));

    const auto spin = [] {
        for (;;) pushed(0, 0);
    };
    CHECK(contains(failure(record(picture, spin, {.events = 100}), stays_inside()), "Limits::events"));
    bool went_on = false;
    const auto stray = [&] {
        tested(3, 0);
        went_on = true;
    };
    CHECK(
        contains(failure(record(picture, stray), stays_inside()), "It reads (3, 0), outside the 3×3 board."));
    CHECK_FALSE(went_on);
}

TEST_CASE("An exception leaves its calls open, unless the fill catches it") {
    const Recording thrown = record(picture, [] { fail_at_depth(2); });
    CHECK_FALSE(contains(thrown.text(), R"({"event":"return")"));
    CHECK(contains(failure(thrown, stays_inside()), "exception (\"odd\""));

    const auto carry_on = [] {
        CHECK_THROWS(fail_at_depth(2));
        wander(0, 0);
    };
    CHECK_THAT(record(picture, carry_on), depth_at_most(3));
}

TEST_CASE("A recording holds the fill's source, in whatever encoding") {
    const test::Scratch scratch;
    const std::string source = scratch.write("paint.cpp", "// caf\xE9 \"塗る\"\r\nvoid paint() {\r\n");
    const auto paint = [&] { const Call call(0, 0, "paint", {source.c_str(), 2}); };
    record(picture, paint).save(scratch.path("fill.jsonl"));
    CHECK(contains(load(scratch.path("fill.jsonl")).text(),
                   R"("lines":["// café \"塗る\"","void paint() {"])"));
    CHECK(contains(test::run_fillscope({"show", scratch.path("fill.jsonl"), "--step", "1", "--json"}).out,
                   R"("line":2)"));
}

TEST_CASE("A matcher that is used again reports the new fault") {
    const auto shallow = depth_at_most(1);
    CHECK(contains(failure(Painter{}.recorded(), shallow), "the deepest has 4"));
    CHECK(contains(failure(record(picture, [] { wander(2, 1); }), shallow), "the deepest has 2"));
}

TEST_CASE("A recording saves itself, and loads again") {
    const test::Scratch scratch;
    const Recording fill = Painter{}.recorded();
    fill.save(scratch.path("fill.jsonl"));

    CHECK_THAT(fill, same_calls_as(load(scratch.path("fill.jsonl"))));
    CHECK_THROWS_AS(fill.save(scratch.path("no/folder.jsonl")), std::runtime_error);
    CHECK_THROWS_AS(load(scratch.path("none.fill")), std::runtime_error);
}

TEST_CASE("Boards of many types are recorded as they were before the fill") {
    enum class Land : char { Sea, Shore };
    int numbers[1][2] = {{7, -1}};
    const auto nothing = [] {};
    CHECK(contains(record(numbers, [&] { numbers[0][0] = 0; }).text(), "[[7,-1]]"));
    CHECK(contains(record(std::vector<std::vector<bool>>{{true, false}}, nothing).text(), "[[1,0]]"));
    CHECK(contains(record(std::vector<std::vector<Land>>{{Land::Shore}}, nothing).text(), "[[1]]"));
    CHECK(contains(record(
                       1, 2, [](int, int y) { return y == 0 ? "●" : "b"; }, nothing)
                       .text(),
                   R"([["●"],["b"]])"));
    CHECK_THROWS_AS(record(Image{"GG", "G"}, nothing), std::invalid_argument);
    CHECK_THROWS_AS(record(Image{}, nothing), std::invalid_argument);
}

TEST_CASE("Outside record, the added lines do nothing") {
    Painter painter;
    painter.paint(0, 0);
    CHECK(painter.image == Image{"YYB", "BYB", "GBG"});
}

TEST_CASE("The public headers include no internal one") {
    for (const auto& entry :
         std::filesystem::directory_iterator(test::test_file("../src/fillscope/testing"))) {
        if (entry.path().extension() != ".hpp") continue;
        CAPTURE(entry.path());
        CHECK_FALSE(
            contains(replaced(read_file(entry.path(), 1 << 20), "\"fillscope/testing/", ""), "#include \""));
    }
}

}  // namespace fillscope::testing
