// What the window has to say, for a screen reader. Each part is read out when it changes.
#pragma once

#include "app/state/state.hpp"

namespace fillscope::app {

struct Spoken {
    std::string sentence;
    /// The band: a lesson's page, the choices or the verdict on an answer, or what is said of a program.
    std::string remarks;
    std::string notice;
};

Spoken spoken_of(const State& state);

}  // namespace fillscope::app
