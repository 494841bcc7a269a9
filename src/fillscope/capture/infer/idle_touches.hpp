// Takes out of a sample the subscripts that say nothing of its cell, and could only fit it by chance.
#pragma once

#include "fillscope/capture/infer/sampling.hpp"

namespace fillscope::capture {

void drop_idle_touches(Sample& sample);

}  // namespace fillscope::capture
