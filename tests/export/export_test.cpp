// Every export is read back with an independent decoder, and what it holds is checked.
#include "fillscope/export/export.hpp"

#include <expat.h>
#include <stb_image.h>

#include <map>
#include <nlohmann/json.hpp>
#include <numeric>

#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/export/call_files.hpp"
#include "fillscope/export/png.hpp"
#include "fillscope/export/raster.hpp"
#include "fillscope/export/svg.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/stepping.hpp"
#include "fillscope/scene/fonts.hpp"
#include "fillscope/system/system_fonts.hpp"
#include "fillscope/trace/checked_builder.hpp"
#include "support/support.hpp"

using namespace fillscope;
using namespace fillscope::test;
using nlohmann::json;

namespace {

using Image = Grid<Colour>;
constexpr Size small{360, 270};
constexpr std::string_view odd_name = "%s##\"<b>&amp;\\\x1b[2J塗る\xEF\xBF\xBF";
constexpr std::string_view odd_name_as_shown = "%s##\"<b>&amp;\\\\x1b[2J塗る";

Trace ring_fill() {
    return record_fill("connected", drawn({"GGB", "G.B", "GGG"})).trace;
}

Trace open_fill(int side) {
    Board board = blank_blocks({side, side});
    std::ranges::fill(board.cells.values(), 1);
    return record_fill("connected", board).trace;
}

/// Two calls that never return, in which every name is odd.
Trace oddly_named() {
    const std::string name(odd_name);
    CheckedBuilder builder({.title = name, .layers = {{name, LayerRole::Cells}}, .functions = {{name}}});
    builder.reset(0, builder.keep({2, 1}, text_value(builder.intern(name))));
    builder.add({.kind = EventKind::Phase, .text = builder.intern(name)});
    builder.add({.kind = EventKind::Call});
    builder.add({.kind = EventKind::Call, .cell = {1, 0}});
    return std::move(builder).finish();
}

struct Exported {
    std::string bytes;
    std::string sentence;
};

Exported exported(const Trace& trace, const std::string& name,
                  const ExportOptions& options = {.size = small}) {
    const Scratch scratch;
    Progress progress;
    const std::string sentence = export_trace(trace, scratch.path(name), options, progress);
    return {scratch.read(name), sentence};
}

/// The frames of a GIF, or the one of a PNG.
std::vector<Image> decoded(const std::string& bytes, std::vector<int>* milliseconds = nullptr) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto length = static_cast<int>(bytes.size());
    Size size;
    int count = 1;
    int channels = 0;
    int* delays = nullptr;
    stbi_uc* pixels = bytes.starts_with("GIF")
                          ? stbi_load_gif_from_memory(data, length, &delays, &size.width, &size.height,
                                                      &count, &channels, 4)
                          : stbi_load_from_memory(data, length, &size.width, &size.height, &channels, 4);
    REQUIRE(pixels != nullptr);
    std::vector<Image> images(static_cast<std::size_t>(count), Image(size));
    for (std::size_t index = 0; index < images.size(); ++index)
        std::memcpy(images[index].values().data(), pixels + index * size.area() * 4, size.area() * 4);
    if (milliseconds != nullptr) milliseconds->assign(delays, delays + count);
    stbi_image_free(pixels);
    stbi_image_free(delays);
    return images;
}

Image still(const Trace& trace, ExportOptions options) {
    options.size = small;
    return decoded(exported(trace, "still.png", options).bytes).at(0);
}

std::ptrdiff_t pixels_of(const Image& image, Colour colour) {
    return std::ranges::count(image.values(), colour);
}

/// How many pixels differ enough to see.
int visible_differences(const Image& a, const Image& b) {
    REQUIRE((a.size() == b.size()));
    int count = 0;
    for (std::size_t index = 0; index < a.values().size(); ++index) {
        const Colour one = a.values()[index];
        const Colour other = b.values()[index];
        if (std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b) > 60) ++count;
    }
    return count;
}

