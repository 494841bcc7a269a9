// What each fuzzer does with its bytes. An InputError is a right answer; any other exception is a find.
#pragma once

#include <array>
#include <string_view>

#include "fillscope/trace/trace.hpp"

namespace fillscope::fuzz {

void try_board(std::string_view bytes);
/// Either form, as the content decides.
void try_trace(std::string_view bytes);

void try_lesson(std::string_view bytes);
/// As a link's text, or as its contents if they begin with {, since no fuzzer gets past a checksum.
void try_link(std::string_view bytes);

/// As a raw log. One more byte at its end says which of these programs it is from.
constexpr std::array<const char*, 5> log_programs{"a.py", "a.js", "a.c", "a.cpp", "a.java"};
void try_log(std::string_view bytes);
void try_task(std::string_view bytes);

/// Everything that fillscope does with a trace that it has opened. `choice` picks the steps and cells.
void use_trace(const Trace& trace, std::size_t choice);

}  // namespace fillscope::fuzz
