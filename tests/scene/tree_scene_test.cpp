// The call tree: its index, and its picture.
#include "fillscope/scene/tree_scene.hpp"

#include "capture/recording.hpp"
#include "fillscope/scene/code_text.hpp"

namespace fillscope::test {
namespace {

Trace fib_trace(int n) {
    return recorded("fib.py", "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(" +
                                  std::to_string(n) + ")\n");
}

CallTree tree_of(const Trace& trace) {
    Progress progress;
    return {trace, progress};
}

TreePicture picture_of(const CallTree& tree, EventIndex now, const TreeView& seen = {}) {
    Values values(tree.trace());
    return draw_tree(TreeGeometry(tree, {0, 0, 700, 500}, 1, seen), now, values, palette_for(Theme::Dark));
}

std::string texts_in(const Scene& scene) {
    std::string texts = "|";
    for (const Shape& item : scene) {
        if (const auto* text = std::get_if<shape::Text>(&item)) texts += text->text + "|";
    }
    return texts;
}

TEST_CASE("the tree's running and ended calls are those of a plain replay") {
    const Trace trace =
        GENERATE(true, false) ? fib_trace(6) : record_fill("sweep", drawn({"GGB", "G.B", "GGG"})).trace;
    const CallTree tree = tree_of(trace);
    std::vector<NodeId> open{CallTree::none};
    trace.for_each([&](const Event& event, const Position& after) {
        NodeId ended = CallTree::none;
        if (event.kind == EventKind::Call) {
            REQUIRE(tree[after.calls - 1].parent == open.back());
            open.push_back(after.calls - 1);
        } else if (event.kind == EventKind::Return) {
            ended = open.back();
            open.pop_back();
        }
        REQUIRE(tree.running_at(after.event) == open.back());
        REQUIRE(tree.ended_at(after.event) == ended);
    });
}

TEST_CASE("the tree grows, with results and repeats, and a fold hides and counts its calls") {
    const Trace trace = fib_trace(4);
    const CallTree tree = tree_of(trace);
    CHECK(texts_in(picture_of(tree, tree[1].from).scene) == "|?|fib(4)|?|fib(3)|");
    CHECK(texts_in(picture_of(tree, tree[2].until).scene).ends_with("|1|fib(1)|0|fib(0)|↑1|"));
    const EventIndex end = trace.end().event;
    CHECK(contains(texts_in(picture_of(tree, end).scene), "|1|fib(1)|×3|"));
    CHECK(tree_caption(tree, end) == "9 calls so far; 4 repeat an earlier call (×)");
    CHECK(texts_in(picture_of(tree, end, {.folded = {1, 2, 6}}).scene) ==
          "|3|fib(4)|2|fib(3)|+4|1|fib(2)|×2|+2|");
}

TEST_CASE("a call repeats another only if its arguments are equal then") {
    const Trace trace = recorded("a.py", R"(def f(xs, g=None):
    return len(xs)
xs = [1]
f(xs); f([1]); xs.append(2); f(xs); f((1,)); f([lambda: 1]); f([lambda: 2])
big = list(range(999))
f(big); big[900] = 0; f(big)
)");
    const CallTree tree = tree_of(trace);
    std::vector<std::uint32_t> times;
    times.reserve(tree.size());
    for (NodeId id = 0; id < tree.size(); ++id) times.push_back(tree[id].times);
    CHECK(times == std::vector<std::uint32_t>{1, 2, 1, 1, 1, 1, 1, 1});
}

TEST_CASE("two closures do not repeat each other, and a label names what is only handed on") {
    const Trace trace = recorded("a.py", R"(def scaled(by):
    def total(xs, n):
        return n and by * xs[n] + total(xs, n - 1)
    return total
for by in 2, 3:
    scaled(by)([10, 20, 30], 1)
)");
    const CallTree tree = tree_of(trace);
    Values values(trace);
    CHECK(tree_caption(tree, trace.end().event) == "4 calls so far");
    CHECK(tree.label(0, values) == "total([10, 20, 30], 1)");
    CHECK(tree.label(1, values) == "total(xs, 0)");
}

TEST_CASE("a large tree is a small picture at any zoom, and following keeps the running call in it") {
    Board open = blank_blocks({120, 120});
    std::ranges::fill(open.cells.values(), 1);
    const Trace trace = GENERATE(true, false) ? fib_trace(20) : record_fill("connected", open).trace;
    const CallTree tree = tree_of(trace);
    REQUIRE(tree.size() > 20'000);
    for (const double zoom : {0.0, 0.01, 0.3, 1.0}) {
        for (NodeId id = 7; id < tree.size(); id += tree.size() / 9) {
            TreeView seen{{zoom}};
            seen.camera = TreeGeometry(tree, {0, 0, 700, 500}, 1, seen).following(tree[id].from);
            const TreePicture picture = picture_of(tree, tree[id].from, seen);
            CHECK(picture.scene.size() < 1500);
            if (zoom < 1) continue;
            const auto place = std::ranges::find(picture.places, id, &TreePicture::Place::node);
            CHECK((place != picture.places.end() && Rect{0, 0, 700, 500}.contains(place->rect.centre())));
        }
    }
}

TEST_CASE("a long line of code wraps at its spaces and loses nothing") {
    const std::string line =
        "    return walk(r, c + 1) or walk(r + 1, c)  # 日本語の注釈がとても長い場合もある";
    const CodeText text({line, "x"}, "python", [](int) { return 26; });
    std::string joined;
    for (const CodeText::Row& row : std::span(text.rows()).first(text.rows().size() - 1)) {
        joined += line.substr(row.from, row.to - row.from);
        CHECK(text.column_of(row, row.to) <= 27);
        CHECK(text.byte_at(row, static_cast<float>(row.indent)) == row.from);
    }
    CHECK(joined == line);
    CHECK(line.substr(text.rows()[1].from).starts_with("or walk"));
}

TEST_CASE("the name under a column is none in a string or a comment") {
    const CodeText text({"self.n = 'n'  # n", R"("""n)", R"(n""" + n)"}, "python", [](int) { return 80; });
    const auto name = [&](std::size_t row, float column) {
        return text.name_at(text.rows()[row], column + 0.5F);
    };
    CHECK(name(0, 1) == "self");
    CHECK(name(0, 5) == "self.n");
    CHECK((name(0, 10) + name(0, 16) + name(0, 40) + name(2, 0)).empty());
    CHECK(name(2, 7) == "n");
}

TEST_CASE("export puts the panels that are asked for on a slide, and the tree where there is no board") {
    const Scratch scratch;
    const std::string trace = saved_recording(
        scratch, "fib.py", "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(3)\n");
    const auto slide = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"export", trace, "--step", "4", "-o", scratch.path("a.svg")});
        REQUIRE(run_fillscope(options).status == 0);
        std::string found;
        for (const char* words : {">fib(2)<", "waits on", ">else<", "newest first", ">n = 2<"})
            found += contains(scratch.read("a.svg"), words) ? '1' : '0';
        return found;
    };
    CHECK(slide({}) == "10000");
    CHECK(slide({"--panels", "board"}) == "01001");
    CHECK(slide({"--panels", "code"}) == "00100");
    CHECK(slide({"--panels", "tree,stack,variables"}) == "10011");
    CHECK(contains(run_fillscope({"export", trace, "-o", scratch.path("a.png"), "--panels", "heap"}).err,
                   "board, tree, code"));
}

}  // namespace
}  // namespace fillscope::test
