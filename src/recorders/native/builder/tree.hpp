// The user's code as libclang parses it.
#pragma once

#include <optional>
#include <vector>

#include "recorders/native/builder/libclang.hpp"
#include "recorders/native/builder/preprocessed.hpp"

namespace fillscope::native {

using clang::Kind;
using clang::TypeKind;

struct Node {
    clang::Cursor cursor{};
    std::size_t begin = 0, end = 0;  ///< In the view.
    std::string name;
    std::vector<Node> children;  ///< Only those that are written within it, in order.

    Kind kind() const { return cursor.kind; }
    bool is(auto... kinds) const { return ((kind() == kinds) || ...); }
    bool is_expression() const { return kind() >= Kind::Implicit && kind() < Kind::Attributed; }
    bool is_loop() const { return is(Kind::While, Kind::Do, Kind::For, Kind::RangeFor); }
    bool is_record() const {
        return is(Kind::Struct, Kind::Class, Kind::ClassTemplate, Kind::PartialSpecialization);
    }
    bool is_function() const {
        return is(Kind::Function, Kind::Method, Kind::Constructor, Kind::Destructor, Kind::Conversion,
                  Kind::FunctionTemplate);
    }
    /// Without typedefs.
    clang::Type type() const { return clang::canonical(clang::type_of(cursor)); }
    /// Without parentheses and implicit conversions.
    const Node& core() const;

    bool contains(const auto& test) const {
        return test(*this) ||
               std::ranges::any_of(children, [&](const Node& child) { return child.contains(test); });
    }
};

struct Tree {
    Node root;
    std::vector<Complaint> complaints;  ///< Errors in the user's code, for which parts of it may be missing.
};

/// `options` are a compiler's. The tree lasts as long as the process.
Tree parse_view(Preprocessed& source, const std::vector<std::string>& options);

bool is_users(clang::Cursor declaration);
/// libclang gives a parameter that is written as an array that type, and so also what is worked out from it.
bool is_real_array(const Node& node);

std::string spelled(clang::Type type);
bool is_array(clang::Type type);
bool is_reference(clang::Type type);
bool is_arithmetic(clang::Type type);
bool is_character(clang::Type type);
/// It is known only once a template is used.
bool is_dependent(clang::Type type);
/// It is or leads to an array whose length is a variable, so no template can take it.
bool is_variably_sized(clang::Type type);
/// Whether the program could tell that one more copy of it was made.
bool notices_copies(clang::Type type);
/// Of an array or a pointer.
clang::Type item_of(clang::Type type);
/// "vector" for a std::vector, and so on; empty for what is not of the standard library.
std::string standard_name(clang::Type type);

}  // namespace fillscope::native
