// A lesson: pages of text, each on a built-in fill, with something to do or a question.
// docs/teaching.md describes the file.
#pragma once

#include <variant>

#include "fillscope/algorithms/setup.hpp"
#include "fillscope/lessons/question.hpp"
#include "fillscope/scene/board_scene.hpp"

namespace fillscope {

constexpr int lesson_version = 1;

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
    Setup setup;
    const Algorithm* rival = nullptr;  ///< Shown beside it.
    Overlays overlays;
    bool shows_findings = false;
    PageStart start;
    Exercise exercise = Exercise::Nothing;
    std::optional<Ask> ask;
};

struct Lesson {
    std::string title;
    std::string summary;
    std::vector<Page> pages;
};

/// Throws InputError with the line. Every page is recorded, so a question that has no answer is found here.
Lesson read_lesson(std::string_view bytes, const std::string& name);
bool looks_like_lesson(std::string_view start_of_file);

/// The lessons that come with fillscope, in order. Tests check them, so no page is recorded here.
std::vector<Lesson> built_in_lessons();

}  // namespace fillscope
