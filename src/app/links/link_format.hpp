// A link as text, and back. docs/links.md describes the format.
#pragma once

#include "app/state/link.hpp"

namespace fillscope::app {

/// The fragment, with its #. Throws TooLargeForLink.
std::string write_link(const Link& link);
/// Trusts nothing in `text`, and runs nothing. Throws InputError with a sentence for the reader.
Link read_link(std::string_view text, Progress& progress);

/// Reads it and records its built-in fills, so that a link that fails has changed nothing.
FollowedLink follow_link(std::string_view text, Progress& progress);

}  // namespace fillscope::app
