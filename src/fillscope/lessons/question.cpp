#include "fillscope/lessons/question.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/board/random.hpp"
#include "fillscope/replay/call_tree.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/selection.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/stepping.hpp"

namespace fillscope {
namespace {

constexpr EventIndex farthest_search = 20'000;

struct OutcomeChoice {
    Outcome outcome;
    std::string_view text;
};

constexpr std::array<OutcomeChoice, 4> block_choices{{{Outcome::Filled, "Fill it"},
                                                      {Outcome::Seen, "Return: visited"},
                                                      {Outcome::Different, "Return: different"},
                                                      {Outcome::Outside, "Return: outside"}}};
/// A program's trace does not show why a call left an unfilled cell alone.
constexpr std::array<OutcomeChoice, 4> program_choices{{{Outcome::Filled, "Fill it"},
                                                        {Outcome::Seen, "Return: visited"},
                                                        {Outcome::Outside, "Return: outside"},
                                                        {Outcome::Different, "Return: another reason"}}};
constexpr std::array<OutcomeChoice, 4> mine_choices{{{Outcome::Blank, "Spread: a blank"},
                                                     {Outcome::Number, "Stop: a number"},
                                                     {Outcome::Seen, "Return: open"},
                                                     {Outcome::Outside, "Return: outside"}}};

std::string own_call_text(const Trace& trace, const Position& at) {
    return call_text(trace, trace.before_call(at, at.depth));
}

std::optional<Question> ask_next_cell(const Trace& trace, const Position& before, const Event& event) {
    Question question{Ask::NextCell, before.steps, before.steps + 1, "", {}, event.cell};
    if (event.kind == EventKind::Pop && before.pending > 1) {
        question.prompt = "Which pending cell does the loop take next? Click it.";
        return question;
    }
    if (event.kind != EventKind::Call || before.depth == 0) return std::nullopt;
    if (trace.event_after(trace.before_call(before, before.depth)).cell == event.cell) return std::nullopt;
    question.prompt = fmt::format("Which cell does {} call next? Click it, even if it is just off the board.",
                                  own_call_text(trace, before));
    return question;
}

std::optional<Question> ask_outcome(const Trace& trace, const Position& after, const Event& event) {
    if (event.kind != EventKind::Call || trace.is_loop()) return std::nullopt;
    const CallSpan span = call_at(trace, after, after.depth);
    const auto& choices = trace.header().layer_with(LayerRole::Mines) ? mine_choices
                          : trace.header().is_built_in()              ? block_choices
                                                                      : program_choices;
    const auto right = std::ranges::find(choices, span.outcome, &OutcomeChoice::outcome);
    if (right == choices.end()) return std::nullopt;

    // It shows in the call's return if that comes soon, and otherwise in what it does before its first call.
    Position reveal = after;
    while (reveal.event < span.end.event && trace.event_after(reveal).kind != EventKind::Call)
        trace.read(reveal);
    Question question{Ask::Outcome, after.steps,
                      reveal.steps, fmt::format("What will {} do?", call_text(trace, span.start)),
                      {},           static_cast<std::size_t>(right - choices.begin())};
    for (const OutcomeChoice& choice : choices) question.choices.emplace_back(choice.text);
    return question;
}

std::optional<Question> ask_return_to(const Trace& trace, const Position& before, const Event& event) {
    if (event.kind != EventKind::Return || before.depth < 2) return std::nullopt;
    const Point caller = trace.event_after(trace.before_call(before, before.depth - 1)).cell;
    if (caller == event.cell) return std::nullopt;
    return Question{
        Ask::ReturnTo,
        before.steps,
        before.steps + 1,
        fmt::format("{} is about to return. Where do we go? Click that cell.", own_call_text(trace, before)),
        {},
        caller};
}

std::optional<Question> ask_about_a_step(const Trace& trace, Ask ask, Step from) {
    if (from > trace.steps() || !trace.header().calls_have_cells) return std::nullopt;
    // An outcome is asked just after its call, so the call that is step `from` counts.
    Position at = trace.at_step(ask == Ask::Outcome && from > 0 ? from - 1 : from);
    const EventIndex stop = std::min(trace.end().event, at.event + farthest_search);
    while (at.event < stop) {
        const Position before = at;
        const Event event = trace.read(at);
        auto question = ask == Ask::NextCell  ? ask_next_cell(trace, before, event)
                        : ask == Ask::Outcome ? ask_outcome(trace, at, event)
                                              : ask_return_to(trace, before, event);
        if (question) return question;
    }
    return std::nullopt;
}

/// Four numbers in order, with the right one in a place that its value decides.
Question ask_number(Ask ask, Step from, Step reveal, std::string prompt, std::int64_t right) {
    Random random(static_cast<Seed>(right) * 31 + static_cast<Seed>(ask));
    const std::int64_t gap = std::max<std::int64_t>(1, right / 5);
    const std::int64_t below = std::min<std::int64_t>(random.below(4), right / gap);
    Question question{ask, from, reveal, std::move(prompt), {}, static_cast<std::size_t>(below)};
    for (std::int64_t place = 0; place < 4; ++place)
        question.choices.push_back(with_commas(right + (place - below) * gap));
    return question;
}

/// Empty too if it is too long for a button.
std::string result_before(Values& values, const Position& after) {
    constexpr std::size_t longest = 28;
    const std::string text = node_result(values, after, longest);
    return text.find("…") == std::string::npos ? text : "";
}

/// Just before the call that the return or leave before `after` ended.
Position start_of_ended(const Trace& trace, const Position& after) {
    return trace.header().has_frames ? trace.position(trace.program()[closed_before(trace, after)].from - 1)
                                     : call_ended_before(trace, after).start;
}

/// Wrong answers that tempt: what other calls return, and else numbers nearby. In order, with the right one.
std::vector<std::string> result_choices(const Trace& trace, Values& values, const Position& after,
                                        const std::string& right) {
    std::vector<std::string> choices{right};
    const auto offer = [&](const std::string& text) {
        if (!text.empty() && choices.size() < 4 && std::ranges::count(choices, text) == 0)
            choices.push_back(text);
    };
    for (const auto& [one, other] : {std::pair{"True", "False"}, {"true", "false"}}) {
        if (right == one || right == other) return {one, other};
    }
    const std::optional<std::int64_t> number = parse_integer(right);
    // With some of the numbers above it, the right one is not always the largest.
    const bool can_add = number && std::abs(*number) < Datum::integer_limit;
    const int above = can_add ? Random(after.event).below(4) : 0;
    for (int by = 1; by <= above; ++by)
        offer(std::to_string(*number + by * std::max<std::int64_t>(1, *number / 3)));
    for (Position at = after; choices.size() < 4 && at.event > 0 && after.event - at.event < farthest_search;
         trace.read_back(at))
        offer(result_before(values, at));
    for (Position at = after;
         choices.size() < 4 && at.event < trace.end().event && at.event - after.event < farthest_search;) {
        trace.read(at);
        offer(result_before(values, at));
    }
    for (int by = 1; can_add && by < 4; ++by) offer(std::to_string(*number + by));
    if (choices.size() == 1)
        offer(trace.header().listings.empty() || trace.header().listings.front().language == "python"
                  ? "None"
                  : "undefined");
    std::ranges::sort(choices, {},
                      [](const std::string& text) { return std::pair(parse_integer(text), text); });
    return choices;
}

/// About the call that is running at `from` or, if that gives nothing, the next that does.
std::optional<Question> ask_result(const Trace& trace, Step from) {
    Values values(trace);
    const Position now = trace.at_step(from);
    std::optional<Position> start, end;
    for (Position at = now; at.event < trace.end().event && at.event - now.event < farthest_search &&
                            !(start && start->steps < from);) {
        trace.read(at);
        if (result_before(values, at).empty()) continue;
        if (const Position begun = start_of_ended(trace, at); !start || begun.event < start->event)
            std::tie(start, end) = std::pair(begun, at);
    }
    if (!start) return std::nullopt;
    const std::string right = result_before(values, *end);
    std::vector<std::string> choices = result_choices(trace, values, *end, right);
    const auto place = static_cast<std::size_t>(std::ranges::find(choices, right) - choices.begin());
    return Question{Ask::Result,
                    std::max(from, start->steps + 1),
                    end->steps,
                    fmt::format("What will {} return?", call_text(trace, *start)),
                    std::move(choices),
                    place,
                    ""};
}

Selection first_calls(const Trace& trace) {
    return {trace, {.kinds = {EventKind::Call}, .depth = 1}};
}

Point clamped_to_rim(Point at, Size size) {
    return {std::clamp(at.x, -1, size.width), std::clamp(at.y, -1, size.height)};
}

std::string why_not_that_cell(const Replay& replay, const Survey& survey, const Question& question,
                              Point given) {
    const Trace& trace = replay.trace();
    const Position& at = replay.position();
    const std::string cell = trace.header().name_of(given);
    if (at.pending > 0) {
        return survey.pending.is_queue() ? "A queue gives back the cell that has waited longest."
                                         : "A stack gives back the cell that was added last.";
    }
    if (at.depth == 0) return "";
    const CallSpan span = call_at(trace, at, at.depth);
    if (question.ask == Ask::ReturnTo) {
        for (const Frame& frame : frames(trace, at, at.depth - 1, 1000)) {
            if (frame.call.cell == given)
                return cell + " is waiting too, but a return goes back just one call.";
        }
        return "A return goes back to the call that made this one, and never to a new cell.";
    }
    for (const Attempt& attempt : attempts(trace, span)) {
        if (span.call.cell + attempt.step != given) continue;
        if (!attempt.called) return cell + " is tested and passed over, without a call.";
        return cell + (attempt.to <= at.event ? " has had its turn already." : " gets its turn later.");
    }
    return fmt::format("{} is not one of the neighbours that {} tries.", cell, call_text(trace, span.start));
}

std::string what_happens(const Replay& replay, const Survey& survey, const Question& question,
                         std::size_t listing) {
    const Trace& trace = replay.trace();
    const std::string right =
        question.choices.empty() ? "" : question.choices[std::get<std::size_t>(question.answer)];
    switch (question.ask) {
        case Ask::Count:
            return fmt::format(
                "The fill takes {}, and touches {} in all.",
                counted(survey.fills.round_at(trace.at_step(question.reveal).event).fills, "cell"),
                with_commas(survey.touched.size()));
        case Ask::Deepest:
            return fmt::format("At step {}, {} calls are on the stack at once.", with_commas(question.reveal),
                               right);
        case Ask::Starts:
            return fmt::format("The stack is empty, and a new fill starts, {} times: once for each group.",
                               right);
        case Ask::Ending:
            return trace.header().ending == Ending::Finished ? "Every call returns, and the fill finishes."
                                                             : ending_sentence(trace.header());
        case Ask::Own: return question.because;
        default: return narrate_event(replay, trace.after_step(question.reveal), listing);
    }
}

}  // namespace

std::vector<int> keys_of(const Question& question) {
    std::vector<int> keys;
    keys.reserve(question.choices.size());
    for (const std::string& choice : question.choices)
        keys.push_back(choice.size() == 1 ? static_cast<int>(parse_integer(choice).value_or(0)) : 0);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        for (int key = static_cast<int>(place) + 1; keys[place] == 0; ++key) {
            if (std::ranges::count(keys, key) == 0) keys[place] = key;
        }
    }
    return keys;
}

