#include "app/driver.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

Driver game_on_a_small_field() {
    Driver app;
    app.paste("....\n....\n*.*.\n....\n");
    return app;
}

void play(Driver& app, Point cell, Press press = Press::Primary) {
    app.click(cell, press);
    app.play_out();
}

}  // namespace

TEST_CASE("The first click is safe on the fullest field, and opens within half a second") {
    Driver app;
    for (const Point first : {Point{0, 0}, Point{4, 4}, Point{8, 3}}) {
        app.act(NewGame{{9, 9}, 72, 3});
        play(app, first);
        CHECK(app.tally().opened_mines == 0);
        CHECK(app.tally().opened_safe >= 4);
    }
    app.act(NewGame{{60, 60}, 5, 3});
    app.click({30, 30});
    CHECK(app.play_out() <= 0.5);
    CHECK(app.tally().opened_safe > 3000);
}

TEST_CASE("Too many mines get a message, and the game stays") {
    Driver app = game_on_a_small_field();
    app.act(NewGame{{9, 9}, 73, 1});
    CHECK(contains(app.error(), "at most 72"));
    CHECK(app.viewer().replay.board_size() == Size{4, 4});
}

TEST_CASE("A flag guards its cell, and a satisfied number opens its neighbours") {
    Driver app = game_on_a_small_field();
    play(app, {0, 0});
    play(app, {0, 1});
    CHECK(app.tally().opened_safe == 8);
    play(app, {0, 2}, Press::Secondary);
    play(app, {0, 2});
    CHECK(app.tally().status() == GameStatus::Playing);
    play(app, {0, 1});
    CHECK(app.tally().opened_safe == 9);
    CHECK(app.moves().size() == 3);
}

TEST_CASE("Clicks made during a reveal are played after it, in order") {
    Driver app = game_on_a_small_field();
    for (const Point cell : {Point{0, 0}, Point{1, 2}, Point{3, 2}}) app.click(cell);
    CHECK(app.moves().size() == 1);
    app.play_out();
    CHECK(app.moves() == std::vector<Move>{{Move::Kind::Open, {0, 0}},
                                           {Move::Kind::Open, {1, 2}},
                                           {Move::Kind::Open, {3, 2}}});
}

TEST_CASE("A click in the past finishes that move, drops the later ones and plays on") {
    Driver app = game_on_a_small_field();
    play(app, {0, 0});
    play(app, {2, 2});
    REQUIRE(app.tally().status() == GameStatus::Lost);
    app.act(Seek{3});
    play(app, {3, 0});
    CHECK(app.moves().size() == 2);
    play(app, {1, 2});
    CHECK(app.moves().back().at == Point{1, 2});
    CHECK(app.tally().status() == GameStatus::Playing);
    CHECK(app.tally().opened_safe == 9);
}

TEST_CASE("After a loss, one step back and a click plays on without the move that lost") {
    Driver app = game_on_a_small_field();
    play(app, {0, 0});
    play(app, {2, 2});
    play(app, {1, 2});
    REQUIRE(app.tally().status() == GameStatus::Lost);
    app.key("←");
    play(app, {1, 2});
    CHECK(app.tally().status() == GameStatus::Playing);
    CHECK(app.moves() == std::vector<Move>{{Move::Kind::Open, {0, 0}}, {Move::Kind::Open, {1, 2}}});
}

TEST_CASE("Winning stops the timer and brings the morning, and stepping back brings the night") {
    Driver app = game_on_a_small_field();
    app.act(Tick{5});
    CHECK(app.as<Game>().seconds == 0);
    for (const Point cell : {Point{0, 0}, {1, 2}, {3, 2}, {0, 3}, {1, 3}, {2, 3}}) play(app, cell);
    app.act(Tick{5});
    play(app, {3, 3});
    app.act(Tick{0.5});
    CHECK(app.state.dawn.target->name == "morning");
    CHECK(app.state.dawn.sky()[2] != Colour::hex(0xffe1b2));
    app.act(Tick{60});
    CHECK(app.state.dawn.sky()[2] == Colour::hex(0xffe1b2));
    CHECK(static_cast<int>(app.as<Game>().seconds) == 5);
    app.key("Home");
    CHECK(app.state.dawn.target->name == "black");
}

TEST_CASE("One key replays the last move slowly, and a switch makes every move slow") {
    Driver app = game_on_a_small_field();
    play(app, {0, 0});
    app.key("R");
    CHECK(app.step() == 1);
    CHECK(app.play_out() > 2);
    app.key("Home");
    app.act(ChangeSettings{{.slow_moves = true}});
    app.click({1, 0});
    CHECK(app.play_out() > 2);
}