/// The text of a well-formed XML document.
std::string xml_characters(const std::string& document) {
    std::string text;
    XML_Parser parser = XML_ParserCreate(nullptr);
    XML_SetUserData(parser, &text);
    XML_SetCharacterDataHandler(parser, [](void* all, const char* more, int length) {
        static_cast<std::string*>(all)->append(more, static_cast<std::size_t>(length));
    });
    const XML_Status status = XML_Parse(parser, document.data(), static_cast<int>(document.size()), 1);
    XML_ParserFree(parser);
    REQUIRE(status == XML_STATUS_OK);
    return text;
}

/// What another program prints for `input`.
std::string piped_through(const std::string& command, const std::string& input) {
    const Scratch scratch;
    const std::string line =
        command + " <'" + scratch.write("in", input) + "' >'" + scratch.path("out") + "'";
    // NOLINTNEXTLINE(bugprone-command-processor): the command is the test's own.
    REQUIRE(std::system(line.c_str()) == 0);
    return scratch.read("out");
}

}  // namespace

TEST_CASE("a PNG shows the step in the theme's colours") {
    const Theme theme = GENERATE(Theme::Dark, Theme::Light);
    const Palette& palette = palette_for(theme);
    const Trace trace = ring_fill();
    const Image start = still(trace, {.step = 0, .theme = theme});
    const Image midway = still(trace, {.step = 6, .theme = theme});
    const Image end = still(trace, {.theme = theme});
    CHECK((start.size() == small));
    CHECK((start[{0, 0}] == palette.panel));
    CHECK(pixels_of(start, palette.hues[0]) > pixels_of(start, palette.hues[1]));
    CHECK(pixels_of(start, palette.same_tile) < pixels_of(midway, palette.same_tile));
    CHECK(pixels_of(midway, palette.same_tile) < pixels_of(end, palette.same_tile));
    CHECK(pixels_of(midway, palette.accent) > 50);

    const Image bare = still(trace, {.step = 6, .theme = theme, .overlays = {false, false, false}});
    CHECK(pixels_of(bare, palette.accent) == 0);
    CHECK(pixels_of(bare, palette.same_tile) == 0);
}

TEST_CASE("a minefield is drawn on the sky of its step") {
    const Trace trace = record_fill("mines-mutual", drawn({"...*", "....", "...."})).trace;
    CHECK((still(trace, {.step = 0})[{0, 0}] == Colour::hex(0x000000)));
    CHECK((still(trace, {})[{0, 0}] == Colour::hex(0x498eb6)));
}

TEST_CASE("every shape is painted as an SVG renderer paints it") {
    const Colour red = Colour::hex(0xff0000);
    const Colour white = Colour::hex(0xffffff);
    auto chequer = std::make_shared<Image>(Size{2, 2}, white);
    (*chequer)[{1, 0}] = red;
    const Shape shape = GENERATE_COPY(values<Shape>({
        shape::Box{{8, 8, 56, 40}, red, 9},
        shape::Box{{-20, 8, 56, 400}, white, 4, 3},
        shape::Disc{{30.5F, 30}, 20, red.faded(0.6F)},
        shape::Disc{{30, 30}, 20, white, 4},
        shape::Polygon{{{32, 4}, {60, 56}, {4, 50}}, red},
        shape::Line{{{8, 8}, {50, 8}, {50, 50}, {20, 30}}, white.faded(0.5F), 7},
        shape::Gradient{{4, 4, 60, 60}, red, white},
        shape::Picture{{8, 8, 56, 56}, chequer},
    }));
    CAPTURE(shape.index());
    const Size size{64, 64};
    const Scene scene{shape::Box{{0, 0, 64, 64}, Colour::hex(0)}, shape};
    Typesetter typesetter;
    const Image ours = rasterise(scene, size, typesetter);
    const Image theirs = decoded(piped_through("rsvg-convert", svg_of(scene, size, "", typesetter))).at(0);
    CHECK(visible_differences(ours, Image(size, Colour::hex(0))) > 200);
    CHECK(visible_differences(ours, theirs) < 8);
    CHECK((decoded(png_of(ours)).at(0) == ours));
}

