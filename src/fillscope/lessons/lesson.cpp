#include "fillscope/lessons/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "fillscope/base/error.hpp"
#include "fillscope/base/line_reader.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/lessons/page_keys.hpp"
#include "fillscope/replay/stepping.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope {

Resources embedded_lessons();

namespace {

using namespace page_keys;

constexpr std::size_t most_pages = 60;

/// Reads a lesson's pages in turn, with the files that they name.
class PageReader {
public:
    /// With no `folder` it is a lesson of ours, whose files are embedded and whose pages tests prove.
    explicit PageReader(std::optional<std::filesystem::path> folder, Reach reach = Reach::Anywhere,
                        BringFile bring = file_is_here)
        : folder_(std::move(folder)), reach_(reach), bring_(std::move(bring)) {}

    /// What is shown, and how, carries over from the page before.
    Page read(const Section& section, const Page& before) {
        section.allow_only({"text",     "board",   "empty",   "names",     "algorithm", "at",
                            "without",  "order",   "erase",   "min_group", "max_depth", "neighbours",
                            "trace",    "show",    "compare", "start",     "do",        "ask",
                            "question", "choices", "answer",  "because",   "task"});
        Page page{.setup = before.setup,
                  .trace = before.trace,
                  .overlays = before.overlays,
                  .shows_findings = before.shows_findings,
                  .shows_tree = before.shows_tree,
                  .shows_variables = before.shows_variables};
        section.read("text", [&](const auto& node) { page.text = prose_of_node(node); });
        if (page.text.empty()) section.fail("text", "a page needs a text");
        if (display_width(page.text) > 600)
            section.fail("text", "a page's text is at most 600 characters; split it over two pages");
        read_subject(section, page);
        read_view(section, page);
        section.read("start", [&](const auto& node) {
            page.start = start_of_node(node, std::numeric_limits<int>::max());
        });
        read_activity(section, page);
        if (folder_ && (page.setup.board || page.trace)) prove(section, page);
        return page;
    }

private:
    void read_subject(const Section& section, Page& page) {
        if (section.has("board") && section.has("trace"))
            section.fail("trace", "a page has either a board or a trace");
        if (section.has("board") || section.has("trace"))
            std::tie(page.setup, page.trace) = std::pair(Setup{}, nullptr);
        section.read("board", [&](const auto& node) { page.setup = setup_of_node(node); });
        section.read("trace", [&](const auto& node) { page.trace = trace_named(text_of_node(node)); });
        if (!page.setup.board && !page.trace && !section.has("task"))
            section.fail("board", "this page has nothing to show; give it a board, a trace or a task");
        if (page.setup.board) {
            read_fill(section, page.setup);
            section.read("compare",
                         [&](const auto& node) { page.rival = algorithm_of_node(node, *page.setup.board); });
            return;
        }
        for (const char* key : {"empty", "names", "algorithm", "at", "without", "order", "erase", "min_group",
                                "max_depth", "neighbours", "compare"}) {
            if (section.has(key)) section.fail(key, fmt::format("`{}` needs a page with a board", key));
        }
    }

    void read_activity(const Section& section, Page& page) const {
        int activities = 0;
        for (const char* key : {"do", "ask", "question", "task"}) {
            if (section.has(key) && ++activities > 1)
                section.fail(
                    key,
                    "a page has only one of `do`, `ask`, `question` and `task`; split it over two pages");
        }
        section.read("do", [&](const auto& node) {
            page.exercise = word_of(text_of_node(node), exercise_names);
            if (page.trace && page.exercise >= Exercise::Click)
                throw InputError("a saved trace can only be stepped through");
        });
        section.read("ask", [&](const auto& node) { page.ask = word_of(text_of_node(node), ask_names); });
        read_own_question(section, page);
        section.read("task", [&](const auto& node) {
            const std::string name = text_of_node(node);
            refuse_if_special(name);
            page.shows_task = !section.has("board") && !section.has("trace");
            page.task = std::make_shared<const tasks::Task>(judging::task_named(
                name, folder_.value_or(""), [&](const std::filesystem::path& file) { fetch(file); }));
            if (page.task->rule == nullptr && page.task->reference.empty())
                throw InputError("this task has no rule or reference for its answers");
        });
    }

