// A lesson: pages of text, each on a built-in fill or a saved trace, with something to do, a question or a
// task. docs/teaching.md describes the file.
#pragma once

#include <variant>

#include "fillscope/algorithms/setup.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/lessons/question.hpp"
#include "fillscope/scene/board_scene.hpp"
#include "fillscope/tasks/task.hpp"

namespace fillscope {

constexpr int lesson_version = 2;

/// What a page asks the learner to do.
enum class Exercise { Nothing, TakeSteps, Finish, Back, Out, Click, Guard, Reorder };
constexpr Names<Exercise, 8> exercise_names{"nothing", "step",  "finish", "back",
                                            "out",     "click", "guard",  "reorder"};

/// Where a page opens.
struct PageStart {
    enum class Place { End, Deepest };

    std::variant<Step, Place> at = Step{0};

    Step in(const Trace& trace) const;
};

struct Page {
    std::string text;
    /// A page shows a fill, if this has a board, or else the bytes of a trace. One with a task needs neither.
    Setup setup;
    std::shared_ptr<const std::string> trace;
    const Algorithm* rival = nullptr;  ///< Shown beside it.
    Overlays overlays;
    bool shows_findings = false, shows_tree = false, shows_variables = false;
    PageStart start;
    Exercise exercise = Exercise::Nothing;
    std::optional<Ask> ask;
    Question own_question;
    std::shared_ptr<const tasks::Task> task;
    bool shows_task = false;  ///< In place of what it only has from the page before.

    /// Whether it counts towards the score.
    bool is_marked() const { return ask || task; }
    /// Nothing if it asks nothing, or its trace has no such question.
    std::optional<Question> question_on(const Trace& its_trace, const Survey& survey) const;
};

struct Lesson {
    std::string title;
    std::string summary;
    std::vector<Page> pages;
};

/// Which files a lesson may name. One that a web address opens is kept to its own folder.
enum class Reach { Anywhere, OwnFolder };

/// Throws InputError with the line. Every page's fill is recorded, so a question that has no answer is found
/// here, but no program is run. Traces and tasks are looked for beside the file `name`.
Lesson read_lesson(std::string_view bytes, const std::string& name, Reach reach = Reach::Anywhere,
                   const BringFile& bring = file_is_here);
bool looks_like_lesson(std::string_view start_of_file);

/// The lessons that come with fillscope, in order. Tests check them, so no page is recorded here.
std::vector<Lesson> built_in_lessons();

}  // namespace fillscope
