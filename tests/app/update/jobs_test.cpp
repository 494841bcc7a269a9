// Jobs that overlap, end late, fail or are cancelled.
#include "app/driver.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

TEST_CASE("A copy of the state goes its own way, and update does no work itself") {
    Juggler app;
    app.act(Seek{40});
    const State before = app.state;
    const auto marks = [](const State& state) {
        const auto values = state.viewer()->replay.layer_with(LayerRole::Marks)->values();
        return std::vector(values.begin(), values.end());
    };
    const auto at_40 = marks(before);
    app.act(Seek{max_events});
    CHECK(marks(before) == at_40);
    CHECK(marks(app.state) != at_40);

    app.act(ToggleTheme{});
    CHECK(std::filesystem::is_empty(app.host.folder()));
    app.settle();
    CHECK(contains(app.host.read("settings.toml"), "light"));
}

TEST_CASE("A newer fill wins although the older ends last, and another tab's goes on") {
    Juggler app;
    app.act(NewGame{{5, 4}, 2});
    app.act(ShowTab{Tab::Blocks});
    app.act(PressCell{{0, 0}});
    app.act(PressCell{{1, 0}});
    CHECK(app.cancelled == 1);
    while (!app.started.empty()) app.act(app.over(app.started.size() - 1));
    CHECK(app.state.viewer()->recorded->setup->options.at == Point{1, 0});
    CHECK(app.state.workspace(Tab::Mines).viewer->replay.board_size() == Size{5, 4});
}

TEST_CASE("Continue and Play wait for a breakpoint's hits, and never run past it") {
    Juggler app;
    app.act(SetSpeed{99});
    app.act(ToggleBreakpoint{Breakpoint::at_depth(3)});
    app.act(GENERATE(Action(Continue{Way::Forward}), Action(TogglePlay{})));
    app.act(Tick{1});
    CHECK(app.state.viewer()->clock() == 0);
    app.settle();
    app.act(Tick{1});
    CHECK(app.state.viewer()->replay.position().depth == 3);
}

TEST_CASE("A study is cancelled once the view has no use for it, and stops when it is") {
    Juggler app;
    app.act(Inspect{{9, 0}});
    app.act(ShowPanel{Panel::Events});
    REQUIRE(app.started.size() == 2);
    app.act(Dismiss{});
    app.act(ShowPanel{Panel::Stack});
    CHECK(app.cancelled == 2);

    Progress progress;
    progress.cancel();
    const Viewer& viewer = *app.state.viewer();
    CHECK_THROWS_AS(Selection(viewer.trace(), {}, &progress), Cancelled);
    CHECK_THROWS_AS(explain(viewer.trace(), viewer.survey(), {9, 0}, &progress), Cancelled);
}

TEST_CASE("A slip in a handler is logged as a bug, and bad input is not") {
    State state = opening_state({});
    CHECK(update(state, NewGame{{3, 3}, 99}).empty());
    CHECK_FALSE(contains(state.notice.value().text, "bug"));

    state.workspace().setup.reset();
    const Commands commands = update(state, Restart{});
    REQUIRE(commands.size() == 1);
    CHECK(std::holds_alternative<command::LogBug>(commands[0]));
}
