// Code that describes a type to the runtime. C++ has templates for that, and for C it is written out here.
#pragma once

#include <map>

#include "recorders/native/builder/tree.hpp"

namespace fillscope::native {

class TypeCode {
public:
    explicit TypeCode(bool is_cpp) : is_cpp_(is_cpp) {}

    /// An expression for the description of `type`, which the expression `example` has.
    std::string of(clang::Type type, const std::string& example);
    /// For C, with no example: a length that is a variable is given as 0.
    std::string named(clang::Type type);
    /// The statement that tells `sink` of a bit-field of `box`; nothing in a template, where its place is not
    /// known.
    std::string bit_field(clang::Cursor field, std::string_view sink, std::string_view box);
    /// What must come before those expressions.
    std::string definitions() const { return declared_ + defined_; }

private:
    std::string fields_function(clang::Type record, const std::string& name);

    bool is_cpp_;
    std::map<std::pair<std::string, const void*>, std::string> names_;
    std::string declared_, defined_;
};

}  // namespace fillscope::native
