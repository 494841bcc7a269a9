// Fuzzes the lesson file.
#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_lesson({data, size});
    return 0;
}
