// Fuzzes links.
#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_link({data, size});
    return 0;
}
