// What the band says of a program's recording and its exercise, and what the editor says at a line.
#pragma once

#include "app/actions.hpp"

namespace fillscope::app {

struct Remark {
    enum class Tone { Plain, Result, Doubt, Warning, Failure, Success, Hint };
    struct Offer {
        std::string label;
        Action action;
    };

    std::string text;  ///< Printable.
    Tone tone = Tone::Plain;
    /// A button at its right.
    std::optional<Offer> offer;
};

/// Why the last run failed; or else the verdict with its hints, the sample call, the result, the fill, any
/// doubt and what was left out.
std::vector<Remark> remarks_of(const State& state);

struct LineFault {
    int line = 0;
    std::string text;  ///< Printable.
};

/// The syntax error, or the error that ended the run, in the listing that is shown. Nothing once the code has
/// been edited.
std::optional<LineFault> line_fault_of(const State& state);

}  // namespace fillscope::app
