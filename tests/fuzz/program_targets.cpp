// The targets for what comes with users' programs: their logs, and the tasks that judge them.
#include <algorithm>

#include "fillscope/capture/outcome.hpp"
#include "fillscope/capture/run/sample_call.hpp"
#include "fillscope/judging/starter.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/tasks/answers.hpp"
#include "fillscope/tasks/drawing.hpp"
#include "fillscope/tasks/inputs.hpp"
#include "fuzz/checks.hpp"
#include "fuzz/targets.hpp"

namespace fillscope::fuzz {
namespace {

void pose(const tasks::Task& task, const tasks::Input& input) {
    using namespace tasks;
    promise(is_allowed(task, input), "a task asks only what it allows");
    for (const Spelling spelling : task.spellings) arguments_json(task, input, spelling);
    input_as_line(task, input);
    if (task.rule == nullptr) return;
    const Trial trial = solved_by_rule(task, {input}).front();
    promise(agree(task, trial.expected, trial.expected), "the right answer agrees with itself");
    const Counterexample example{{trial}, {.answer = arguments_json(task, input, task.spellings.front())}};
    failure_sentence(task, example);
    panels_as_text(panels_of(task, example), "");
}

}  // namespace

void try_log(std::string_view bytes) {
    using namespace capture;
    if (bytes.empty()) return;
    const RecordRequest request{
        .program = log_programs[static_cast<unsigned char>(bytes.back()) % log_programs.size()]};
    const Language& language = *language_of(request.program);
    std::vector<Datum> words(bytes.size() / sizeof(Datum));
    std::ranges::copy(bytes.substr(0, words.size() * sizeof(Datum)), reinterpret_cast<char*>(words.data()));
    const RawLog log(std::move(words), language.name, language.is_compiled);
    const auto trace = unless_refused([&] {
        check_started(request, language, log, {});
        sample_call(log, "");
        Progress progress;
        return trace_of(request, log, {}, {}, progress);
    });
    // The traces' own fuzzers have most of this covered, and it takes far longer than the rest.
    if (const std::size_t choice = choice_from(bytes); trace && choice % 8 == 0)
        use_trace(*trace, choice >> 3);
}

void try_task(std::string_view bytes) {
    const auto no_file = [](const std::filesystem::path&) { throw InputError("no other file is opened"); };
    const auto task = unless_refused([&] { return judging::read_task(bytes, "input.toml", no_file); });
    if (!task) return;
    judging::statement_lines(*task);
    for (const char* language : {"python", "javascript", "cpp", "java"})
        unless_refused([&] { return judging::starter_code(*task, language); });

    const std::size_t choice = choice_from(bytes);
    if (choice % 8 != 0) return;  // Making the boards takes far longer than the rest.
    const std::vector<tasks::Input> inputs = tasks::inputs_for(*task, tasks::default_seed);
    promise(!inputs.empty(), "a task has a board");
    for (const std::size_t index : {std::size_t{0}, (choice >> 8) % inputs.size(), inputs.size() - 1})
        pose(*task, inputs[index]);
}

}  // namespace fillscope::fuzz
