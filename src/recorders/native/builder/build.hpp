// Reads a program and the other files of its folder that it needs, and builds the recording copy.
#pragma once

#include <deque>

#include "recorders/native/builder/compiler.hpp"
#include "recorders/native/builder/driver.hpp"

namespace fillscope::native {

/// A hasty build takes bits/stdc++.h for the common headers, reads only the templates that are used, and
/// links only the libraries that are named. That halves the time. It gives up at the first trouble, with no
/// true cause.
enum class Pace { Hasty, Careful };

/// Every step throws Refusal.
class Build {
public:
    /// `text`, if there is any, takes the place of the file's own. `kit` holds the hooks and the runtime.
    Build(const Path& program, const std::string& text, Path kit, const Path& scratch, Pace pace);

    const Plan& plan() const { return survey_.plan; }
    bool is_cpp() const { return is_cpp_; }
    bool has_main() const;
    /// Those of the program's own file and its headers.
    std::span<const Definition> definitions() const {
        return std::span(survey_.definitions).first(own_definitions_);
    }

    /// Makes the function callable with that many arguments, and returns the number of that entry.
    int add_entry(const Definition& definition, std::size_t arguments);
    /// Returns the executable's path.
    std::string link();

private:
    struct Dialect {
        std::string standard;
        bool implies_headers = false;
    };
    struct Unit {
        std::string file;
        Preprocessed source;
        Tree tree;
        std::optional<Rewriter> rewriter;
    };

    Words options_for(const Dialect& dialect) const;
    std::optional<Unit> read(const std::string& file, const Dialect& dialect);
    void read_program(const std::string& file);
    void add_unit(Unit unit);
    void add_siblings();
    std::string text_of(Unit& unit) const;
    /// Gives the compiler's own error if the program does not build plainly either.
    [[noreturn]] void refuse(const Words& files, const std::string& our_trouble);

    Path program_, kit_, scratch_;
    bool is_cpp_, is_hasty_;
    Compiler compiler_;
    Dialect dialect_;
    Survey survey_;
    std::deque<Unit> units_;
    std::size_t own_definitions_ = 0;
    std::string entries_;
};

}  // namespace fillscope::native
