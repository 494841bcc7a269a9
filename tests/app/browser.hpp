// The window as a browser's host starts it, with no threads.
#pragma once

#include "app/driver.hpp"

namespace fillscope::test {

constexpr const char* test_site = "https://example.org/fillscope/";

inline void move_to_browser(app::State& state, bool is_compact = false) {
    state.surroundings.in_browser = true;
    state.surroundings.is_compact = is_compact;
    state.surroundings.site = test_site;
}

/// What Copy link copies; empty if it copies nothing.
inline std::string copied_link(app::State state) {
    for (const app::Command& command : app::update(state, app::CopyLink{})) {
        if (const auto* copy = std::get_if<app::command::Copy>(&command)) return copy->text;
    }
    return "";
}

/// Does it and all that follows, and says how many programs that ran or judged.
inline int runs_after(Juggler& app, const app::Action& action) {
    int runs = 0;
    for (app.act(action); !app.started.empty(); app.act(app.over(0))) {
        const app::Work& work = app.started.front().work;
        if (std::holds_alternative<app::work::RunProgram>(work) ||
            std::holds_alternative<app::work::Judge>(work))
            ++runs;
    }
    return runs;
}

inline std::string notice_of(const app::State& state) {
    return state.notice ? state.notice->text : "";
}

inline std::string band_of(const app::State& state) {
    std::string text;
    for (const app::Remark& remark : app::remarks_of(state)) text += remark.text + "\n";
    return text;
}

}  // namespace fillscope::test
