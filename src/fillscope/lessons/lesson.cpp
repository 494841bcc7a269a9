#include "fillscope/lessons/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/replay/stepping.hpp"
#include "fillscope/toml/section.hpp"

namespace fillscope {

Resources embedded_lessons();

namespace {

constexpr std::size_t most_pages = 60;
constexpr int largest_lesson_side = 64;
constexpr EventIndex most_lesson_events = 200'000;

/// A paragraph as one line, however the file wraps it.
std::string prose_of_node(const toml::node& node) {
    std::string prose;
    for (const std::string& line : split_lines(text_of_node(node))) {
        if (!trimmed(line).empty()) prose.append(prose.empty() ? "" : " ").append(printable(trimmed(line)));
    }
    return prose;
}

Setup setup_of_node(const toml::node& node) {
    std::string rows;
    for (const std::string& line : split_lines(text_of_node(node)))
        rows.append(trimmed(line)).push_back('\n');
    Setup setup = plain_setup_for(read_board(rows, "its rows").board);
    if (std::max(setup.board->size().width, setup.board->size().height) > largest_lesson_side) {
        throw InputError(fmt::format("a lesson's board is at most {0}×{0}", largest_lesson_side));
    }
    setup.options.moves.reset();
    setup.options.event_limit = most_lesson_events;
    return setup;
}

const Algorithm* algorithm_of_node(const toml::node& node, const Board& board) {
    const Algorithm& algorithm = algorithm_named(text_of_node(node));
    if (algorithm.kind != board.kind)
        throw InputError(fmt::format("{} does not suit this board", algorithm.name));
    return &algorithm;
}

void read_fill(const Section& section, Setup& setup) {
    FillOptions& options = setup.options;
    section.read("board", [&](const auto& node) { setup = setup_of_node(node); });
    if (!setup.board) section.fail("board", "the first page needs a board");
    section.read("algorithm",
                 [&](const auto& node) { setup.algorithm = algorithm_of_node(node, *setup.board); });
    section.read("at", [&](const toml::node& node) {
        const toml::array* pair = node.as_array();
        if (pair == nullptr || pair->size() != 2)
            throw InputError("this must be a column and a row, like [3, 4]");
        const Size size = setup.board->size();
        options.at = {number_of_node((*pair)[0], 0, size.width - 1),
                      number_of_node((*pair)[1], 0, size.height - 1)};
    });
    section.read("without", [&](const auto& node) {
        options.guards = {};
        for (const std::string& guard : texts_of_node(node))
            switch_guard(*setup.algorithm, options.guards, guard, false);
    });
    section.read("order", [&](const auto& node) { options.order = parse_order(text_of_node(node)); });
    section.read("erase", [&](const auto& node) { options.erase = truth_of_node(node); });
    section.read("min_group", [&](const auto& node) { options.min_group = number_of_node(node, 1, 4096); });
    section.read("max_depth", [&](const auto& node) { options.max_depth = number_of_node(node, 1, 10'000); });
    section.read("neighbours", [&](const auto& node) {
        options.neighbours = number_of_node(node, 4, 8);
        if (options.neighbours % 4 != 0) throw InputError("a cell has 4 or 8 neighbours");
    });
}

void read_view(const Section& section, Page& page) {
    enum class Shown { Marks, Path, Order, Depth, Findings };
    constexpr Names<Shown, 5> shown_names{"marks", "path", "order", "depth", "findings"};
    section.read("show", [&](const auto& node) {
        page.overlays = {.marks = false, .path = false};
        page.shows_findings = false;
        const std::array switches{&page.overlays.marks, &page.overlays.path, &page.overlays.order,
                                  &page.overlays.depth, &page.shows_findings};
        for (const std::string& word : texts_of_node(node))
            *switches[static_cast<std::size_t>(word_of(word, shown_names))] = true;
    });
    section.read("compare",
                 [&](const auto& node) { page.rival = algorithm_of_node(node, *page.setup.board); });
}

PageStart start_of_node(const toml::node& node, Step steps) {
    if (!node.is_string()) return {static_cast<Step>(number_of_node(node, 0, static_cast<int>(steps)))};
    return {word_of(text_of_node(node), Names<PageStart::Place, 2>{"end", "deepest"})};
}

/// Records the page's fill, to see that it has the start and the question that the page names.
void prove_page(const Section& section, const Page& page) {
    Progress progress;
    const Trace trace =
        record_fill(*page.setup.algorithm, *page.setup.board, page.setup.options, progress).trace;
    section.read("start", [&](const auto& node) { start_of_node(node, trace.steps()); });
    section.read("ask", [&](const auto&) {
        if (find_question(trace, Survey(trace, progress), page.ask.value(), page.start.in(trace))) return;
        throw InputError(
            fmt::format("this fill has no such question at step {} or after it", page.start.in(trace)));
    });
}

/// The fill and what is shown carry over from the page before.
Page read_page(const Section& section, const Page& before) {
    section.allow_only({"text", "board", "algorithm", "at", "without", "order", "erase", "min_group",
                        "max_depth", "neighbours", "show", "compare", "start", "do", "ask"});
    Page page{.setup = before.setup, .overlays = before.overlays, .shows_findings = before.shows_findings};
    section.read("text", [&](const auto& node) { page.text = prose_of_node(node); });
    if (page.text.empty()) section.fail("text", "a page needs a text");
    if (display_width(page.text) > 600)
        section.fail("text", "a page's text is at most 600 characters; split it over two pages");
    read_fill(section, page.setup);
    read_view(section, page);
    section.read("do",
                 [&](const auto& node) { page.exercise = word_of(text_of_node(node), exercise_names); });
    if (section.has("do") && section.has("ask"))
        section.fail("ask", "a page has either `do` or `ask`; split it over two pages");
    section.read("start", [&](const auto& node) {
        page.start = start_of_node(node, std::numeric_limits<int>::max());
    });
    section.read("ask", [&](const auto& node) { page.ask = word_of(text_of_node(node), ask_names); });
    return page;
}

Lesson parse_lesson(std::string_view bytes, const std::string& name, bool proves_pages) {
    const toml::table file = parse_toml(bytes, name, "lesson");
    const Section top(file, name);
    top.check_version("lesson", lesson_version);
    top.allow_only({"lesson", "title", "summary", "page"});

    Lesson lesson;
    top.read("title", [&](const auto& node) { lesson.title = prose_of_node(node); });
    top.read("summary", [&](const auto& node) { lesson.summary = prose_of_node(node); });
    if (lesson.title.empty()) top.fail("title", "a lesson needs a title");
    const toml::array* pages = file["page"].as_array();
    if (pages == nullptr || !pages->is_array_of_tables())
        top.fail("page", "a lesson needs pages, each under a line `[[page]]`");
    if (pages->size() > most_pages)
        top.fail("page", fmt::format("a lesson has at most {} pages", most_pages));
    for (const toml::node& page : *pages) {
        const Section section(*page.as_table(), name);
        lesson.pages.push_back(read_page(section, lesson.pages.empty() ? Page{} : lesson.pages.back()));
        if (proves_pages) prove_page(section, lesson.pages.back());
    }
    return lesson;
}

}  // namespace

Step PageStart::in(const Trace& trace) const {
    if (const Step* step = std::get_if<Step>(&at)) return *step;
    return std::get<Place>(at) == Place::End ? trace.steps() : deepest_step(trace);
}

Lesson read_lesson(std::string_view bytes, const std::string& name) {
    return parse_lesson(bytes, name, true);
}

bool looks_like_lesson(std::string_view start_of_file) {
    return std::ranges::any_of(split_lines(decoded_text(start_of_file)), [](std::string line) {
        std::erase(line, ' ');
        return line.starts_with("lesson=") || line.starts_with("[[page]]");
    });
}

std::vector<Lesson> built_in_lessons() {
    std::vector<Lesson> lessons;
    for (const Resource& file : embedded_lessons())
        lessons.push_back(parse_lesson(file.bytes, std::string(file.name), false));
    return lessons;
}

}  // namespace fillscope
