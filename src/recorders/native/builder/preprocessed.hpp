// One source file after its compiler's preprocessor, and the edits that are made to it.
//
// The front end reads a *view*: the user's code with its macros expanded, and the system's headers as
// #include lines again, since one compiler cannot read those as another has preprocessed them.
#pragma once

#include <vector>

#include "recorders/native/shared/words.hpp"

namespace fillscope::native {

struct Place {
    std::string file;
    int line = 0;
};

struct Complaint {
    std::string text;
    Place place;
};

class Preprocessed {
public:
    /// Of `-E -dI`.
    explicit Preprocessed(std::string output);

    const std::string& view() const { return view_; }
    /// Hides from the front end what only the compiler takes.
    void blank(std::size_t begin, std::size_t end);
    Place place_of(std::size_t offset) const;
    /// The user's own, the first first.
    const std::vector<std::string>& files() const { return files_; }

    /// Offsets are the view's. Texts for one place stay in the order given.
    void replace(std::size_t begin, std::size_t end, std::string text);
    void insert(std::size_t at, std::string text) { replace(at, at, std::move(text)); }
    /// What the compiler is given.
    std::string edited() const;

    /// The first of `marks` at or after `from` that is outside literals and brackets opened since; or the
    /// end.
    std::size_t find_outer(std::size_t from, std::string_view marks) const;
    /// The bracket that closes the one at `open`.
    std::size_t closer_of(std::size_t open) const { return find_outer(open + 1, ")]}"); }

private:
    struct Line {
        std::size_t in_view, in_output;
        std::size_t file;
        int number;
    };
    struct Edit {
        std::size_t begin, end;
        std::string text;
    };

    const Line& line_at(std::size_t offset) const;
    std::size_t past_literal(std::size_t at) const;

    std::string output_, view_;
    std::vector<Line> lines_;
    std::vector<std::string> files_;
    std::vector<Edit> edits_;
};

}  // namespace fillscope::native
