// A link's outside: its version, and its contents compressed, checksummed and spelled in base64url.
#pragma once

#include <string>
#include <string_view>

#include "fillscope/base/error.hpp"

namespace fillscope::app {

/// In characters, from the # on. Every browser takes an address this long, and so does a command line.
constexpr std::size_t longest_link = 60'000;
constexpr std::size_t most_unpacked_bytes = 4'000'000;

/// Thrown for contents that would pass either limit. The cause names the limit.
struct TooLargeForLink : InputError {
    using InputError::InputError;
};

/// Throws TooLargeForLink if contents of that size cannot be sealed.
void check_unpacked_size(std::size_t bytes);
/// "#v1.…"
std::string seal_link(std::string_view contents);
/// The contents of the link in `text`. Throws InputError, saying which way it is unfit.
std::string unseal_link(std::string_view text);

}  // namespace fillscope::app
