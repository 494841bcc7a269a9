#include "ui/desktop.hpp"

#include "app/runner/desktop_host.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/system/desktop.hpp"
#include "ui/platform/desktop_platform.hpp"
#include "ui/window.hpp"

namespace fillscope::ui {
namespace {

std::optional<int> run_until_closed(const std::optional<std::filesystem::path>& file,
                                    std::optional<std::uint32_t> step, const RecordRequest& how,
                                    bool was_double_clicked) {
    const std::unique_ptr<DesktopPlatform> platform = DesktopPlatform::open({1280, 800});
    if (!platform) return std::nullopt;
    app::DesktopHost host(config_folder(), [&](const std::string& text) { platform->set_clipboard(text); });
    if (was_double_clicked) host.run_programs_in_their_folders();
    app::Runner runner(host);
    const LastWord last_word(DesktopPlatform::wake, [&] { runner.abandon(); });
    Window window(*platform, runner);
    if (file && looks_like_link(file->string()) && !host.time_saved(*file)) {
        runner.apply(app::OpenLink{file->string()});
    } else if (file) {
        runner.apply(app::OpenFile{*file, true, step, how});
    }
    while (!last_word.is_due() && !platform->is_lost()) {
        const double now = seconds_now();
        const std::optional<double> rest = window.frame(now);
        if (app::has_closed(runner.state())) break;
        platform->wait(rest ? std::optional(now + *rest - seconds_now()) : std::nullopt);
    }
    return 0;
}

}  // namespace

std::optional<int> run_window(const std::optional<std::filesystem::path>& file,
                              std::optional<std::uint32_t> step, const RecordRequest& how) {
    const auto alert = leave_own_console();
    try {
        return run_until_closed(file, step, how, alert != nullptr);
    } catch (const std::exception& failure) {
        if (alert) alert(describe_failure(failure));
        throw;
    }
}

}  // namespace fillscope::ui
