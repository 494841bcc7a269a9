// A program is started with one line of text and one block of settings, which it takes apart itself.
#pragma once

#include <string>
#include <vector>

namespace fillscope::win32 {

/// Quoted so that the C library gives back exactly these words.
std::wstring command_line_of(const std::vector<std::string>& words);
/// `settings` are NAME=value.
std::wstring our_environment_with(const std::vector<std::string>& settings);

}  // namespace fillscope::win32
