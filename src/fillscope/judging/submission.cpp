#include "fillscope/judging/submission.hpp"

#include <fmt/format.h>

#include <set>

#include "fillscope/base/escaping.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/choice.hpp"
#include "fillscope/judging/failing_run.hpp"
#include "fillscope/judging/mend/search.hpp"
#include "fillscope/judging/other_readings.hpp"
#include "fillscope/judging/run/top_level.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::judging {
namespace {

using namespace tasks;

class Submission {
public:
    Submission(Runner& runner, const Program& program, Exam& exam, Verdict& verdict)
        : runner_(runner), program_(program), exam_(exam), task_(exam.task()), verdict_(verdict) {}

    /// Tries the likeliest target, and only if that fails asks whether another suits the file better.
    std::optional<Miss> first_miss(const std::string& wanted_function) {
        const std::vector<Target> targets = possible_targets(program_, task_, wanted_function);
        if (targets.empty()) refuse(no_function_cause(task_, program_, wanted_function));
        auto miss = try_every_board(targets.front());
        const bool is_guess = wanted_function.empty() && !task_.reads_input() &&
                              !has_known_name(task_, targets.front().function);
        if (miss && (targets.size() > 1 || is_guess)) {
            const Target& best = best_of(targets, exam_.trials()[miss->index], is_guess);
            if (&best != &targets.front()) miss = try_every_board(best);
        }
        Target whole = target();
        std::fill(whole.left_out.begin(), whole.left_out.end(), false);
        whole.text = program_.text;
        if (miss && does_better_whole(whole, *miss)) miss = try_every_board(whole);
        if (!task_.reads_input()) note_choice_of_function(targets, is_guess);
        note_how_it_was_run(miss.has_value());
        if (miss && miss->reply.kind != Reply::Kind::Stopped && !fails_only_at_first_ &&
            !task_.reads_input()) {
            if (const auto note = other_reading(runner_, program_, task_, exam_.trials(), target(), targets))
                verdict_.notes.push_back(printable(*note));
        }
        return miss;
    }

    Counterexample shrunk(const Miss& miss) {
        exam_.confirm(exam_.trials()[miss.index]);
        const Examiner examiner{[&](std::span<const Trial> trials, Patience patience) {
                                    return caller_->first_miss(
                                        trials,
                                        {patience == Patience::Full ? task_.seconds : task_.seconds / 10});
                                },
                                [&](std::vector<Input> inputs) { return exam_.solve(std::move(inputs)); }};
        Counterexample example = smallest_counterexample(task_, exam_.trials(), miss, examiner);
        exam_.confirm(example.trial());
        if (task_.reads_input() && !program_.language->is_compiled &&
            example.got.kind != Reply::Kind::Stopped)
            confirm_by_running_alone(example);
        explain_missing_name(example.got);
        if (fails_only_at_first_ && example.smallness == Smallness::Fewest)
            example.smallness = Smallness::Bare;
        const bool has_other_spellings = task_.comparison == Comparison::Grid && task_.spellings.size() > 1;
        if (const auto grid = has_other_spellings ? grid_in(example.trial().expected) : std::nullopt)
            example.calls.back().expected = grid_json(*grid, target().spelling);
        return example;
    }

    const Target& target() const { return caller_->target(); }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw InputError(program_.file.string(), cause);
    }

    std::optional<Miss> try_every_board(const Target& target) {
        verdict_.function = target.function.name;
        if (!task_.reads_input()) verdict_.spelling = target.spelling;
        top_level_note_.clear();
        caller_.emplace(loaded_caller(runner_, program_, task_, target, top_level_note_));
        try {
            auto miss = caller_->first_miss(exam_.trials(),
                                            {task_.seconds, seconds_from_now(file_time * task_.seconds)});
            verdict_.too_deep = caller_->skipped();
            verdict_.boards = (miss ? miss->index + 1 : exam_.trials().size()) - verdict_.too_deep;
            fails_only_at_first_ = false;
            return miss ? miss : miss_on_a_first_call();
        } catch (const OutOfTime& stop) {
            verdict_.boards = stop.answered;
            refuse(
                fmt::format("it is too slow to judge: in {:g} s it answered {} of the {} boards, all "
                            "rightly; raise --timeout",
                            file_time * task_.seconds, with_commas(static_cast<std::int64_t>(stop.answered)),
                            with_commas(std::ssize(exam_.trials()))));
        }
    }

