// Fuzzes the compact form of a trace. Most changes are made inside its zstd frame, which is then packed
// again, so every input and every find is a .fill file.
#include <zstd.h>

#include "fillscope/trace/trace_file.hpp"
#include "fuzz/targets.hpp"

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    constexpr std::string_view magic = fillscope::binary_trace_magic;
    if (size <= magic.size() || seed % 16 == 0) return LLVMFuzzerMutate(data, size, room);

    std::string inside(4 * room, '\0');
    const std::size_t length =
        ZSTD_decompress(inside.data(), inside.size(), data + magic.size(), size - magic.size());
    if (ZSTD_isError(length) != 0) return LLVMFuzzerMutate(data, size, room);

    // The header is most of a small trace, and the text form's fuzzer has that covered.
    const std::size_t header_end = inside.rfind("}", inside.rfind("{\"event\"", length));
    const std::size_t kept = seed % 4 == 0 || header_end >= length ? 0 : header_end + 1;
    const std::size_t changed = kept + LLVMFuzzerMutate(&inside[kept], length - kept, inside.size() - kept);

    std::string frame(room - magic.size(), '\0');
    const std::size_t packed = ZSTD_compress(frame.data(), frame.size(), inside.data(), changed, 1);
    if (ZSTD_isError(packed) != 0) return size;
    return magic.copy(data, magic.size()) + frame.copy(data + magic.size(), packed);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    fillscope::fuzz::try_trace({data, size});
    return 0;
}
