// Does one job, on whichever thread calls it.
#pragma once

#include "app/actions.hpp"
#include "app/runner/host.hpp"

namespace fillscope::app {

/// It throws nothing: a failure is part of what it returns.
JobOver perform(const Job& job, Host& host, Progress& progress);

}  // namespace fillscope::app