    /// Only the first board met a program that no call had touched, and that board is the plainest.
    std::optional<Miss> miss_on_a_first_call() {
        constexpr std::size_t fresh_starts = 8, most_cells = 49;
        const std::span<const Trial> trials = exam_.trials();
        const std::size_t stride = trials.size() / fresh_starts + 1;
        for (std::size_t index = stride / 2; index < trials.size() && !task_.reads_input(); index += stride) {
            if (trials[index].input.grid.size().area() > most_cells) continue;
            if (caller_->load()) break;  // Some top levels can run only once.
            if (const auto miss = caller_->first_miss(trials.subspan(index, 1), {task_.seconds})) {
                fails_only_at_first_ = true;
                return Miss{index, miss->reply};
            }
        }
        return std::nullopt;
    }

    /// The lines that try the function out may also set it up, as a main() does.
    bool does_better_whole(const Target& whole, const Miss& miss) {
        if (fails_only_at_first_ || miss.reply.kind == Reply::Kind::Stopped || whole.text == target().text)
            return false;
        Caller caller(runner_, program_, task_, whole);
        if (caller.load()) return false;
        return !caller.first_miss(exam_.trials().first(miss.index + 1), {task_.seconds});
    }

    void explain_missing_name(const Reply& got) {
        if (const auto need = need_left_out(program_, target(), got.trouble)) {
            refuse(fmt::format("it needs {} from line {}, which was left out. {}", need->name, need->line,
                               top_level_note_.empty()
                                   ? "That belongs with the lines that try the function out."
                                   : top_level_note_));
        }
        if (const auto need = need_of_main_program(program_, got.trouble)) {
            verdict_.notes.push_back(printable(fmt::format(
                "{} is set under line {}, which runs only in a main program.", need->name, need->line)));
        }
    }

    Score score_of_another(const Target& target, std::span<const Trial> probes) {
        try {
            std::string note;
            Caller caller = loaded_caller(runner_, program_, task_, target, note);
            return score_of(caller, task_, probes);
        } catch (const InputError&) {
            return {};  // The top level fails before it comes to that function.
        }
    }

    const Target& best_of(const std::vector<Target>& targets, const Trial& missed, bool is_guess) {
        std::vector<Trial> probes = probes_among(exam_.trials());
        probes.push_back(missed);
        const Target* best = &targets.front();
        Score best_score = score_of(*caller_, task_, probes);
        for (const Target& target : std::span(targets).subspan(1)) {
            const Score score = score_of_another(target, probes);
            const bool answers_alone = is_guess && score.answers && !best_score.answers &&
                                       target.function.line != best->function.line;
            if (score.right > best_score.right || answers_alone)
                std::tie(best, best_score) = std::pair(&target, score);
        }
        // A function that only prints the board has the right shape too.
        const auto may_be_the_answer = [&](const Definition& other) {
            return other.name != best->function.name && other.most > 0 &&
                   !program_.reaches(best->function.calls, other);
        };
        const bool is_off_the_point =
            !best_score.answers || (best_score.right == 0 && task_.comparison == Comparison::Grid);
        const auto other = std::ranges::find_if(program_.functions, may_be_the_answer);
        if (is_guess && is_off_the_point && other != program_.functions.end()) {
            refuse(
                fmt::format("{} takes the task's arguments but gives no answer, so the function meant may be "
                            "{}; name it with --function",
                            best->function.name, other->name));
        }
        return *best;
    }