    void refuse_if_out_of_reach(const std::filesystem::path& file) const {
        if (reach_ == Reach::Anywhere) return;
        const std::filesystem::path way =
            file.lexically_normal().lexically_relative(folder_.value().lexically_normal());
        if (way.empty() || *way.begin() == "..")
            throw InputError(file.filename().string(), "this must be in the lesson's own folder");
    }

    void fetch(const std::filesystem::path& file) const {
        refuse_if_out_of_reach(file);
        bring_(file);
    }

    void refuse_if_special(const std::string& name) const {
        if (folder_) refuse_if_out_of_reach(*folder_ / name);
        std::error_code ignored;
        if (folder_ && (name == "-" || std::filesystem::is_other(*folder_ / name, ignored)))
            throw InputError(name, "this must be an ordinary file");
    }

    std::shared_ptr<const std::string> trace_named(const std::string& name) {
        constexpr std::size_t largest = 16 << 20;
        refuse_if_special(name);
        std::shared_ptr<const std::string>& bytes = traces_[name];
        if (!bytes) {
            if (folder_) fetch(*folder_ / name);
            bytes = std::make_shared<const std::string>(
                folder_ ? read_file(*folder_ / name, largest)
                        : std::string(resource(embedded_lessons(), name)));
        }
        if (folder_) {
            Source source(name, *bytes);
            if (!looks_like_trace(source))
                throw InputError(
                    name, "this is not a trace; save one with `fillscope record PROGRAM -o NAME.fill`");
            shown_ = open_trace(source, progress_);
        }
        return bytes;
    }

    /// Sees that the page's trace has the start and the question that the page names.
    void prove(const Section& section, const Page& page) {
        if (page.setup.board)
            shown_ =
                record_fill(*page.setup.algorithm, *page.setup.board, page.setup.options, progress_).trace;
        const Trace& trace = shown_.value();
        if (page.setup.board && trace.steps() == 0 && (section.has("ask") || page.start.in(trace) > 0))
            section.fail(section.has("ask") ? "ask" : "start",
                         "this fill has no steps, since `at` is an empty cell");
        section.read("start", [&](const auto& node) { start_of_node(node, trace.steps()); });
        section.read("ask", [&](const auto&) {
            if (page.question_on(trace, Survey(trace, progress_))) return;
            throw InputError(fmt::format("this {} has no such question at step {} or after it",
                                         page.trace ? "trace" : "fill", page.start.in(trace)));
        });
    }

    std::optional<std::filesystem::path> folder_;
    Reach reach_;
    BringFile bring_;
    std::map<std::string, std::shared_ptr<const std::string>> traces_;
    std::optional<Trace> shown_;
    Progress progress_;
};

Lesson parse_lesson(std::string_view bytes, const std::string& name, PageReader reader) {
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
        lesson.pages.push_back(reader.read(section, lesson.pages.empty() ? Page{} : lesson.pages.back()));
    }
    return lesson;
}

}  // namespace

Step PageStart::in(const Trace& trace) const {
    if (const Step* step = std::get_if<Step>(&at)) return *step;
    return std::get<Place>(at) == Place::End ? trace.steps() : deepest_step(trace);
}

std::optional<Question> Page::question_on(const Trace& its_trace, const Survey& survey) const {
    if (ask != Ask::Own)
        return ask ? find_question(its_trace, survey, *ask, start.in(its_trace)) : std::nullopt;
    Question question = own_question;
    question.step = question.reveal = start.in(its_trace);
    return question;
}

Lesson read_lesson(std::string_view bytes, const std::string& name, Reach reach, const BringFile& bring) {
    return parse_lesson(bytes, name, PageReader(std::filesystem::path(name).parent_path(), reach, bring));
}

bool looks_like_lesson(std::string_view start_of_file) {
    return std::ranges::any_of(split_lines(decoded_text(start_of_file)), [](std::string line) {
        std::erase(line, ' ');
        return line.starts_with("lesson=") || line.starts_with("[[page]]");
    });
}

std::vector<Lesson> built_in_lessons() {
    std::vector<Lesson> lessons;
    for (const Resource& file : embedded_lessons()) {
        if (file.name.ends_with(".toml"))
            lessons.push_back(parse_lesson(file.bytes, std::string(file.name), PageReader(std::nullopt)));
    }
    return lessons;
}

}  // namespace fillscope
