// What the band says of a program's recording.
#pragma once

#include "app/state/state.hpp"

namespace fillscope::app {

struct Remark {
    enum class Tone { Plain, Result, Doubt, Failure };

    std::string text;  ///< Printable.
    Tone tone = Tone::Plain;
};

/// Why the last run failed; or else the sample call, the result, the fill, any doubt and what was left out.
std::vector<Remark> remarks_of(const State& state);

}  // namespace fillscope::app