    void note_choice_of_function(const std::vector<Target>& targets, bool is_guess) {
        std::set<std::string> others;
        for (const Definition& other : program_.functions) {
            const Definition& own = target().function;
            const bool is_rival =
                std::ranges::count(targets, other.line,
                                   [](const Target& each) { return each.function.line; }) > 0 ||
                (has_known_name(task_, other) && !other.callee.empty() &&
                 other.least <= task_.arguments.size());
            if (is_rival && other.callee != own.callee && !program_.reaches(own.calls, other))
                others.insert(other.full_name());
        }
        if (!others.empty())
            verdict_.notes.push_back(printable(fmt::format(
                "The task's arguments also fit {}; --function chooses.", fmt::join(others, ", "))));
        if (const auto misfit = is_guess ? misfit_cause(task_, program_) : std::nullopt)
            verdict_.notes.push_back(printable(*misfit + "."));
        const Definition& first = targets.front().function;
        if (has_known_name(task_, first) && first.callee != target().function.callee)
            verdict_.notes.push_back(printable(fmt::format(
                "{} fails alone, and was taken for a helper; --function chooses.", first.full_name())));
    }

    void note_how_it_was_run(bool has_failed) {
        if (!top_level_note_.empty()) verdict_.notes.push_back(printable(top_level_note_));
        if (verdict_.too_deep > 0) {
            verdict_.notes.push_back(fmt::format(
                "It overflows the largest stack that it can have here on {}, which had to be left out.",
                counted(static_cast<std::int64_t>(verdict_.too_deep), "large board")));
        } else if (const auto size = caller_->overflowed_on(); size && !has_failed) {
            verdict_.notes.push_back(
                fmt::format("It overflows the stack on a {} board. That is its depth and no mistake, so it "
                            "was judged with a larger stack.",
                            to_text(*size)));
        }
    }

    /// Many runs in one process only stand in for real ones.
    void confirm_by_running_alone(Counterexample& example) {
        const TemporaryFolder folder;
        const bool is_notebook = lowercase(program_.file.extension().string()) == ".ipynb";
        const Response alone = runner_.run_alone(
            program_.interpreter,
            is_notebook ? folder.add("cells.py", program_.text) : absolute_path(program_.file),
            standard_input(task_, example.trial().input), 2 * task_.seconds);
        if (alone.trouble) {
            if (example.got.kind == Reply::Kind::Answered) example.got = reply_to(*alone.trouble);
            return;
        }
        example.got = {.answer = json_string(alone.lines.front())};
        if (agree(task_, example.trial().expected, example.got.answer))
            refuse(
                "it is wrong on a board when run many times in one process, but right on it alone, so "
                "fillscope cannot tell");
    }

    Runner& runner_;
    const Program& program_;
    Exam& exam_;
    const Task& task_;
    Verdict& verdict_;
    std::optional<Caller> caller_;
    std::string top_level_note_;
    bool fails_only_at_first_ = false;
};

}  // namespace

std::optional<Trace> judge_submission(Runner& runner, const Program& program, Exam& exam,
                                      const SubmissionOptions& options, Verdict& verdict) {
    Submission submission(runner, program, exam, verdict);
    const auto miss = submission.first_miss(options.function);
    if (!miss) {
        verdict.result = Result::Passed;
        return std::nullopt;
    }
    verdict.counterexample = submission.shrunk(*miss);
    verdict.result = Result::Failed;
    std::optional<Trace> trace = record_failing_run(program, submission.target(), verdict);
    try {
        if (options.mend)
            search_for_mend(
                {runner, program, submission.target(), exam, trace ? &*trace : nullptr, options.cores},
                verdict);
    } catch (const InputError& error) {
        verdict.why_no_mend = fmt::format("The search for an edit failed: {}.", error.what());
    }
    return trace;
}

}  // namespace fillscope::judging
