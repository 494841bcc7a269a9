// The whole stack of a user's program: the fill's calls, their helpers and callers, and the top level.
#pragma once

#include "fillscope/trace/values.hpp"

namespace fillscope {

struct ProgramFrame {
    InvocationId id = 0;
    SiteId site = no_site;  ///< Where it is, or waits.
    int counted_depth = 0;  ///< Its depth among the calls that count, or 0 if it is not one.
};

/// Outermost first, beginning with the top level. Empty for a trace without frames. It costs by the depth.
std::vector<ProgramFrame> program_frames(const Trace& trace, const Position& at);

/// Where in the code the innermost frame is.
SiteId running_site(const Trace& trace, Position at);

/// The invocation that the return or leave just before `after` closed.
InvocationId closed_before(const Trace& trace, const Position& after);
/// What that invocation returned, printable. Empty for None or undefined.
std::string returned_text(const Trace& trace, Values& values, const Position& after,
                          std::size_t characters = longest_value_text);

std::string_view function_name(const Trace& trace, InvocationId id);
/// "inside(r=1, c=2)", or "the top level".
std::string invocation_text(const Trace& trace, InvocationId id);

}  // namespace fillscope
