// The words that stand for an enum's values in files, on the command line and on screen.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace fillscope {

/// One word for each value of `Enum`, in the enum's order.
template <class Enum, std::size_t count>
struct Names {
    std::array<std::string_view, count> words;

    static constexpr std::size_t size() { return count; }
    constexpr std::string_view operator[](Enum value) const { return words[static_cast<std::size_t>(value)]; }

    constexpr std::optional<Enum> find(std::string_view word) const {
        for (std::size_t index = 0; index < count; ++index) {
            if (words[index] == word) return static_cast<Enum>(index);
        }
        return std::nullopt;
    }

    /// "a, b, c", for a message that lists the choices.
    std::string listed() const {
        std::string list;
        for (const std::string_view word : words) list.append(list.empty() ? "" : ", ").append(word);
        return list;
    }
};

}  // namespace fillscope
