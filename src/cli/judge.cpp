// fillscope judge: holds programs to a task's right answers.
#include "fillscope/judging/judge.hpp"

#include <ostream>

#include "cli/progress_line.hpp"
#include "cli/recording_options.hpp"
#include "cli/verdict_output.hpp"
#include "fillscope/analysis/opening.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/export/page.hpp"
#include "fillscope/judging/report/gradebook.hpp"
#include "fillscope/judging/report/pages.hpp"
#include "fillscope/judging/task_file.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/system/signals.hpp"
#include "fillscope/tasks/inputs.hpp"

namespace fillscope::cli {
namespace {

/// A folder stands for the programs in it.
std::vector<std::string> submitted_files(const Arguments& arguments, std::vector<std::string>& passed_over) {
    std::vector<std::string> files;
    for (const std::string& given : arguments.all("FILE")) {
        std::error_code failure;
        if (!std::filesystem::is_directory(given, failure)) {
            files.push_back(given);
            continue;
        }
        const auto first = std::ssize(files);
        for (const auto& entry : std::filesystem::directory_iterator(given, failure)) {
            const std::string name = entry.path().filename().string();
            if (name.starts_with('.') || name == "__pycache__") continue;
            (looks_like_program(entry.path()) ? files : passed_over).push_back(entry.path().string());
        }
        if (first == std::ssize(files))
            throw InputError(
                given, failure
                           ? failure.message()
                           : "there is no program right in this folder; name the files, as in FOLDER/*/*.py");
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

/// Opened before the judging, so that a wrong path costs no time.
std::unique_ptr<AtomicFile> output_file(const Arguments& arguments, const std::string& option) {
    return arguments.has(option) ? std::make_unique<AtomicFile>(arguments.text(option)) : nullptr;
}

std::filesystem::path report_folder(const Arguments& arguments, std::vector<std::string> pages) {
    if (!arguments.has("--report")) return {};
    std::filesystem::path folder = arguments.text("--report");
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure)
        throw InputError("--report", "cannot make the folder " + folder.string() + ": " + failure.message());
    pages.emplace_back(judging::index_page_name);
    for (const std::string& name : pages) {
        const std::filesystem::path page = folder / name;
        for (const char* option : {"--csv", "--junit"}) {
            if (arguments.has(option)) check_written_once(page, {page, arguments.text(option)});
        }
        if (std::filesystem::exists(page, failure) &&
            read_file(page, 1 << 30).find(page_signature) == std::string::npos)
            throw InputError(
                "--report",
                page.string() + " is not fillscope's, and is not written over; name another folder");
    }
    return folder;
}

int judge_submissions(const Arguments& arguments, Console& console) {
    using namespace judging;
    std::vector<std::string> passed_over;
    const JudgeRequest request{
        .files = submitted_files(arguments, passed_over),
        .task = arguments.has("--task") ? std::optional(task_named(arguments.text("--task"))) : std::nullopt,
        .reference = arguments.text("--against"),
        .function = arguments.text("--function"),
        .seed = static_cast<Seed>(arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max())
                                      .value_or(tasks::default_seed)),
        .seconds = arguments.get("--timeout", parse_seconds),
        .mend = arguments.has("--mend")};
    const std::vector<std::string> pages = page_names(request.files);
    const std::filesystem::path report = report_folder(arguments, pages);
    std::vector<std::string> commands(request.files.size());
    std::vector<Verdict> verdicts;
    {
        ProgressLine progress(console, "Judging");
        const DeferredInterrupt interrupt(progress);
        const auto csv = output_file(arguments, "--csv"), junit = output_file(arguments, "--junit");
        verdicts = judge_files(request, progress,
                               [&](std::size_t index, const Verdict& verdict, const Trace* trace) {
                                   if (!report.empty())
                                       write_file(report / pages[index], verdict_page(verdict, trace));
                                   if (trace != nullptr && !arguments.has("--json"))
                                       commands[index] = save_for_opening(*trace, verdict.wrong_step->step);
                               });
        for (const auto& [file, text_of] :
             {std::pair(csv.get(), &verdicts_as_csv), std::pair(junit.get(), &verdicts_as_junit)}) {
            if (file == nullptr) continue;
            file->write(text_of(verdicts));
            file->commit();
        }
    }
    if (!report.empty()) write_file(report / index_page_name, index_page(verdicts, pages));
    if (arguments.has("--json")) {
        print_verdicts_json(verdicts, console.out);
    } else {
        print_verdicts(verdicts, commands, console.out);
    }

    console.out.flush();
    std::ranges::sort(passed_over);
    for (const std::string& path : passed_over)
        console.err << "Left out, since it is not named as a program: " << printable(path) << '\n';
    std::vector<std::string> errors;
    for (const Verdict& verdict : verdicts) {
        if (verdict.result != Result::Error || std::ranges::count(errors, verdict.error) > 0) continue;
        errors.push_back(verdict.error);
        console.err << "fillscope: " << verdict.error << '\n';
    }
    if (!report.empty())
        console.err << "The report is " << printable((report / index_page_name).string()) << '\n';
    if (!errors.empty()) return exit_bad_input;
    return std::ranges::count(verdicts, Result::Failed, &Verdict::result) > 0 ? exit_found : exit_done;
}

}  // namespace

Command judge_command() {
    return {
        "judge",
        "Run programs, with your rights, on thousands of boards, and find the smallest that each gets wrong",
        {{"FILE", "", "Programs, or folders of them", Option::Takes::Many},
         Option::input(
             "--task", "NAME",
             "One that `fillscope tasks` lists, or a .toml file; by default, go by the functions' names"),
         Option::input("--against", "FILE", "Take the right answers from this program"),
         {"--function", "NAME", "Which function to call, if the guess is wrong"},
         {"--seed", "N", "For the random boards; default 1"},
         {"--timeout", "S",
          "The seconds that one board may take; default 2. The other limits of time grow with it"},
         Option::flag("--mend", "Look for one small edit that passes every board, and give it as hints"),
         {"--report", "DIR", "Write a page for each file there, and an index"},
         Option::output("--csv", "FILE", "Write the verdicts for a gradebook"),
         Option::output("--junit", "FILE", "Write the verdicts for a CI server"),
         Option::json()},
        judge_submissions};
}

}  // namespace fillscope::cli
