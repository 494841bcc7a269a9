// The gallery of short programs. Their files are in gallery/.
#pragma once

#include <array>
#include <string_view>

namespace fillscope::app {

struct Example {
    std::string_view stem, title, point;
};

inline constexpr std::array<Example, 7> examples{{
    {"factorial", "Factorial", "One call waits for the next"},
    {"fibonacci", "Fibonacci", "Two calls, and much repeated"},
    {"memo", "With a memo", "Fibonacci, each worked out once"},
    {"hanoi", "Hanoi", "Move a tower, a disc at a time"},
    {"permutations", "Permutations", "Every order of a word"},
    {"queens", "N-queens", "Try a place, and take it back"},
    {"maze", "A maze", "A fill that stops at its goal"},
}};

}  // namespace fillscope::app
