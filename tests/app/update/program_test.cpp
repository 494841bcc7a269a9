// A user's program in the window: its frames, its files, and how it is recorded.
#include "app/driver.hpp"
#include "app/programs.hpp"
#include "fillscope/scene/figure.hpp"
#include "fillscope/scene/frame_cards.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

Driver opened(const std::string& path, const RecordRequest& how = {}) {
    Driver app;
    app.act(OpenFile{.path = path, .how = how});
    INFO(app.state.program()->failure);
    REQUIRE(app.state.viewer() != nullptr);
    return app;
}

Scene figure_of(const Driver& app) {
    Progress progress;
    return Figures(app.viewer().trace(), {.size = {960, 720}, .panels = {FigurePanel::Board}}, progress)
        .at(app.step());
}

/// Each text of the picture, between bars.
std::string words_in_figure(const Driver& app) {
    std::string words = "|";
    for (const Shape& item : figure_of(app)) {
        if (const auto* text = std::get_if<shape::Text>(&item)) words += text->text + "|";
    }
    return words;
}

void step_until(Driver& app, std::string_view words) {
    while (!contains(app.sentence(), words)) {
        REQUIRE_FALSE(app.viewer().replay.at_end());
        app.key("→");
    }
}

std::string shown_file(const Driver& app) {
    const Listing& listing = app.viewer().trace().header().listings.at(listing_of(app.state));
    return std::filesystem::path(listing.file).filename().string();
}

}  // namespace

TEST_CASE("A recursion with no board is drawn as its frames, with variables and the result just returned") {
    const Scratch scratch;
    Driver app = opened(scratch.write("fib.py", programs::fibonacci));
    step_until(app, "fib(n=0) returns");
    const std::string words = words_in_figure(app);
    for (const char* part :
         {"|the top level|", "|fib(n=4)|", "|fib(n=3)|", "|n = 2|left = 1|", "|fib(n=0) returned 0|"})
        CHECK_THAT(words, Catch::Contains(part));
}

TEST_CASE("A deep stack is drawn in a few cards that stay in their room, and the rest is counted") {
    const Scratch scratch;
    Driver app = opened(scratch.write("fact.py", programs::endless));
    app.key("J");
    const int depth = app.viewer().replay.position().depth;
    REQUIRE(depth > 500);
    for (const float height : {260.0F, 700.0F}) {
        Values values(app.viewer().trace());
        const FrameCards cards =
            draw_frame_cards(app.viewer().replay, values, {0, 0, 500, height}, 1, palette_of(app.state));
        CHECK(cards.places.front().level == 0);
        CHECK(cards.places.back().level == depth);
        CHECK(cards.places.back().rect.bottom <= height);
        CHECK(cards.scene.size() < 100);
    }
    CHECK(contains(words_in_figure(app), " more frames"));
}

TEST_CASE("The board's tools do nothing where there is no board") {
    const Scratch scratch;
    for (const char* source : {programs::fibonacci, "x = 1\n", ""}) {
        Driver app = opened(scratch.write("plain.py", source));
        for (const char* key : {"W", "I", "Enter", "U", "E", "+"}) app.key(key);
        app.act(Inspect{{0, 0}});
        app.act(AskForFile{FilePurpose::Compare, ""});
        const Workspace& workspace = app.state.workspace();
        CHECK_FALSE((workspace.cursor || workspace.is<Quiz>() || app.viewer().inspected));
        CHECK_FALSE(app.state.dialog);
        CHECK(app.error().empty());
        CHECK(contains(words_in_figure(app), "|the top level|"));
    }
}

TEST_CASE("Where calls have no cells, only a write is ringed, and no call is in a cell's history") {
    const Scratch scratch;
    Driver app = opened(scratch.write("queens.py", programs::queens));
    REQUIRE(app.viewer().trace().has_board());
    REQUIRE_FALSE(app.viewer().trace().header().calls_have_cells);
    for (; !app.viewer().replay.at_end(); app.key("→")) {
        int rings = 0;
        for (const Shape& item : figure_of(app)) {
            const auto* box = std::get_if<shape::Box>(&item);
            const auto* line = std::get_if<shape::Line>(&item);
            const auto is_of_a_call = [&](Colour colour) {
                return colour == palette_of(app.state).accent || colour == palette_of(app.state).back;
            };
            if (box != nullptr && box->stroke > 0 && is_of_a_call(box->colour)) ++rings;
            REQUIRE_FALSE((line != nullptr && is_of_a_call(line->colour)));
        }
        REQUIRE(rings == (app.viewer().replay.event()->kind == EventKind::Write ? 1 : 0));
    }
    app.act(Inspect{{0, 0}});
    const Selection& history = app.viewer().inspected->history;
    for (std::uint32_t index = 0; index < history.size(); ++index)
        CHECK(app.viewer().trace().event_before(history.after(index)).kind != EventKind::Call);
}

