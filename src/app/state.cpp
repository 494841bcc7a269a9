#include "app/state.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/handlers.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/gallery.hpp"
#include "fillscope/replay/narration.hpp"

namespace fillscope::app {
namespace {

float eased(double seconds, double duration) {
    const auto share = static_cast<float>(std::min(1.0, seconds / duration));
    return share * share * (3 - 2 * share);
}

std::optional<std::string> game_sentence(const State& state, const Viewer& viewer) {
    const auto tally = game_tally(viewer.replay, viewer.survey());
    if (state.tab != Tab::Mines || !tally) return std::nullopt;
    if (viewer.replay.step() == 0 && tally->opened_safe == 0)
        return "Click a cell to open it, and right-click to flag it.";
    if (viewer.playback.brisk_rate) return "Opening…";
    if (!viewer.replay.at_end() || viewer.trace().header().ending != Ending::Finished) return std::nullopt;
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
    if (recorded.trace.steps() == 0) return "No fill starts from an empty cell. Click a block.";
    if (!options.erase) return fmt::format("The stack is empty again. The group has {}.", cells);
    if (summary.count == 0)
        return fmt::format("The group has fewer than {} cells, so it stays.", options.min_group);
    return fmt::format("Erased {}. Click another block to go on.", cells);
}

}  // namespace

Score LessonRun::score() const {
    return {
        static_cast<int>(std::ranges::count_if(answers, [](const auto& answer) { return answer.second; })),
        static_cast<int>(answers.size())};
}

std::array<Colour, 3> Dawn::sky() const {
    if (target == nullptr) return sky_from;
    const float amount = eased(seconds, 1);
    return {mix(sky_from[0], Colour::hex(target->top), amount),
            mix(sky_from[1], Colour::hex(target->middle), amount),
            mix(sky_from[2], Colour::hex(target->bottom), amount)};
}

Ink Dawn::ink() const {
    if (target == nullptr) return ink_from;
    // Dark text waits a little for the sky to brighten behind it.
    const bool turns_dark = ink_on(*target).strong.g < ink_from.strong.g;
    const float amount = eased(turns_dark ? std::max(0.0, seconds - 0.3) : seconds, 0.6);
    return {mix(ink_from.strong, ink_on(*target).strong, amount),
            mix(ink_from.soft, ink_on(*target).soft, amount)};
}

State opening_state(const Settings& settings, Seed game_seed) {
    State state;
    state.settings = settings;
    state.lessons = built_in_lessons();
    state.workspace(Tab::Mines).overlays.marks = false;
    for (const Action& action : {Action(NewGame{{10, 10}, 10, game_seed}), Action(ShowExhibit{0})}) {
        update(state, action);
        settle(state);
    }
    state.notice.reset();
    state.workspace(Tab::Blocks).editor.undo.clear();
    return state;
}

const Palette& palette_of(const State& state) {
    return palette_for(state.settings.theme, state.settings.colour_safe);
}

std::size_t listing_of(const State& state) {
    if (state.viewer() == nullptr) return 0;
    if (const Viewer& viewer = *state.viewer(); viewer.trace().header().has_frames)
        return viewer.chosen_listing.value_or(viewer.trace().header().listing_of(viewer.site_in_view()));
    const std::vector<Listing>& listings = state.viewer()->trace().header().listings;
    const auto found = std::ranges::find(listings, state.settings.language, &Listing::language);
    return found == listings.end() ? 0 : static_cast<std::size_t>(found - listings.begin());
}

BoardGeometry geometry_of(const State& state) {
    const Size size = state.viewer() != nullptr ? state.viewer()->replay.board_size() : Size{1, 1};
    return {size, state.board_view, state.scale, state.workspace().camera};
}

const Job* job_in_view(const State& state) {
    if (state.job.task.started()) return &state.job;
    const bool runs_unattended =
        state.program && state.program->run.task.started() && !state.program->console;
    return runs_unattended ? &state.program->run : nullptr;
}

const Console* console_of(const State& state) {
    return state.tab == Tab::Code && state.program && state.program->console ? &*state.program->console
                                                                             : nullptr;
}

const Page* page_of(const State& state) {
    if (state.tab != Tab::Lessons || !state.lesson_run) return nullptr;
    return &state.lessons[state.lesson_run->lesson].pages[state.lesson_run->page];
}

const Question* open_question(const State& state) {
    const std::optional<Quiz>& quiz = state.workspace().quiz;
    const bool waiting = quiz && quiz->question && !quiz->judgement && state.viewer() != nullptr;
    return waiting && state.viewer()->replay.step() == quiz->question->step ? &*quiz->question : nullptr;
}

bool hides_future(const State& state) {
    const std::optional<Quiz>& quiz = state.workspace().quiz;
    return quiz && quiz->question && (!quiz->judgement || state.tab != Tab::Lessons);
}

std::string sentence_of(const State& state) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr) return "";
    if (const Question* question = open_question(state)) return question->prompt;
    if (state.workspace().editor.active)
        return "Drag to paint, and right-drag to clear. The fill records again as you edit.";
    if (auto sentence = game_sentence(state, *viewer)) return *sentence;
    if (auto sentence = viewer->replay.at_end() ? result_sentence(*viewer->recorded) : std::nullopt)
        return *sentence;
    if (viewer->replay.step() > 0 || viewer->replay.at_end())
        return narrate(viewer->replay, listing_of(state));

    const std::optional<Setup>& setup = state.workspace().setup;
    if (state.tab != Tab::Blocks || !setup) return "Press Space to play, or → to take one step.";
    if (setup->algorithm->start == Start::Drop)
        return "Press Space to play, or click a column to drop a block.";
    if (setup->algorithm->start == Start::Sweep) return "Press Space to sweep the board for every group.";
    return fmt::format("Press Space to watch the fill from {}, or click any block to start there.",
                       viewer->trace().header().name_of(setup->options.at));
}

std::string_view game_phase(const GameTally& tally) {
    if (tally.status() == GameStatus::Playing) return tally.opened_safe == 0 ? "Start" : "Playing";
    return tally.status() == GameStatus::Won ? "Won" : "Lost";
}

bool is_moving(const State& state) {
    const Viewer* viewer = state.viewer();
    return state.dawn.moving() ||
           (viewer != nullptr && (viewer->playback.playing || viewer->playback.motion < 1));
}

std::optional<double> seconds_to_next_tick(const State& state) {
    bool working = state.job.task.running() || (state.program && state.program->run.task.running());
    if (state.viewer() != nullptr)
        Viewer::for_each_task(*state.viewer(),
                              [&](const auto& task) { working = working || task.running(); });
    if (working) return 0.05;
    if (timer_runs(state)) return 1.01 - std::fmod(state.game.seconds, 1.0);
    if (state.notice && !state.notice->is_error) return std::min(state.notice->seconds_left + 0.01, 0.5);
    if (state.program) return 0.3;
    return std::nullopt;
}

}  // namespace fillscope::app
