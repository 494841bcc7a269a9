// What the fuzzers' targets share.
#pragma once

#include <optional>
#include <string_view>

#include "fillscope/base/error.hpp"

namespace fillscope::fuzz {

inline void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

template <class Open>
auto unless_refused(const Open& open) -> std::optional<decltype(open())> {
    try {
        return open();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

inline std::size_t choice_from(std::string_view bytes) {
    return std::hash<std::string_view>()(bytes);
}

}  // namespace fillscope::fuzz
