// The window's loop: wait, let time pass, draw, and apply what the user asked for.
#include "ui/window.hpp"

#include <chrono>

#include "fillscope/base/text.hpp"
#include "ui/file_dialog.hpp"
#include "ui/screen.hpp"

namespace fillscope::ui {
namespace {

constexpr Size first_size{1280, 800};
constexpr double shortest_frame = 1.0 / 60;

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::optional<double> sooner(std::optional<double> a, std::optional<double> b) {
    return a && b ? std::min(a, b) : a ? a : b;
}

/// Changes whenever time alone has changed what is on screen.
auto signs_of_change(const app::State& state) {
    const app::Job* job = app::job_in_view(state);
    int working = job != nullptr ? 1 : 0;
    if (state.viewer() != nullptr)
        app::Viewer::for_each_task(*state.viewer(),
                                   [&](const auto& task) { working += task.running() ? 1 : 0; });
    return std::tuple(state.viewer(), working, state.notice.has_value(), static_cast<int>(state.game.seconds),
                      state.program ? state.program->failure : "",
                      state.program ? state.program->console : std::nullopt,
                      job != nullptr ? job->seconds : 0);
}

/// Says where we are, for task bars and screen readers.
std::string title_of(const app::State& state) {
    const app::Viewer* viewer = state.viewer();
    if (app::console_of(state) != nullptr)
        return printable(state.program->request.program.filename().string()) + ", waiting - fillscope";
    if (viewer == nullptr) return "fillscope";
    std::string title = printable(shortened(viewer->trace().header().title, 60));
    if (const auto tally = game_tally(viewer->replay, viewer->survey()))
        title += ", " + lowercase(app::game_phase(*tally));
    return title + (viewer->playback.playing ? ", running" : ", step " + std::to_string(viewer->clock())) +
           " - fillscope";
}

class Window {
public:
    Window(Platform& platform, const app::LoadedSettings& loaded)
        : platform_(platform),
          screen_(platform),
          state_(app::opening_state(loaded.settings, fresh_seed())),
          saved_(loaded.settings) {
        if (!loaded.note.empty()) apply(app::Report{loaded.note});
    }

    void apply(const app::Action& action) { app::update(state_, action); }

    void run() {
        double last_tick = seconds_now();
        std::optional<double> frame_due = last_tick;
        while (!platform_.closing()) {
            const bool moving = app::is_moving(state_);
            if (moving) frame_due = sooner(frame_due, last_tick + shortest_frame);
            const auto to_frame = frame_due ? std::optional(*frame_due - seconds_now()) : std::nullopt;
            platform_.wait(
                sooner(to_frame, file_dialog_.showing() ? 0.1 : app::seconds_to_next_tick(state_)));

            const double now = seconds_now();
            const auto before = signs_of_change(state_);
            apply(app::Tick{now - std::exchange(last_tick, now)});
            const bool was_choosing = file_dialog_.showing();
            if (const auto chosen = file_dialog_.follow(state_)) apply(*chosen);
            const bool changed =
                moving || before != signs_of_change(state_) || was_choosing != file_dialog_.showing();
            if (changed || platform_.has_input() || (frame_due && now >= *frame_due)) frame_due = draw(now);
        }
    }

private:
    /// Returns when the next frame is due.
    std::optional<double> draw(double now) {
        const Screen::Drawn drawn = screen_.draw(state_, now, file_dialog_.showing());
        if (drawn.shown && !platform_.has_input()) platform_.set_title(title_of(state_));
        for (const app::Action& action : drawn.actions) apply(action);
        if (state_.copied) platform_.set_clipboard(*std::exchange(state_.copied, std::nullopt));
        if (drawn.actions.empty()) remember_settings();
        return drawn.seconds_to_next ? std::optional(now + std::max(*drawn.seconds_to_next, shortest_frame))
                                     : std::nullopt;
    }

    void remember_settings() {
        if (std::exchange(saved_, state_.settings) == state_.settings || app::settings_path().empty()) return;
        try {
            app::save_settings(saved_, app::settings_path());
        } catch (const InputError& error) {
            apply(app::Report{error.what()});
        }
    }

    Platform& platform_;
    Screen screen_;
    SystemFileDialog file_dialog_;
    app::State state_;
    app::Settings saved_;
};

}  // namespace

std::optional<int> run_window(const std::optional<std::filesystem::path>& file,
                              std::optional<std::uint32_t> step, const RecordRequest& how) {
    const std::unique_ptr<Platform> platform = Platform::open(first_size);
    if (!platform) return std::nullopt;
    Window window(*platform, app::load_settings(app::settings_path()));
    if (file) window.apply(app::OpenFile{*file, true, step, how});
    window.run();
    return 0;
}

}  // namespace fillscope::ui
