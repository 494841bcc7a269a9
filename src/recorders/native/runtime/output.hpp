// Puts what the program prints into the log. Its streams go to files, which are passed on after each
// statement that may print, since nothing else sees the output of every library in order.
#pragma once

#include <string_view>

namespace fillscope::native {

void divert_output();
/// Unless it `is_due`, this may wait for a later call.
void pass_output(bool is_due);
/// For good. After a crash the libraries' buffers are left alone.
void restore_output(bool may_flush);

}  // namespace fillscope::native
