#include "app/state/state.hpp"

#include <cmath>
#include <system_error>

#include "fillscope/base/error.hpp"

namespace fillscope::app {

Failure failure_of(const std::exception& error) {
    const bool is_foreseen = dynamic_cast<const InputError*>(&error) != nullptr ||
                             dynamic_cast<const Cancelled*>(&error) != nullptr ||
                             dynamic_cast<const std::bad_alloc*>(&error) != nullptr ||
                             dynamic_cast<const std::system_error*>(&error) != nullptr;
    return {(is_foreseen ? "" : "a bug in fillscope: ") + describe_failure(error), !is_foreseen};
}

Score LessonRun::score(const Lesson& its_lesson) const {
    return {
        static_cast<int>(std::ranges::count_if(answers, [](const auto& answer) { return answer.second; })),
        static_cast<int>(std::ranges::count_if(its_lesson.pages, &Page::is_marked))};
}

const Document* State::document() const {
    const Program* shown = workspace().as<Program>();
    return shown != nullptr && shown->document ? &*shown->document : nullptr;
}

const Job* State::job(Purpose purpose, std::optional<Tab> whose) const {
    const auto found = std::find_if(jobs.rbegin(), jobs.rend(), [&](const Job& each) {
        return each.purpose() == purpose && each.tab == whose.value_or(each.tab);
    });
    return found == jobs.rend() ? nullptr : &*found;
}

Visibility visibility_of(const State& state) {
    const Quiz* quiz = state.workspace().as<Quiz>();
    // A lesson's page has one question, and Predict has more to come.
    if (quiz == nullptr || !quiz->question || (quiz->judgement && page_of(state) != nullptr)) return {};
    const Question* open = open_question(state);
    if (open == nullptr) return {.future = false};
    const bool next_is_listed = open->ask == Ask::NextCell && state.viewer()->trace().is_loop();
    return {false, open->ask != Ask::ReturnTo, open->ask != Ask::ReturnTo && !next_is_listed};
}

const Question* open_question(const State& state) {
    const Quiz* quiz = state.workspace().as<Quiz>();
    const bool waiting = quiz != nullptr && quiz->awaits_answer();
    return waiting && state.viewer()->replay.step() == quiz->question->step ? &*quiz->question : nullptr;
}

const Page* page_of(const State& state) {
    const LessonRun* run = state.workspace().as<LessonRun>();
    return run != nullptr ? &state.lessons[run->lesson].pages[run->page] : nullptr;
}

const Palette& palette_of(const State& state) {
    return palette_for(state.settings.theme, state.settings.colour_safe);
}

std::size_t listing_of(const State& state) {
    if (state.viewer() == nullptr) return 0;
    if (const Document* document = state.document(); document != nullptr && document->typing == Field::Code)
        return 0;
    if (const Viewer& viewer = *state.viewer(); viewer.trace().header().has_frames)
        return viewer.chosen_listing.value_or(viewer.trace().header().listing_of(viewer.site_in_view()));
    const std::vector<Listing>& listings = state.viewer()->trace().header().listings;
    const std::string& linked = state.workspace().language;
    const auto found =
        std::ranges::find(listings, linked.empty() ? state.settings.language : linked, &Listing::language);
    return found == listings.end() ? 0 : static_cast<std::size_t>(found - listings.begin());
}

BoardGeometry geometry_of(const State& state) {
    const Size size = state.viewer() != nullptr ? state.viewer()->replay.board_size() : Size{1, 1};
    return {size, state.board_view, state.scale, state.workspace().camera};
}

bool is_comparing(const State& state) {
    return state.viewer() != nullptr && (state.viewer()->rival || state.workspace().rival != nullptr);
}

bool can_be_linked(const State& state) {
    return state.viewer() != nullptr || state.document() != nullptr || page_of(state) != nullptr;
}

bool is_recording(const State& state) {
    return state.job(Purpose::Record, state.tab) != nullptr ||
           state.job(Purpose::Compare, state.tab) != nullptr;
}

std::vector<const Job*> jobs_in_view(const State& state) {
    std::vector<const Job*> shown;
    for (const Job& job : state.jobs) {
        const Purpose purpose = job.purpose();
        const bool is_of_this_tab =
            (purpose == Purpose::Record || purpose == Purpose::Compare) && job.tab == state.tab;
        if (purpose == Purpose::Write ||
            (!state.closing && !job.console && (purpose == Purpose::Open || is_of_this_tab)))
            shown.push_back(&job);
    }
    return shown;
}

const Console* console_of(const State& state) {
    const Job* run = state.job(Purpose::Record, state.tab);
    return run != nullptr && run->console ? &*run->console : nullptr;
}

bool timer_runs(const State& state) {
    const Viewer* viewer = state.viewer();
    if (!state.workspace().is<Game>() || state.workspace().is<Editing>()) return false;
    const auto tally = game_tally(viewer->replay, viewer->survey());
    const bool live = viewer->replay.at_end() || viewer->playback.brisk_rate;
    return live && tally && tally->opened_safe > 0 && tally->status() == GameStatus::Playing;
}

bool has_closed(const State& state) {
    return state.closing && state.job(Purpose::Write) == nullptr && state.job(Purpose::Remember) == nullptr;
}

bool is_moving(const State& state) {
    const Viewer* viewer = state.viewer();
    return state.dawn.moving() ||
           (viewer != nullptr && (viewer->playback.playing || viewer->playback.motion < 1));
}

std::optional<double> seconds_to_next_tick(const State& state) {
    if (!state.jobs.empty()) return 0.05;
    if (state.program() != nullptr && state.program()->has_file() && !state.surroundings.in_browser)
        return 0.3;
    if (timer_runs(state)) return 1.01 - std::fmod(state.workspace().as<Game>()->seconds, 1.0);
    if (state.notice && !state.notice->is_error) return std::min(state.notice->seconds_left + 0.01, 0.5);
    return std::nullopt;
}

}  // namespace fillscope::app
