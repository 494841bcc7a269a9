// The console takes text as UTF-16. Its code page is left alone, since the shell and other programs share it.
#pragma once

namespace fillscope::win32 {

/// Has std::cout and std::cerr show UTF-8 and colours, where they go to a console.
void prepare_console();

}  // namespace fillscope::win32