std::optional<Question> find_question(const Trace& trace, const Survey& survey, Ask ask, Step from) {
    if (from >= trace.steps()) return std::nullopt;
    switch (ask) {
        case Ask::Result: return ask_result(trace, from);
        case Ask::Count: {
            if (!trace.has_board()) return std::nullopt;
            const auto phase = major_phase_at(trace, from + 1);
            const Step end = phase ? phase->end : trace.steps();
            return ask_number(ask, from, end, "How many cells will be filled?",
                              survey.fills.round_at(trace.at_step(end).event).fills);
        }
        case Ask::Deepest:
            if (trace.is_loop() || trace.deepest() == 0) return std::nullopt;
            return ask_number(ask, from, deepest_step(trace),
                              "How many calls will be on the stack at its deepest?", trace.deepest());
        case Ask::Starts:
            if (!trace.header().calls_have_cells) return std::nullopt;
            return ask_number(ask, from, trace.steps(), "How many times will a new fill start?",
                              first_calls(trace).size());
        case Ask::Ending:
            if (trace.header().ending == Ending::Crashed) return std::nullopt;
            return Question{ask,
                            from,
                            trace.steps(),
                            "How will this run end?",
                            {"It finishes", "Stack overflow", "Another kind of error", "It never stops"},
                            static_cast<std::size_t>(trace.header().ending)};
        default: return ask_about_a_step(trace, ask, from);
    }
}

