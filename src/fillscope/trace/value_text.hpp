// A program's value as its own language prints it.
#pragma once

#include <functional>

#include "fillscope/trace/object_state.hpp"

namespace fillscope {

/// Characters. A longer text ends in "…", as does an object whose further contents are unknown.
constexpr std::size_t longest_value_text = 200;

enum class Notation { Python, JavaScript, Java, C };

/// For a listing's language.
inline Notation notation_of(std::string_view language) {
    return language == "python"                   ? Notation::Python
           : language == "java"                   ? Notation::Java
           : language == "c" || language == "cpp" ? Notation::C
                                                  : Notation::JavaScript;
}

/// In a compiled language a character is a word with its quotes, like 'a' or '\n'. This gives the character
/// itself, or nothing for any other text.
std::string character_in(const DatumText& text);

struct ValueSource {
    Notation notation = Notation::Python;
    const std::vector<DatumText>& texts;
    /// What it returns must stay valid while one value is printed.
    std::function<const ObjectState&(ObjectId)> object;
};

std::string value_text(Datum value, const ValueSource& source, std::size_t characters = longest_value_text);

}  // namespace fillscope
