// Questions about what a trace does next. The answers, and the explanations, come from the trace.
#pragma once

#include <string>
#include <variant>

#include "fillscope/replay/survey.hpp"

namespace fillscope {

/// Own is a lesson's own question, which brings its answer with it.
enum class Ask { NextCell, Outcome, ReturnTo, Count, Deepest, Starts, Ending, Result, Own };
constexpr Names<Ask, 8> ask_names{"next-cell", "outcome", "return-to", "count",
                                  "deepest",   "starts",  "ending",    "result"};

/// A cell of the board, or the index of a choice.
using Answer = std::variant<Point, std::size_t>;

struct Question {
    Ask ask = Ask::NextCell;
    Step step = 0;    ///< Where playback stops to ask.
    Step reveal = 0;  ///< Where the answer can be seen.
    std::string prompt;
    std::vector<std::string> choices;  ///< Empty if the answer is a cell.
    Answer answer;
    std::string because;  ///< Of a lesson's own.
};

/// The digit that gives each choice. One that is itself a digit has that, or typing the right answer could be
/// marked wrong. The others have their places, or the next digits that are free.
std::vector<int> keys_of(const Question& question);

/// The first question of that kind at `from` or soon after; nothing if the trace offers none.
std::optional<Question> find_question(const Trace& trace, const Survey& survey, Ask ask, Step from);

/// The step, soon after `from`, at which to ask for a result that soon comes: a call's start if all of it is
/// still ahead, and otherwise just before its return.
std::optional<Step> step_before_result(const Trace& trace, Step from);

struct Judgement {
    bool right = false;
    std::string text;
};

/// `replay` is at the question's step. All cells past one edge of the board count as the first of them.
Judgement judge(const Replay& replay, const Survey& survey, const Question& question, const Answer& given,
                std::size_t listing = 0);

}  // namespace fillscope
