#include "ui/web.hpp"
#include "app/runner/web_host.hpp"
#include "app/words/spoken.hpp"
#include "fillscope/system/web/page.hpp"
#include "ui/platform/web_platform.hpp"
#include "ui/window.hpp"

namespace fillscope::ui {
namespace {

/// What the address asks for, and the page's own troubles.
app::Action action_of(const nlohmann::json& request) {
    const std::string text = request["text"];
    if (request["kind"] == "link") return app::OpenLink{text};
    if (request["kind"] == "file")
        return app::OpenFile{
            text, false,
            request.contains("step") ? std::optional<Step>(request["step"].get<Step>()) : std::nullopt};
    return app::Report{text};
}

void tell_page(const app::State& state) {
    const auto is_at_work = [](const app::Job& job) {
        return !job.console || !job.console->status.is_running;
    };
    const app::Spoken spoken = app::spoken_of(state);
    page::call("showState",
               {nlohmann::json{
                   {"sentence", spoken.sentence},
                   {"remarks", spoken.remarks},
                   {"notice", spoken.notice},
                   {"isBusy", app::is_moving(state) || std::ranges::any_of(state.jobs, is_at_work)},
                   {"isTyping", state.document() != nullptr && state.document()->typing && !state.dialog},
                   {"hasUnsavedEdits",
                    app::has_unkept_drafts(state) ||
                        std::ranges::any_of(state.workspaces, &app::Workspace::has_unsaved_edits)}}});
}

}  // namespace

void run_page() {
    WebPlatform platform;
    app::WebHost host;
    app::Runner runner(host);
    Window window(platform, runner);
    for (;;) {
        for (const nlohmann::json& request : page::ask("takeRequests")) runner.apply(action_of(request));
        const double now = seconds_now();
        const std::optional<double> rest = window.frame(now);
        if (!platform.has_input()) tell_page(runner.state());
        platform.wait(rest ? std::optional(now + *rest - seconds_now()) : std::nullopt);
    }
}

}  // namespace fillscope::ui