TEST_CASE("text is aligned to its anchor, and Japanese comes from the system's font if it has one") {
    Typesetter typesetter;
    const auto painted = [&](const std::string& text, Align align) {
        return rasterise({shape::Text{{60, 20}, text, 20, Colour::hex(0xffffff), Font::Sans, align}},
                         {120, 40}, typesetter);
    };
    const auto ink_left_and_right = [](const Image& image) {
        std::array<int, 2> ink{};
        for (const Point at : image.points()) ink[at.x < 60 ? 0 : 1] += image[at].r;
        return ink;
    };
    CHECK(ink_left_and_right(painted("HH", Align::Left))[0] == 0);
    CHECK(ink_left_and_right(painted("HH", Align::Right))[1] == 0);
    const auto [left, right] = ink_left_and_right(painted("HH", Align::Centre));
    CHECK(std::abs(left - right) < left / 10);
    CHECK((painted("塗", Align::Left) != painted("る", Align::Left)) == !cjk_fonts().empty());
}

TEST_CASE("an SVG holds the sentence as text, and renders like the PNG") {
    const Trace trace = open_fill(GENERATE(4, 60));
    Replay replay(trace);
    replay.seek(40);
    const std::string svg = exported(trace, "step.svg", {.step = 40, .size = small}).bytes;
    CHECK(contains(replaced(xml_characters(svg), "\n", " "), narrate(replay)));
    const Image rendered = decoded(piped_through("rsvg-convert", svg)).at(0);
    CHECK(visible_differences(rendered, still(trace, {.step = 40})) < static_cast<int>(small.area() / 25));
}

TEST_CASE("a GIF has a frame for each step of its range, like that step's PNG") {
    const Trace trace = ring_fill();
    const auto [bytes, sentence] =
        exported(trace, "range.GIF", {.from = 3, .to = 6, .frames_a_second = 5, .size = small});
    std::vector<int> milliseconds;
    const std::vector<Image> frames = decoded(bytes, &milliseconds);
    CHECK(contains(sentence, "steps 3 to 6 in 4 frames"));
    REQUIRE(milliseconds == std::vector{200, 200, 200, 2000});
    for (Step step = 3; step <= 6; ++step)
        CHECK(visible_differences(frames[step - 3], still(trace, {.step = step})) == 0);
    CHECK((frames[0][{0, 0}] == palette_for(Theme::Dark).panel));
    CHECK(visible_differences(frames[0], frames[3]) > 100);
}

TEST_CASE("a second of a GIF holds as many frames as were asked for") {
    const int rate = GENERATE(8, 34, 50);
    const Trace trace = record_fill("connected", drawn({"GGGG", "GGGG", "GGGG"})).trace;
    std::vector<int> milliseconds;
    decoded(
        exported(trace, "a.gif", {.to = static_cast<Step>(rate), .frames_a_second = rate, .size = {240, 180}})
            .bytes,
        &milliseconds);
    REQUIRE(std::ssize(milliseconds) == rate + 1);
    CHECK(std::accumulate(milliseconds.begin(), milliseconds.end() - 1, 0) == 1000);
    CHECK(std::ranges::min(milliseconds) >= 20);  // Browsers slow a shorter delay down.
}

TEST_CASE("a Chrome trace leaves out the calls that are too deep for Perfetto, and says so") {
    const Trace trace =
        record_fill("connected", drawn({std::string(600, 'G')}), {.order = parse_order("right")}).trace;
    const auto [bytes, sentence] = exported(trace, "deep.json");
    const json document = json::parse(bytes);
    int depth = 0, deepest = 0;
    for (const json& record : document["traceEvents"]) {
        depth += record["ph"] == "B" ? 1 : record["ph"] == "E" ? -1 : 0;
        deepest = std::max(deepest, depth);
        if (record["ph"] == "E") REQUIRE(record["args"]["outcome"] == "filled");
    }
    CHECK(deepest == 512);
    CHECK(depth == 0);
    CHECK(contains(sentence, "512 calls as a Chrome trace, without 89 deeper"));
}

