#include "ui/window.hpp"

#include "app/words/sentences.hpp"

namespace fillscope::ui {
namespace {

constexpr double shortest_frame = 1.0 / 60;
constexpr std::chrono::milliseconds moment_for_jobs(12);

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
    return a && b ? std::min(a, b) : a ? a : b;
}

/// Changes whenever time alone has changed what is on screen.
auto signs_of_time(const app::State& state) {
    const std::vector<const app::Job*> jobs = app::jobs_in_view(state);
    return std::tuple(state.notice.has_value(),
                      static_cast<int>(state.workspace(app::Tab::Mines).as<app::Game>()->seconds),
                      jobs.empty() ? 0 : jobs.front()->seconds,
                      state.program() != nullptr && state.program()->deleted_file() != nullptr,
                      state.viewer() != nullptr ? state.viewer()->clock() : 0);
}

}  // namespace

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Screen::Drawn show(Platform& platform, Screen& screen, const app::State& state, double now) {
    if (screen.fonts.refresh()) Platform::upload_fonts();
    Screen::Drawn drawn = screen.draw(state, platform.begin_frame(), now);
    if (!screen.fonts.stale()) platform.present(drawn.backdrop);
    return drawn;
}

std::optional<double> Window::frame(double now) {
    const app::State& state = runner_.state();
    const bool was_moving = app::is_moving(state);
    const auto before = signs_of_time(state);
    const bool has_news = runner_.poll();
    runner_.apply(app::Tick{now - std::exchange(last_tick_, now).value_or(now)});
    if (has_news || was_moving || before != signs_of_time(state) || platform_.has_input() ||
        (frame_due_ && now >= *frame_due_))
        draw(now);
    if (runner_.poll(moment_for_jobs) || app::is_moving(state))
        frame_due_ = sooner(frame_due_, now + shortest_frame);
    return sooner(frame_due_ ? std::optional(*frame_due_ - now) : std::nullopt,
                  app::seconds_to_next_tick(state));
}

void Window::draw(double now) {
    const Screen::Drawn drawn = show(platform_, screen_, runner_.state(), now);
    if (!screen_.fonts.stale() && !platform_.has_input())
        platform_.set_title(app::window_title(runner_.state()));
    for (const app::Action& action : drawn.actions) runner_.apply(action);
    frame_due_ = drawn.seconds_to_next ? std::optional(now + std::max(*drawn.seconds_to_next, shortest_frame))
                                       : std::nullopt;
}

}  // namespace fillscope::ui
