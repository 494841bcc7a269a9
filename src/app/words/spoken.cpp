#include "app/words/spoken.hpp"

#include <fmt/format.h>

#include "app/words/remarks.hpp"
#include "app/words/sentences.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

std::string dialog_words(const State& state) {
    if (const auto* run = state.dialog_as<dialog::Run>())
        return "Run " + printable(run->program.filename().string()) + "? Shift+Tab and then Enter runs it.";
    if (state.dialog_as<dialog::Unsaved>() != nullptr)
        return "There are edits that are in no file. Enter saves them.";
    return "A dialog is open.";
}

}  // namespace

Spoken spoken_of(const State& state) {
    std::vector<std::string> band;
    if (page_of(state) != nullptr) {
        band.push_back(page_text(state));
    } else {
        for (const Remark& remark : remarks_of(state)) band.push_back(remark.text);
    }
    if (const Quiz* quiz = state.workspace().as<Quiz>(); quiz != nullptr && quiz->judgement)
        band.push_back(quiz->judgement->text);
    if (const Question* question = open_question(state)) {
        for (std::size_t index = 0; index < question->choices.size(); ++index)
            band.push_back(fmt::format("{}: {}.", keys_of(*question)[index], question->choices[index]));
    }
    const Viewer* viewer = visibility_of(state).future ? state.viewer() : nullptr;
    if (const auto* findings = viewer != nullptr && !state.surroundings.is_compact
                                   ? viewer->answer(study::Findings{})
                                   : nullptr) {
        for (const Finding& finding : *findings) band.push_back("Finding: " + finding.message);
    }
    if (const std::optional<LineFault> fault = line_fault_of(state))
        band.push_back(fmt::format("Line {}: {}", fault->line, fault->text));
    if (const Console* console = console_of(state)) {
        const std::string_view printed = trimmed(console->printed);
        band.push_back("The program is waiting. " + printable(printed.substr(printed.rfind('\n') + 1)));
    }
    std::string notice = state.notice ? state.notice->text : "";
    if (state.dialog) notice += " " + dialog_words(state) + " Escape closes it.";
    return {sentence_of(state), fmt::format("{}", fmt::join(band, " ")), notice};
}

}  // namespace fillscope::app