TEST_CASE("a long trace is sampled from its first step to its last, and the command says so") {
    const Scratch scratch;
    const Trace trace = open_fill(40);
    const Ran ran = run_fillscope({"export", scratch.write("long.fill", exported(trace, "long.fill").bytes),
                                   "-o", scratch.path("long.gif"), "--frames", "3", "--size", "360x270",
                                   "--theme", "light", "--overlays", "marks,depth"});
    CHECK(ran.status == 0);
    CHECK(ran.out.empty());
    CHECK(contains(ran.err, "sampled to 3 frames"));
    const std::vector<Image> frames = decoded(scratch.read("long.gif"));
    REQUIRE(frames.size() == 3);
    for (Step frame = 0; frame < 3; ++frame) {
        const ExportOptions same{.step = frame * trace.steps() / 2,
                                 .theme = Theme::Light,
                                 .overlays = {.current = false, .path = false, .depth = true}};
        CHECK(visible_differences(frames[frame], still(trace, same)) == 0);
    }
}

TEST_CASE("Graphviz reads the call tree, with each call under its caller") {
    const Trace trace = record_fill("connected", drawn({"GGB"}), {.order = parse_order("right,left")}).trace;
    const json graph = json::parse(piped_through("dot -Tdot_json", exported(trace, "calls.dot").bytes));
    std::vector<std::string> edges;
    for (const json& edge : graph["edges"]) {
        edges.push_back(graph["objects"][edge["tail"].get<std::size_t>()]["label"].get<std::string>() +
                        " > " +
                        graph["objects"][edge["head"].get<std::size_t>()]["label"].get<std::string>());
    }
    std::ranges::sort(edges);
    CHECK(edges == std::vector<std::string>{R"(visit(0, 0)\nfilled > visit(-1, 0)\noutside)",
                                            R"(visit(0, 0)\nfilled > visit(1, 0)\nfilled)",
                                            R"(visit(1, 0)\nfilled > visit(0, 0)\nseen)",
                                            R"(visit(1, 0)\nfilled > visit(2, 0)\ndifferent)"});
}

TEST_CASE("a large call tree is capped, with a note") {
    const auto [bytes, sentence] = exported(open_fill(30), "calls.dot");
    CHECK(contains(sentence, "the first 2,000 of 3,601 calls"));
    CHECK(contains(bytes, "the first 2,000 of 3,601 calls"));
    CHECK(parse_integer(piped_through("gc -n", bytes).substr(0, 8)) == most_dot_calls);
}

TEST_CASE("a Chrome trace has a nested slice for each call, and counts the pending cells") {
    const Trace trace = record_fill(GENERATE("connected", "queue", "sweep"), drawn({"GGB", "GGB"})).trace;
    std::map<std::string, std::uint32_t> counts;
    int deepest = 0;
    int peak = 0;
    int time = 0;
    const json document = json::parse(exported(trace, "calls.json").bytes);
    for (const json& record : document["traceEvents"]) {
        ++counts[record["ph"]];
        deepest = std::max(deepest, static_cast<int>(counts["B"] - counts["E"]));
        if (record["ph"] == "C") peak = std::max(peak, record["args"]["cells"].get<int>());
        const int before = std::exchange(time, record.value("ts", 0));
        REQUIRE(before <= time);
    }
    CHECK(counts["B"] == trace.calls());
    CHECK(counts["E"] == trace.calls());
    CHECK(deepest == trace.deepest());
    CHECK(peak == trace.peak_pending());
}

