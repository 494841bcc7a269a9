// What the window says of where it is.
#pragma once

#include "app/state/state.hpp"

namespace fillscope::app {

/// The line under the board.
std::string sentence_of(const State& state);
/// For a tab that shows a lesson.
std::string page_text(const State& state);
/// What the board's legend calls the game: "Start", "Playing", "Won" or "Lost".
std::string_view game_phase(const GameTally& tally);
/// For task bars and screen readers.
std::string window_title(const State& state);
std::string title_of(const Job& job);

}  // namespace fillscope::app
