#include "app/words/remarks.hpp"

#include <fmt/format.h>

#include "app/state/stage.hpp"
#include "app/words/browser.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/judging/report/sentences.hpp"
#include "fillscope/tasks/drawing.hpp"

namespace fillscope::app {
namespace {

using Tone = Remark::Tone;

constexpr std::size_t longest_remark = 600;

void add_hints(std::vector<Remark>& remarks, const Marking& marking) {
    const judging::Verdict& verdict = *marking.verdict;
    const auto add = [&](int number, const std::string& text) {
        if (marking.hints >= number)
            remarks.push_back(
                {fmt::format("Hint {}. {}", number, shortened(text, longest_remark)), Tone::Hint});
    };
    std::string on_the_board;
    for (const judging::BoardHint& hint : judging::board_hints(verdict)) on_the_board += hint.text + " ";
    add(1, std::string(trimmed(on_the_board)));
    add(2, verdict.mend
               ? judging::line_hint(*verdict.mend)
               : "No single edit that fillscope tried makes it pass, so it has no line to point at.");
    if (!verdict.mend) return;
    std::string edit = printable(verdict.mend->summary);
    for (bool opens = true; edit.find('`') != std::string::npos; opens = !opens)
        edit.replace(edit.find('`'), 1, opens ? "“" : "”");
    for (const std::string& line : verdict.mend->added) {
        const std::string code = printable(trimmed(line));
        if (edit.find(code) == std::string::npos) edit += "  ›  " + code;
    }
    add(3, edit);
}

void add_verdict(std::vector<Remark>& remarks, const State& state, const Program& program) {
    const Marking& marking = *program.marking;
    const judging::Verdict& verdict = *marking.verdict;
    const bool is_current = marking.code == program.document->code.text();
    if (verdict.result == judging::Result::Passed) {
        if (!is_current) return;
        remarks.push_back({"✓ Passed. " + judging::gist_of(verdict), Tone::Success});
        if (page_setting_task(state) != nullptr)
            remarks.back().offer = {"Back to the lesson", ShowTab{Tab::Lessons}};
        return;
    }
    const std::string line = input_as_line(*verdict.task, verdict.counterexample->trial().input);
    const std::size_t grid_end = std::min(line.find("; "), line.size());
    const std::string board =
        "[" + shortened(line.substr(0, grid_end), 60) + "]" + replaced(line.substr(grid_end), "; ", ", at ");
    remarks.push_back(
        {fmt::format("{} on the grid {}. {}", is_current ? "It fails" : "When it was judged, it failed",
                     board, shortened(judging::gist_of(verdict), longest_remark)),
         is_current ? Tone::Failure : Tone::Plain});
    if (program.has_another_hint())
        remarks.back().offer = {fmt::format("Hint {}", marking.hints + 1), NextHint{}};
    add_hints(remarks, marking);
}

void add_recording(std::vector<Remark>& remarks, const Header& header, bool is_brief) {
    const std::string doubt = printable(header.note(doubt_note)),
                      chosen = printable(header.note(chosen_note));
    for (const std::string& sentence : recording_sentences(header)) {
        if (!is_brief || sentence != chosen)
            remarks.push_back(
                {shortened(sentence, longest_remark), sentence == doubt ? Tone::Doubt : Tone::Plain});
    }
    if (header.notes.contains(result_note))
        remarks.push_back(
            {"The call returned " + printable(shortened(header.note(result_note), longest_remark)),
             Tone::Result});
}

/// The editor shows an error at its line, and the findings have a pane unless the window is compact.
void add_ending(std::vector<Remark>& remarks, const State& state) {
    const Header& header = state.viewer()->trace().header();
    if (header.is_built_in() || !visibility_of(state).future) return;
    if (header.ending == Ending::Limit || header.ending == Ending::Crashed) {
        const std::string message = replaced(header.ending_message, ", which --timeout sets", "");
        remarks.push_back({"The run did not finish: " + printable(shortened(message, longest_remark)) + ".",
                           Tone::Warning});
    }
    const std::vector<Finding>* findings = state.viewer()->answer(study::Findings{});
    if (findings == nullptr) return;
    if (state.surroundings.is_compact && !findings->empty())
        remarks.push_back({findings->front().message, Tone::Warning});
    const auto is_only_depth = [](const Finding& finding) { return finding.kind == "too-deep"; };
    if (state.surroundings.in_browser && state.program() != nullptr &&
        header.ending == Ending::StackOverflow && std::ranges::all_of(*findings, is_only_depth))
        remarks.push_back(
            {"The stack overflowed. If the recursion does end, the desktop program may have room for it.",
             Tone::Warning});
}

/// The call is code too, and its field may show only a part of it.
std::string held_text(const State& state, const Program& program) {
    std::string text =
        state.surroundings.in_browser
            ? "This code came from a link. It runs only when you press Run."
            : "This code came from a link. Read it before you press Run: it runs with your rights.";
    if (program.call().empty()) return text;
    // Or a run of blanks could push the rest out of sight.
    std::string call = printable(program.call());
    call.erase(std::unique(call.begin(), call.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
               call.end());
    const std::string shown = shortened(call, longest_remark);
    text += " Run also calls " + shown;
    if (shown != call) text += " That call goes on, and the rest of it is not shown here.";
    return text;
}

std::string_view idle_text(const State& state, const Program& program) {
    if (program.has_file() && !state.surroundings.in_browser)
        return "It is recorded again whenever you save it.";
    if (program.task) return "Run tries your code on this one board, and Judge on thousands.";
    return state.surroundings.in_browser ? "What you type is kept as a draft, in this browser."
                                         : "What you type is kept as a draft, even if you close the window.";
}

std::vector<Remark> all_remarks(const State& state) {
    const Program* program = state.workspace().as<Program>();
    std::vector<Remark> remarks;
    if (const auto reason =
            program != nullptr ? why_not_runnable(state, program->request.program) : std::nullopt)
        return {{*reason, Tone::Warning}};
    if (program != nullptr && program->is_held)
        remarks.push_back({held_text(state, *program), Tone::Warning});
    const std::filesystem::path* gone =
        program != nullptr && !state.surroundings.in_browser ? program->deleted_file() : nullptr;
    if (gone != nullptr) {
        remarks.push_back({printable(gone->string()) +
                               " has been deleted or moved. The program is recorded again when it is back.",
                           Tone::Failure});
    } else if (program != nullptr && program->document && program->document->file_has_changed) {
        remarks.push_back({"Another program has saved " + printable(program->name()) +
                               ". Your edits here are kept, and Save will not write over that.",
                           Tone::Doubt,
                           {{"Load its version", RevertCode{}}}});
    }
    if (program != nullptr && !program->failure.empty() && gone == nullptr) {
        remarks.push_back({shortened(program->failure, longest_remark), Tone::Failure});
        return remarks;
    }
    const bool is_marked = program != nullptr && program->marking;
    if (is_marked) add_verdict(remarks, state, *program);
    // The verdict has said what the call gave on its own board.
    if (state.viewer() != nullptr &&
        !(is_marked && state.viewer()->recorded == program->marking->recording.lock())) {
        add_ending(remarks, state);
        add_recording(remarks, state.viewer()->trace().header(),
                      program != nullptr && program->task && !program->has_file());
    }
    if (remarks.empty() && program != nullptr) remarks.push_back({std::string(idle_text(state, *program))});
    return remarks;
}

}  // namespace

std::vector<Remark> remarks_of(const State& state) {
    std::vector<Remark> remarks = all_remarks(state);
    if (!state.surroundings.is_compact) return remarks;
    std::erase_if(remarks, [](const Remark& remark) {
        return remark.tone == Tone::Plain || remark.tone == Tone::Doubt || remark.tone == Tone::Result;
    });
    // There are no tabs to go back by.
    if (page_setting_task(state) != nullptr && std::ranges::count(remarks, Tone::Success, &Remark::tone) == 0)
        remarks.push_back({"", Tone::Plain, {{"Back to the lesson", ShowTab{Tab::Lessons}}}});
    return remarks;
}

std::optional<LineFault> line_fault_of(const State& state) {
    const Document* document = state.document();
    if (document != nullptr && document->tried != document->code.text()) return std::nullopt;
    if (document != nullptr && !state.program()->failure.empty()) {
        const Program& program = *state.program();
        for (const std::string& file : {program.request.program.string(), program.name()}) {
            const std::string start = printable(file) + ", line ";
            const std::size_t colon = program.failure.find(": ", start.size());
            if (!program.failure.starts_with(start) || colon == std::string::npos) continue;
            if (const auto line = parse_integer(program.failure.substr(start.size(), colon - start.size())))
                return LineFault{static_cast<int>(*line), program.failure.substr(colon + 2)};
        }
        return std::nullopt;
    }
    if (state.viewer() == nullptr || !visibility_of(state).future ||
        (document != nullptr && !document->is_recorded()))
        return std::nullopt;
    const Header& header = state.viewer()->trace().header();
    const int line = header.line(header.ending_site, listing_of(state));
    const bool has_failed = header.ending == Ending::Exception || header.ending == Ending::StackOverflow;
    if (!header.has_frames || !has_failed || line == 0) return std::nullopt;
    return LineFault{line, "The run ends here: " + printable(shortened(header.ending_message, 200))};
}

}  // namespace fillscope::app
