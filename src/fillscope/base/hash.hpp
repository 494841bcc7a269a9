// A hash of a text that is the same on every system, and has 64 bits where std::hash has 32.
#pragma once

#include <cstdint>
#include <string_view>

namespace fillscope {

/// FNV-1a.
constexpr std::uint64_t hash_of(std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

}  // namespace fillscope
