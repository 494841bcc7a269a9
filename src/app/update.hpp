// The one function that changes the state. It touches no file, thread or clock: it returns commands.
#pragma once

#include "app/actions.hpp"

namespace fillscope::app {

// clang-format off
namespace command {
struct Start { Job job; };
struct Cancel { JobId id; };
// To a program that is being recorded.
struct Type { JobId id; std::string line; };
struct EndInput { JobId id; };
struct Interrupt { JobId id; };

struct Copy { std::string text; };
struct LogBug { std::string text; };
}  // namespace command
// clang-format on

using Command = std::variant<command::Start, command::Cancel, command::Type, command::EndInput,
                             command::Interrupt, command::Copy, command::LogBug>;
using Commands = std::vector<Command>;

/// The opening example on the first tab, and a new game on the second.
State opening_state(const Surroundings& surroundings);

/// An action that does not apply does nothing, and one that fails leaves a notice.
[[nodiscard]] Commands update(State& state, const Action& action);

/// Whether a draft has changes that could not be written.
bool has_unkept_drafts(const State& state);

/// The board as a file should have it. A game is as it stands at the step shown.
std::shared_ptr<const Board> board_to_save(const Workspace& workspace);

}  // namespace fillscope::app
