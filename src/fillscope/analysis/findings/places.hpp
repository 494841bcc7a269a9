// Finds the line to point at. Each of these reads only a few events around a position.
#pragma once

#include "fillscope/analysis/findings/walk.hpp"

namespace fillscope::findings {

/// Whether the trace is of a user's program in that language.
bool is_written_in(const Header& header, std::string_view language);
/// Whether it is a recording of C, C++ or Java.
bool is_compiled_program(const Header& header);

/// Where a built-in fill has that guard, or else `otherwise`.
SiteId guard_site(const Header& header, std::string_view guard, SiteId otherwise);

/// The line that ran before the line of the event just before `after`, within the same visit, if it may be
/// the test that let the event happen. Failing that, the event's own line.
SiteId line_before(const Trace& trace, Position after);

/// The first line that runs after the call just before `after`, or else the function's own line.
SiteId first_line_of_call(const Trace& trace, Position after);

/// The depth of the call that began an open visit. This one costs the depth.
int call_depth_of(const Walk& walk, const std::deque<Visit>::const_iterator& visit);

/// A clue at the present event.
Clue clue_at(const Walk& walk, Point cell, SiteId site, std::string message = "");

/// "the top row", for the edge that one meets by going that way.
std::string_view edge_name(Ways way);

}  // namespace fillscope::findings
