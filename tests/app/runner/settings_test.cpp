#include "app/driver.hpp"
#include "app/runner/settings_file.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

TEST_CASE("Settings come back as they were saved") {
    const Scratch scratch;
    const Settings settings{Theme::Light,
                            true,
                            true,
                            true,
                            130,
                            "cpp",
                            33,
                            44,
                            22,
                            {{"A \"title\" = 日本語", {2, 3}}},
                            {"group", "a \"task\" 0badf00d"},
                            true};
    save_settings({}, settings, scratch.path("new/settings.toml"));
    CHECK(load_settings(scratch.path("new/settings.toml")).settings == settings);
}

TEST_CASE("Settings of version 1 open whole") {
    const Settings expected{Theme::Light, true, true, true, 120,
                            "javascript", 45,   55,   30,   {{"The marks", {1, 2}}}};
    const Scratch scratch;
    std::filesystem::copy_file(test_file("data/settings-v1.toml"), scratch.path("settings.toml"));
    CHECK(load_settings(scratch.path("settings.toml")).settings == expected);
}

TEST_CASE("A damaged settings file is set aside, and values that make no sense are mended") {
    const Scratch scratch;
    const LoadedSettings damaged = load_settings(scratch.write("a.toml", "theme = \"li\xff"));
    CHECK(damaged.settings == Settings{});
    CHECK(contains(damaged.note, "a.toml.damaged"));
    CHECK(scratch.read("a.toml.damaged") == "theme = \"li\xff");
    CHECK(load_settings(scratch.write("b.toml", "theme = 3\nscale_percent = 9999\nlessons = 1\n")).settings ==
          Settings{.scale_percent = 250});
}

TEST_CASE("Two windows keep each other's settings and the better score", "[threads]") {
    const Scratch scratch;
    const Driver one(scratch.folder()), other(scratch.folder());
    one.runner->apply(ChangeSettings{{.theme = Theme::Light, .lessons = {{"A", {3, 3}}, {"B", {1, 2}}}}});
    other.runner->apply(ChangeSettings{{.scale_percent = 120, .lessons = {{"A", {1, 3}}, {"C", {0, 2}}}}});
    one.runner->settle();
    other.runner->settle();
    CHECK(load_settings(scratch.path("settings.toml")).settings ==
          Settings{.theme = Theme::Light,
                   .scale_percent = 120,
                   .lessons = {{"A", {3, 3}}, {"B", {1, 2}}, {"C", {0, 2}}}});
}

TEST_CASE("What a window holds is written again after a write failed, or the file was damaged") {
    const Driver app;
    const bool is_blocked = GENERATE(true, false);
    if (is_blocked) std::filesystem::create_directory(app.host->path("settings.toml"));
    app.act(ChangeSettings{{.lessons = {{"A", {3, 3}}}}});
    CHECK(app.error().empty() != is_blocked);
    std::filesystem::remove(app.host->path("settings.toml"));
    if (!is_blocked) app.host->write("settings.toml", "a typo");
    app.key("T");
    CHECK(load_settings(app.host->path("settings.toml")).settings ==
          Settings{.theme = Theme::Light, .lessons = {{"A", {3, 3}}}});
}
