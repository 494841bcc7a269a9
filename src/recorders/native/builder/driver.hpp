// Writes the code that calls a program's functions from outside, on arguments in JSON.
#pragma once

#include "recorders/native/builder/rewriter.hpp"

namespace fillscope::native {

/// How a function can be called, if it can.
struct Signature {
    bool is_callable = false;
    std::vector<std::string> types;  ///< Of the parameters that are given. In C, sizes are worked out.
    std::size_t least = 0;
};

Signature signature_of(const Definition& definition, bool is_cpp);

/// The statements that make one call with that many arguments, and hand over its answer.
std::string call_code(const Definition& definition, std::size_t arguments, bool is_cpp, TypeCode& types);

}  // namespace fillscope::native