TEST_CASE("a recursion with no board exports its frames or its tree, and calls with results but no cells") {
    const Scratch scratch;
    Progress progress;
    const Trace trace =
        record_program({.program = scratch.write(
                            "fact.py", "def fact(n):\n    return n * fact(n - 1) if n else 1\nfact(3)\n")},
                       progress);
    const Step deepest = deepest_step(trace);
    const std::string text =
        xml_characters(exported(trace, "a.svg", {.step = deepest + 2, .panels = {FigurePanel::Board}}).bytes);
    CHECK((contains(text, "fact(n=3)") && contains(text, "n = 1") && contains(text, "fact(n=0) returned 1")));
    CHECK(pixels_of(still(trace, {.step = deepest}), palette_for(Theme::Dark).tile) > 2000);
    CHECK(decoded(exported(trace, "a.gif").bytes).size() == trace.steps() + 1);

    CHECK(contains(exported(trace, "a.dot").bytes, "fact(n=3)\\nreturned: 6"));
    const json records = json::parse(exported(trace, "a.json").bytes).at("traceEvents");
    CHECK(records.at(1).at("args") == json::object());
    CHECK(records.back().at("args") == json{{"outcome", "returned"}, {"result", "6"}});
}

TEST_CASE("odd names stay text in every export") {
    const Trace trace = oddly_named();
    CHECK(contains(xml_characters(exported(trace, "odd.svg").bytes), odd_name_as_shown));
    CHECK(contains(xml_characters(piped_through(
                       "dot -Tsvg", replaced(exported(trace, "odd.dot").bytes, "\xEF\xBF\xBF", ""))),
                   odd_name_as_shown));

    const json records = json::parse(exported(trace, "odd.json").bytes)["traceEvents"];
    REQUIRE(records.size() == 6);
    CHECK(contains(records[2]["name"].get<std::string>(), odd_name_as_shown));
    CHECK(records[5]["args"]["outcome"] == "unfinished");

    for (const char* name : {"odd.jsonl", "odd.fill"}) {
        Source source(name, exported(trace, name).bytes);
        Progress progress;
        CHECK(open_trace(source, progress).header().functions.at(0).name == odd_name);
    }
    CHECK(visible_differences(decoded(exported(trace, "odd.gif").bytes).at(2), still(trace, {})) == 0);
    CHECK_FALSE(contains(exported(trace, std::string(odd_name) + ".png").sentence, "\x1b"));
}

TEST_CASE("a bad request gets one line and leaves the old file") {
    const auto [words, cause] = GENERATE(table<std::string, std::string>({
        {"old.bmp", ".png, .svg, .gif"},
        {"old.png --step 9999", "--step"},
        {"old.png --frames 5", "does not apply"},
        {"old.png --size 10x10", "240×180"},
        {"old.svg --theme pink", "dark, light"},
        {"old.svg --overlays marks,glitter", "glitter"},
        {"old.gif --from 9 --to 3", "after its end"},
        {"old.gif --frames 1", "--frames"},
        {"old.dot --step 3", "does not apply"},
    }));
    const Scratch scratch;
    const auto given = split(words, ' ');
    const std::string file(given.front());
    std::vector<std::string> line{"export", test_file("data/traces/version-1.fill"), "-o",
                                  scratch.write(file, "old")};
    line.insert(line.end(), given.begin() + 1, given.end());
    const Ran ran = run_fillscope(line);
    CAPTURE(words, ran.err);
    CHECK(ran.status == 2);
    CHECK(std::ranges::count(ran.err, '\n') == 1);
    CHECK(contains(ran.err, cause));
    CHECK(scratch.read(file) == "old");
}

TEST_CASE("an export that is cancelled or meets a full disk says so") {
    const std::string name = "out" + std::string(GENERATE(from_range(export_extensions.words)));
    const Scratch scratch;
    const ExportOptions options{.frames = 3, .size = small};
    Progress progress;
    std::filesystem::create_symlink("/dev/full", scratch.path("full " + name));
    CHECK(contains(
        error_of([&] { export_trace(ring_fill(), scratch.path("full " + name), options, progress); }),
        "no space"));

    progress.cancel();
    CHECK_THROWS_AS(export_trace(ring_fill(), scratch.path(name), options, progress), Cancelled);
    CHECK_FALSE(std::filesystem::exists(scratch.path(name)));
}
