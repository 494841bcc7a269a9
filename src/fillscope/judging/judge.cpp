#include "fillscope/judging/judge.hpp"

#include <fmt/core.h>

#include <atomic>
#include <thread>

#include "fillscope/judging/choice.hpp"
#include "fillscope/judging/on_cores.hpp"
#include "fillscope/judging/submission.hpp"
#include "fillscope/system/threads.hpp"

namespace fillscope::judging {
namespace {

std::string no_task_cause(const Program& program, const std::string& wanted_function) {
    constexpr std::string_view advice = "give --task, from those that `fillscope tasks` lists";
    for (const tasks::Task& task : built_in_tasks()) {
        if (auto cause = misfit_cause(task, program, wanted_function))
            return fmt::format("{}; if it answers another task, {}", *cause, advice);
    }
    if (!wanted_function.empty())
        return fmt::format("the name and arguments of {} do not tell its task; {}", wanted_function, advice);
    return fmt::format("its functions' names do not tell its task; {}", advice);
}

/// Makes each exam once, when a file first needs it.
class Exams {
public:
    Exams(const JudgeRequest& request, Workshop& workshop) : request_(request), workshop_(workshop) {
        if (!request.task && request.reference.empty()) return;
        if (request.task && request.task->rule == nullptr && request.task->reference.empty() &&
            request.reference.empty())
            throw InputError("the task " + request.task->name +
                             " has no rule or reference for its answers; give --against");
        // In the background, so that it overlaps the start of the first interpreter.
        set_ = std::async(
            request.task && request.task->reference.empty() && request.reference.empty()
                ? on_spare_core()
                : std::launch::deferred,
            [this] {
                return exam_of(request_.task ? *request_.task
                                             : task_like(workshop_, request_.reference, request_.function));
            });
    }

    std::shared_ptr<Exam> for_program(const Program& program) {
        if (set_.valid()) return std::shared_future(set_).get();
        const tasks::Task* task = recognised_task(program, request_.function);
        if (!request_.function.empty() && !defines(program, request_.function))
            throw InputError(program.file.string(), no_function_cause({}, program, request_.function));
        if (task == nullptr)
            throw InputError(program.file.string(), no_task_cause(program, request_.function));
        const std::scoped_lock lock(mutex_);
        std::shared_ptr<Exam>& exam = recognised_[task];
        return exam ? exam : exam = exam_of(*task);
    }

private:
    std::shared_ptr<Exam> exam_of(tasks::Task task) const {
        if (!request_.reference.empty()) task.reference = request_.reference;
        task.seconds = request_.seconds.value_or(task.seconds);
        return std::make_shared<Exam>(workshop_, std::move(task), request_.seed, request_.function);
    }

    const JudgeRequest& request_;
    Workshop& workshop_;
    std::mutex mutex_;
    std::map<const tasks::Task*, std::shared_ptr<Exam>> recognised_;
    std::shared_future<std::shared_ptr<Exam>> set_;
};

std::optional<Trace> judge_file(Workshop& workshop, Exams& exams, const SubmissionOptions& options,
                                Verdict& verdict) {
    try {
        Runner runner(workshop, capture::language_of_readable(verdict.file), verdict.file);
        const Program program = read_program(runner, verdict.file);
        const std::shared_ptr<Exam> exam = exams.for_program(program);
        verdict.task = std::make_shared<tasks::Task>(exam->task());
        return judge_submission(runner, program, *exam, options, verdict);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        verdict = {verdict.file,     verdict.task,  verdict.function,
                   verdict.spelling, Result::Error, describe_failure(failure),
                   verdict.boards};
        return std::nullopt;
    }
}

}  // namespace

std::vector<Verdict> judge_files(const JudgeRequest& request, Progress& progress,
                                 const OnVerdict& on_verdict) {
    const std::size_t count = request.files.size();
    if (count == 0) return {};
    const unsigned cores =
        request.cores > 0 ? request.cores : std::max(1U, std::thread::hardware_concurrency());
    const auto workers = static_cast<unsigned>(std::min<std::size_t>(cores, count));
    const SubmissionOptions options{request.function, request.mend, cores / workers};
    const auto given_task = request.task ? std::make_shared<const tasks::Task>(*request.task) : nullptr;

    Workshop workshop(request.seed, progress);
    Exams exams(request, workshop);
    std::vector<Verdict> verdicts(count);
    std::atomic<std::size_t> next = 0, done = 0;
    on_cores(workers, [&](unsigned /*worker*/) {
        for (std::size_t index = next++; index < count; index = next++) {
            Verdict& verdict = verdicts[index] = {request.files[index], given_task};
            std::optional<Trace> trace = judge_file(workshop, exams, options, verdict);
            if (on_verdict) on_verdict(index, verdict, trace ? &*trace : nullptr);
            progress.advance(static_cast<double>(++done) / static_cast<double>(count));
        }
    });
    return verdicts;
}

}  // namespace fillscope::judging
