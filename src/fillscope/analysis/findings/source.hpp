// The little that findings read from a program's source, where its events alone leave two faults alike.
#pragma once

#include "fillscope/trace/trace.hpp"

namespace fillscope::findings {

/// A test on the line of `site`, or just above, that holds the row of `cell` below the board's width and its
/// column below its height. `at` is in the frame that has the cell in its variables.
SiteId crossed_bounds_test(const Trace& trace, const Position& at, SiteId site, Point cell, Size board);

/// Whether a line beside `site` assigns to something that a line above compares, as a paint bucket does with
/// its pixel.
bool paints_what_it_tests(const Header& header, SiteId site);

/// Whether a number differs between two moments at the same cell, and a line near `site` compares it, as
/// with a limit on depth.
bool has_tested_counter(const Trace& trace, const Position& one, const Position& other, SiteId site);

/// Whether JavaScript's complaint about undefined is about the value that was read at `site`.
bool fails_on_value_read(const Header& header, SiteId site);

/// What a line calls, such as "len", "self.rest.size" or "" for the result of an expression.
std::vector<std::string_view> callees_in(std::string_view code);

}  // namespace fillscope::findings
