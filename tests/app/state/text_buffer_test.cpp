// Editing text. A bar stands for the caret, and brackets « » for a selection.
#include "app/state/text_buffer.hpp"

#include "app/state/grid_literal.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/random.hpp"
#include "support/support.hpp"

using namespace fillscope;
using namespace fillscope::app;

namespace {

TextBuffer buffer_of(std::string marked) {
    marked = replaced(marked, "|", "«»");
    const std::size_t from = marked.find("«"), to = marked.find("»") - std::string_view("«").size();
    TextBuffer buffer(replaced(replaced(marked, "«", ""), "»", ""));
    buffer.place(from);
    buffer.place(to, true);
    return buffer;
}

std::string marked_text(const TextBuffer& buffer) {
    return replaced(std::string(buffer.text()).insert(buffer.to(), "»").insert(buffer.from(), "«"), "«»",
                    "|");
}

std::string after(TextCommand command, const std::string& marked, std::string_view language = "python") {
    TextBuffer buffer = buffer_of(marked);
    carry_out(command, buffer, false, language);
    return marked_text(buffer);
}

}  // namespace

TEST_CASE("Enter indents as the language and the file do") {
    using enum TextCommand;
    CHECK(after(NewLine, "def f():|") == "def f():\n    |");
    CHECK(after(NewLine, "def f():\n\tif x:|") == "def f():\n\tif x:\n\t\t|");
    CHECK(after(NewLine, "def f():\n  if x:\n    return 1|") == "def f():\n  if x:\n    return 1\n  |");
    CHECK(after(NewLine, "    return (1 +|") == "    return (1 +\n    |");
    CHECK(after(NewLine, "    returned = 1|") == "    returned = 1\n    |");
    CHECK(after(NewLine, "if (x) {|", "javascript") == "if (x) {\n  |");
    CHECK(after(NewLine, " a:|", "") == " a:\n|");
    TextBuffer block = buffer_of("if (x) {\n  y;\n  |");
    type_into(block, "}", "javascript");
    CHECK(marked_text(block) == "if (x) {\n  y;\n}|");
}

TEST_CASE("Tab and Backspace go by whole indents") {
    using enum TextCommand;
    CHECK(after(Indent, "  |x") == "    |x");
    CHECK(after(Indent, "a«b\n\nc\n»d") == "«    ab\n\n    c»\nd");
    CHECK(after(Outdent, "      a|b") == "    a|b");
    CHECK(after(Outdent, "«a\n    b»") == "«a\nb»");
    CHECK(after(Backspace, "        |x") == "    |x");
    CHECK(after(Backspace, "a  |") == "a |");
    TextBuffer body = buffer_of("def f():\n«  if x:\n    y»");
    for (const TextCommand command : {Indent, Indent, Outdent}) carry_out(command, body, false, "python");
    CHECK(body.text() == "def f():\n    if x:\n      y");
}

TEST_CASE("The caret moves by whole characters, words and lines") {
    using enum TextCommand;
    CHECK(after(Backspace, "a語|") == "a|");
    CHECK(after(Delete, "|e\xCC\x81x") == "|x");
    CHECK(after(Left, "a«bc»") == "a|bc");
    CHECK(after(WordLeft, "a.my_name |") == "a.|my_name ");
    CHECK(after(LineStart, "a\n  b|") == "a\n  |b");
    CHECK(after(LineStart, "a\n  |b") == "a\n|  b");
    CHECK(after(SelectWord, "f(gr|id)") == "f(«grid»)");
}

TEST_CASE("Undo takes back a word at a time, and any edits wholly") {
    TextBuffer buffer;
    for (const char each : std::string("one two")) type_into(buffer, {&each, 1}, "python");
    buffer.undo(Way::Backward);
    CHECK(buffer.text() == "one");

    const std::string start = "def f():\n\té = '語'\n";
    buffer = TextBuffer(start);
    Random random(5);
    for (int turn = 0; turn < 3000; ++turn) {
        if (random.chance(20)) buffer.place(static_cast<std::size_t>(random.below(60)), random.chance(30));
        if (random.chance(40)) type_into(buffer, random.chance(50) ? "x" : "ü\r\n\xFF", "python");
        if (random.chance(2)) buffer.replace_all(replaced(buffer.text(), "ü", "ö"));
        carry_out(static_cast<TextCommand>(random.below(21)), buffer, random.chance(30), "python");
        REQUIRE(buffer.text() == editable_text(buffer.text()));
    }
    type_into(buffer, "!", "python");
    const std::string end = buffer.text();
    for (const auto& [way, expected] : {std::pair(Way::Backward, start), {Way::Forward, end}}) {
        for (int turn = 0; turn < 7000; ++turn) buffer.undo(way);
        CHECK(buffer.text() == expected);
    }
}

TEST_CASE("A grid is found in code, and is written back in its own style") {
    for (const std::string grid :
         {"[[1,0],[0,-1]]", "[\n  ['a', 'b'],\n  ['c', 'd'],\n]", "[\"#語\",\n \"..\"]",
          "[list('ab'), list('cd')]", "[[True, False], [False, True]]"}) {
        const std::string code = "x = a[0][1] + f(" + grid + ", [1, 2])";
        const std::vector<GridLiteral> found = grid_literals(code);
        REQUIRE(found.size() == 1);
        CHECK((found[0].cells.size() == Size{2, 2}));
        CHECK(found[0].text() == grid);
        CHECK(code.substr(found[0].from, found[0].to - found[0].from) == grid);
    }
    for (const char* other :
         {"[[1, 2], [3]]", "[[1], # one\n[2]]", "[[x]]", "[[1, 2]", "['a\\n']", "[[]]", "[[1.5]]"})
        CHECK(grid_literals(other).empty());
}
