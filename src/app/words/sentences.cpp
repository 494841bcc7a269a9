#include "app/words/sentences.hpp"

#include <fmt/core.h>

#include "app/state/stage.hpp"
#include "app/words/browser.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"

namespace fillscope::app {
namespace {

std::optional<std::string> game_sentence(const State& state, const Viewer& viewer) {
    const auto tally = game_tally(viewer.replay, viewer.survey());
    if (!state.workspace().is<Game>() || !tally) return std::nullopt;
    if (viewer.replay.step() == 0 && tally->opened_safe == 0)
        return "Click a cell to open it, and right-click to flag it.";
    if (viewer.playback.brisk_rate) return "Opening…";
    if (!viewer.replay.at_end() || viewer.trace().header().ending != Ending::Finished) return std::nullopt;
    if (viewer.trace().steps() == 0) {
        return tally->status() == GameStatus::Playing
                   ? "This game is as it was saved. Click a cell to play on."
                   : "This game is over. Press N for a new one.";
    }
    if (tally->status() == GameStatus::Won)
        return "Morning! You cleared the field. Press N for a new game, or step back through this one.";
    if (tally->status() == GameStatus::Lost)
        return "That was a mine. Press N for a new game, or step back and play on.";
    const auto move = major_phase_at(viewer.trace(), viewer.replay.step());
    if (!move) return std::nullopt;
    const std::uint32_t calls = viewer.trace().calls() - viewer.trace().at_step(move->start).calls;
    if (calls == 0) return std::nullopt;
    return fmt::format("That move took {}. Press R to replay it slowly.", counted(calls, "call"));
}

std::optional<std::string> result_sentence(const Recorded& recorded) {
    if (!recorded.summary || !recorded.setup || recorded.trace.header().ending != Ending::Finished)
        return std::nullopt;
    const FillSummary& summary = *recorded.summary;
    const FillOptions& options = recorded.setup->options;
    const std::string cells = counted(summary.count, "cell");
    if (summary.game) return fmt::format("The click opened {}.", cells);
    if (summary.chain) {
        if (summary.chain->links == 0)
            return "No group is large enough to pop. Click a column to drop a block.";
        return fmt::format("A chain of {} popped {}, and scored {}.", counted(summary.chain->links, "link"),
                           cells, with_commas(summary.chain->score));
    }
    if (summary.groups) {
        return fmt::format("The sweep found {}, and {} {}.", counted(std::ssize(*summary.groups), "group"),
                           options.erase ? "erased" : "they hold", cells);
    }
    if (recorded.trace.steps() == 0) return "That cell is empty. Click a block, or switch on Fill empty.";
    if (!options.erase) return fmt::format("The stack is empty again. The group has {}.", cells);
    if (summary.count == 0)
        return fmt::format("The group has fewer than {} cells, so it stays.", options.min_group);
    return fmt::format("Erased {}. Click another block to go on.", cells);
}

}  // namespace

std::string sentence_of(const State& state) {
    const Viewer* viewer = state.viewer();
    if (state.workspace().is<Painting>()) {
        const Program& program = *state.program();
        return program.is_held || why_not_runnable(state, program.request.program)
                   ? "Drag to paint, and right-drag to clear."
                   : "Drag to paint, and right-drag to clear. Your program runs again as you paint.";
    }
    if (viewer == nullptr) return "";
    if (shows_given_board(state) && viewer->replay.at_end() &&
        viewer->trace().header().ending == Ending::Finished)
        return "The run is over, and no fill of this board was seen.";
    if (const Question* question = open_question(state)) return question->prompt;
    if (state.workspace().is<Editing>())
        return "Drag to paint, and right-drag to clear. The fill records again as you edit.";
    if (auto sentence = game_sentence(state, *viewer)) return *sentence;
    if (auto sentence = viewer->replay.at_end() ? result_sentence(*viewer->recorded) : std::nullopt)
        return *sentence;
    if (viewer->replay.step() > 0 || viewer->replay.at_end())
        return narrate(viewer->replay, listing_of(state));

    const std::optional<Setup>& setup = state.workspace().setup;
    if (!state.workspace().is<Blocks>()) return "Press Space to play, or → to take one step.";
    if (setup->algorithm->start == Start::Drop)
        return "Press Space to play, or click a column to drop a block.";
    if (setup->algorithm->start == Start::Sweep) return "Press Space to sweep the board for every group.";
    return fmt::format("Press Space to watch the fill from {}, or click any block to start there.",
                       viewer->trace().header().name_of(setup->options.at));
}

std::string page_text(const State& state) {
    const LessonRun& run = *state.workspace().as<LessonRun>();
    if (!run.finished) return page_of(state)->text;
    const Score score = run.score(state.lessons[run.lesson]);
    return fmt::format("You have finished this lesson{}. Step about freely, or go back to any page.",
                       score.asked > 0 ? fmt::format(", with {} of {} right", score.right, score.asked) : "");
}

std::string_view game_phase(const GameTally& tally) {
    if (tally.status() == GameStatus::Playing) return tally.opened_safe == 0 ? "Start" : "Playing";
    return tally.status() == GameStatus::Won ? "Won" : "Lost";
}

std::string window_title(const State& state) {
    const Viewer* viewer = state.viewer();
    if (console_of(state) != nullptr)
        return printable(state.program()->request.program.filename().string()) + ", waiting - fillscope";
    if (const Document* document = state.document();
        document != nullptr && (document->typing || viewer == nullptr))
        return printable(state.program()->name()) + (document->typing ? ", typing" : "") + " - fillscope";
    if (viewer == nullptr) return "fillscope";
    std::string title = printable(shortened(viewer->trace().header().title, 60));
    if (state.workspace().has_unsaved_edits() ||
        (state.document() != nullptr && state.document()->is_edited()))
        title += ", unsaved";
    if (const auto tally = game_tally(viewer->replay, viewer->survey()))
        title += ", " + lowercase(game_phase(*tally));
    return title + (viewer->playback.playing ? ", running" : ", step " + std::to_string(viewer->clock())) +
           " - fillscope";
}

std::string title_of(const Job& job) {
    if (const auto* run = std::get_if<work::RunProgram>(&job.work))
        return "Running " + printable(run->request.program.filename().string());
    if (const auto* judge = std::get_if<work::Judge>(&job.work))
        return judge->seeks_mend ? "Looking for the line" : "Judging";
    if (const auto* write = std::get_if<work::Write>(&job.work))
        return "Writing " + printable(write->path.filename().string());
    if (std::holds_alternative<work::MakeBoard>(job.work)) return "Making a board";
    return job.purpose() == Purpose::Open || std::holds_alternative<work::OpenRival>(job.work) ? "Opening"
                                                                                               : "Recording";
}

}  // namespace fillscope::app
