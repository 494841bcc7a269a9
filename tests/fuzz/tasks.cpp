// Fuzzes the task file.
#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_task({data, size});
    return 0;
}
