// A whole class: the table, the exit status, and the files for a gradebook and for CI.
#include <expat.h>

#include "fillscope/judging/report/pages.hpp"
#include "judging/judging.hpp"

namespace fillscope::test {
namespace {

/// Each element's name and attributes, as one text. Fails the test if the XML is not well formed.
std::vector<std::string> xml_elements(const std::string& xml) {
    std::vector<std::string> found;
    XML_Parser parser = XML_ParserCreate(nullptr);
    XML_SetUserData(parser, &found);
    XML_SetStartElementHandler(parser, [](void* data, const char* name, const char** attributes) {
        std::string& text = static_cast<std::vector<std::string>*>(data)->emplace_back(name);
        for (; *attributes != nullptr; ++attributes) text.append(" ").append(*attributes);
    });
    CHECK(XML_Parse(parser, xml.data(), static_cast<int>(xml.size()), 1) == XML_STATUS_OK);
    XML_ParserFree(parser);
    return found;
}

TEST_CASE("a class's table groups the files that fail on one board") {
    const Scratch scratch;
    const TracesSavedIn traces(scratch);
    const Ran ran = run_fillscope({"judge", homework, "--timeout", "10"});
    CHECK(ran.status == 1);
    CHECK(contains(ran.out, "== Board 1: 3 files =="));
    CHECK(ran.out.ends_with("2 passed, 6 failed.\n"));
    const std::vector<std::string> lines = split_lines(ran.out);
    CHECK(std::ranges::count_if(lines,
                                [](const std::string& line) { return contains(line, "failed   1 "); }) == 3);
    CHECK(run_fillscope({"judge", homework + "/right_queue.py", "--timeout", "10"}).status == 0);
}

TEST_CASE("names and answers stay text in the CSV and the XML") {
    const Scratch scratch;
    const auto before = std::filesystem::current_path();
    std::filesystem::current_path(scratch.folder());
    scratch.write("=SUM(1,2).py", "def count_islands(grid):\n    return -1\n");
    scratch.write("<a b=\"c\">&.py",
                  "def count_islands(grid):\n    raise ValueError('</failure>]]>\\x01\\ufffe')\n");
    const Ran ran = run_fillscope({"judge", "=SUM(1,2).py", "<a b=\"c\">&.py", "@lost.py", "--csv", "a.csv",
                                   "--junit", "a.xml", "--json", "--timeout", "10"});
    std::filesystem::current_path(before);
    CHECK(ran.status == 2);

    const std::vector<std::string> rows = split_lines(scratch.read("a.csv"));
    REQUIRE(rows.size() == 4);
    CHECK(rows[1].starts_with(R"("'=SUM(1,2).py",islands,count_islands,failed,1,1,[0],0,'-1,)"));
    CHECK(rows[2].starts_with(R"("<a b=""c"">&.py",)"));
    CHECK(rows[3].starts_with("'@lost.py,,,error,"));
    const std::vector<std::string> elements = xml_elements(scratch.read("a.xml"));
    REQUIRE(elements.size() == 8);
    CHECK(contains(elements[1], "tests 3 failures 2 errors 1"));
    CHECK(elements[4].starts_with("testcase name <a b=\"c\">&.py"));
    CHECK(contains(elements[5], "</failure>]]>"));
}

TEST_CASE("a forgotten file name after --csv does not cost a submission") {
    const Scratch scratch;
    const Ran ran = run_fillscope(
        {"judge", "--csv", scratch.write("a.py", islands_py), scratch.write("b.py", islands_py)});
    CHECK(ran.status == 2);
    CHECK(scratch.read("a.py") == islands_py);
}

TEST_CASE("a report replaces its own pages and no others, and a file that is passed over is named") {
    const Scratch scratch;
    scratch.write("ann.py", islands_py);
    scratch.write("bo.py.txt", islands_py);
    const std::vector<std::string> words{
        "judge", scratch.folder().string(), "--report", scratch.folder().string(), "--timeout", "10"};
    CHECK(contains(run_fillscope(words).err, "bo.py.txt"));
    CHECK(run_fillscope(words).status == 0);
    scratch.write("index.html", "mine");
    CHECK(run_fillscope(words).status == 2);
    CHECK(scratch.read("index.html") == "mine");
}

TEST_CASE("each file has a page of its own") {
    const std::vector<std::string> files{"in/ann/a.py", "in/bo/a.py", "in/bo/A.js", "in/index.py",
                                         "in/../#?.py"};
    CHECK(judging::page_names(files) ==
          std::vector<std::string>{"ann-a.html", "bo-a.html", "bo-A-2.html", "index-2.html", "page.html"});
}

}  // namespace
}  // namespace fillscope::test
