// Fuzzes every board format.
#include "fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_board({data, size});
    return 0;
}
