// The user's own compiler.
#pragma once

#include <optional>

#include "recorders/native/builder/preprocessed.hpp"
#include "recorders/native/builder/refusal.hpp"

namespace fillscope::native {

using Words = std::vector<std::string>;

class Compiler {
public:
    /// $CXX or $CC, or else GCC or clang. Throws Refusal if there is none. Its files go in `scratch`.
    Compiler(bool is_cpp, Path scratch);

    struct Expansion {
        Preprocessed source;
        Words header_options;  ///< With which libclang finds the same system headers.
    };
    /// Nothing if it fails.
    std::optional<Expansion> preprocess(const std::string& file, Words options);
    /// Returns whether it worked.
    bool run(Words words);
    /// The first error of the last run, at the innermost place in the user's files.
    Refusal first_error(const Words& users_files) const;

private:
    std::string command_;
    Path scratch_;
    std::string messages_;
};

}  // namespace fillscope::native
