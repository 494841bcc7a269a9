// Steps and events in words.
//
// A site's sentence may hold these blanks: {cell}, the event's cell; {call}, the call that it belongs to;
// {kind}, the type at which the fill started; and {back}, a sentence on where a return leads.
#pragma once

#include <string>

#include "fillscope/replay/replay.hpp"

namespace fillscope {

/// One plain sentence on what the replay's step did and why. Line numbers are those of `listing`.
std::string narrate(const Replay& replay, std::size_t listing = 0);

/// The same for the event just before `after`. The replay, at any step, lends its board.
std::string narrate_event(const Replay& replay, const Position& after, std::size_t listing = 0);

/// How a run that did not finish ended; otherwise empty.
std::string ending_sentence(const Header& header);

/// "visit(3, 4)", or with a user's own arguments, for the call or enter just after `start`.
std::string call_text(const Trace& trace, Position start);
/// A value as a sentence names it: "green", "7".
std::string value_name(const Trace& trace, LayerId layer, Value value);
/// A short line for a list: "marks(3, 4) = 1", for the event just before `after`.
std::string event_text(const Trace& trace, const Position& after);

}  // namespace fillscope
