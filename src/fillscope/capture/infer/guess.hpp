// The guess at a program's fill: one value, checked against the log. A wrong guess costs a picture and not
// the truth, since calls, lines and variables do not depend on it.
#pragma once

#include "fillscope/capture/infer/layout.hpp"

namespace fillscope::capture {

struct Guess {
    /// The functions whose calls count. With no board, they are all the recursive ones.
    Fill fill;
    std::optional<LayerLayout> layout;
    std::string chosen;  ///< Says what was guessed.
    std::string doubt;   ///< Says why it may be wrong, or is empty.
    /// The fill outgrew its share of the log, so its later part is missing.
    bool is_cut = false;
};

/// `ran_away` says that the program was stopped or overflowed. Throws InputError, with a cause alone, if a
/// correction names nothing.
Guess guess_fill(const RawLog& log, const Corrections& corrections, bool ran_away, Stage stage);

}  // namespace fillscope::capture
