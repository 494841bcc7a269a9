// Logs how the program ends, or tells the judge.
#pragma once

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {

/// Takes over the signals of a crash, uncaught exceptions and exit.
void watch_endings();
/// Recording is over, though destructors may still run.
void finish_recording();

/// These run no more of the program.
[[noreturn]] void stop(Finish finish, const std::string& message, int site);
[[noreturn]] void stop_for_overflow();
/// Before the program does something whose effect the language leaves open.
[[noreturn]] void stop_for_fault(const std::string& message, int site);

}  // namespace fillscope::native