TEST_CASE("A program that counts from 1 has its own numbers on the axes and in messages") {
    const Scratch scratch;
    Driver app = opened(scratch.write("one.py", programs::one_based));
    CHECK_THAT(words_in_figure(app), Catch::Contains("|1|2|3|1|2|The fill starts"));
    app.key("End");
    app.act(Inspect{{2, 0}});
    app.key("U");
    CHECK(app.state.notice->text == "(1, 3) is not called after this step.");
}

TEST_CASE("Any frame of a program can be picked, and shows its own line") {
    const Scratch scratch;
    Driver app = opened(scratch.write("one.py", programs::one_based));
    step_until(app, "calls inside(");
    const auto line_of_frame = [&](int level) {
        app.act(SelectFrame{level});
        return app.viewer().trace().header().line(app.viewer().site_in_view());
    };
    CHECK(line_of_frame(0) == 12);
    CHECK(line_of_frame(1) == 11);
    CHECK_FALSE(app.viewer().picked_depth());
    CHECK(line_of_frame(2) == 4);
    CHECK(app.viewer().picked_depth() == 1);
    CHECK(line_of_frame(3) == 1);
    app.key("→");
    CHECK_FALSE(app.viewer().picked_frame);

    app.act(ShowPanel{Panel::Events});
    CHECK(
        app.viewer().trace().event_before(app.answer(study::Select{app.state.event_filter}).after(0)).kind ==
        EventKind::Enter);
}

TEST_CASE(
    "The code follows the step and the picked frame from file to file, and a breakpoint keeps its file") {
    const Scratch scratch;
    Driver app = opened(programs::two_files(scratch));
    CHECK(shown_file(app) == "water.py");
    app.act(SelectFrame{0});
    CHECK(shown_file(app) == "main.py");
    app.key("→");
    app.key("B");
    app.act(ShowListing{0});
    CHECK(shown_file(app) == "main.py");

    scratch.write("other.py", "x = 1\ny = 2\n");
    programs::save_later(scratch, "main.py", "import other\n" + scratch.read("main.py"));
    app.act(Tick{1});
    app.key("Home");
    app.key("C");
    CHECK(shown_file(app) == "water.py");
    CHECK(app.viewer().trace().header().line(app.viewer().site_in_view()) == 2);
}

TEST_CASE("A program opens at the first call that counts, unless a step is given") {
    const Scratch scratch;
    const std::string path = scratch.write("one.py", programs::one_based);
    Driver app = opened(path);
    CHECK(contains(app.sentence(), "The fill starts"));
    programs::save_later(scratch, "one.py", std::string("x = 1\ny = 2\n") + programs::one_based);
    app.act(Tick{1});
    CHECK(contains(app.sentence(), "The fill starts"));
    app.act(OpenFile{path, true, 0});
    CHECK(app.step() == 0);
}

TEST_CASE("A sample call is offered for changing, and the band gives the call's result") {
    const Scratch scratch;
    Driver app = opened(scratch.write("water.py", programs::water));
    const std::string sample = app.state.program()->call();
    CHECK(sample.starts_with("soak("));
    app.act(RecordAgain{sample});
    CHECK(contains(app.band(), "sample"));

    app.act(RecordAgain{"soak([[1, 1, 1], [1, 0, 0]], 0, 0)"});
    CHECK_FALSE(contains(app.band(), "sample"));
    CHECK(contains(app.band(), "The call returned 4\n"));
    app.act(RecordAgain{"", {.grid = "nowhere"}});
    CHECK(contains(app.band(), "nowhere"));
}

TEST_CASE("Arguments, input and corrections hold for every recording of a program") {
    const Scratch scratch;
    const std::string source = std::string(programs::water) +
                               "import sys\nw, h = int(sys.argv[1]), int(input())\n"
                               "soak([[1] * w for _ in range(h)], 0, 0)\n";
    Driver app = opened(scratch.write("sized.py", source), {.arguments = {"4"},
                                                            .corrections = {.axes = Axes::ColumnFirst},
                                                            .input_file = scratch.write("in.txt", "2\n")});
    CHECK((app.viewer().trace().largest_size() == Size{2, 4}));
    app.act(RecordAgain{"", {.axes = Axes::RowFirst}});
    CHECK((app.viewer().trace().largest_size() == Size{4, 2}));
}

TEST_CASE("With no finding, the Findings panel has facts") {
    const Scratch scratch;
    Driver app = opened(scratch.write("fib.py", programs::fibonacci));
    app.act(ShowPanel{Panel::Findings});
    CHECK(app.answer(study::Findings{}).empty());
    CHECK(app.answer(study::Facts{}) == Rows{"fib(n=4) returned 3."});
}

TEST_CASE("An import is still watched while it is broken") {
    const Scratch scratch;
    const Driver app = opened(programs::two_files(scratch));
    for (const char* source : {"def soak(:\n", programs::water}) {
        programs::save_later(scratch, "water.py", source);
        app.act(Tick{1});
        CHECK((app.viewer().trace().header().ending == Ending::Finished) == (source == programs::water));
    }
}
