// The page's canvas. Its input is the page's own events, which src/web/site/input.js gathers.
#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>

#include "ui/platform/platform.hpp"

namespace fillscope::ui {

class WebPlatform : public Platform {
public:
    WebPlatform();

    /// Sleeps until there is news or that many seconds have passed, but first until the page has shown the
    /// last frame.
    void wait(std::optional<double> seconds);

    void set_title(const std::string& title) override;

private:
    void take_events();
    void take(const nlohmann::json& event);
    void post_key(const std::string& name, std::string pasted);
    void start_webgl();
    void describe(Input& input) override;
    void show_frame() override;

    std::string pasted_;
    std::chrono::steady_clock::time_point last_frame_;
    bool has_drawn_ = false;
};

}  // namespace fillscope::ui