std::optional<Step> step_before_result(const Trace& trace, Step from) {
    Values values(trace);
    const Position now = trace.at_step(from);
    for (Position at = now; at.event < trace.end().event && at.event - now.event < farthest_search;) {
        trace.read(at);
        if (result_before(values, at).empty()) continue;
        const Step begun = start_of_ended(trace, at).steps + 1;
        return begun >= from ? begun : at.steps - 1;
    }
    return std::nullopt;
}

Judgement judge(const Replay& replay, const Survey& survey, const Question& question, const Answer& given,
                std::size_t listing) {
    const std::string happens = what_happens(replay, survey, question, listing);
    const Point* right_cell = std::get_if<Point>(&question.answer);
    const Point* given_cell = std::get_if<Point>(&given);
    const bool right = right_cell != nullptr && given_cell != nullptr
                           ? clamped_to_rim(*right_cell, replay.board_size()) ==
                                 clamped_to_rim(*given_cell, replay.board_size())
                           : given == question.answer;
    if (right) return {true, "Right. " + happens};
    if (right_cell == nullptr) {
        return {false, fmt::format("Not quite: you chose “{}”, and the answer is “{}”. {}",
                                   question.choices.at(std::get<std::size_t>(given)),
                                   question.choices[std::get<std::size_t>(question.answer)], happens)};
    }
    const std::string why_not =
        given_cell != nullptr ? why_not_that_cell(replay, survey, question, *given_cell) : "";
    return {false, fmt::format("Not quite. {} The answer is {}: {}", why_not,
                               replay.header().name_of(*right_cell), happens)};
}

}  // namespace fillscope
