// Puts calls of the hooks into one source file, on the lines where they belong, and adds its sites to the
// plan.
#pragma once

#include <set>

#include "recorders/native/builder/type_code.hpp"
#include "recorders/native/shared/plan.hpp"

namespace fillscope::native {

/// A function that has a name.
struct Definition {
    int function = 0;
    const Node* node = nullptr;
    std::string owner;  ///< Its namespaces and class, each followed by "::".
    bool needs_object = false, is_reachable = false;
    std::set<std::string> calls;
};

/// What all the files of a program add to.
struct Survey {
    Plan plan;
    std::vector<std::string> paths;  ///< Of the plan's files.
    std::vector<Definition> definitions;
    /// By the names that the linker knows; the first also has the names in the source.
    std::map<std::string, std::string> declared;
    std::set<std::string> defined;

    /// A constexpr lambda may be a fill, but once rewritten the compiler can no longer run it.
    bool records_constants = true;

    int file_number(const std::string& path);
};

class Rewriter {
public:
    Rewriter(Preprocessed& source, const Node& root, bool is_cpp, Survey& survey);

    /// Statements that declare the file's globals, for its end.
    const std::string& global_declarations() const { return globals_; }
    TypeCode& types() { return types_; }

private:
    struct Loop {
        int first_line = 0, last_line = 0;
        int payer = 0, fill_payer = 0;
    };
    /// The function whose body is being rewritten.
    struct Body {
        int function = 0;
        const Node* node = nullptr;
        std::string result_type;  ///< As code, if that is known.
        bool converts_result = false;
        bool keeps_category = false;  ///< Its result type is a decltype, which any wrapping would change.
        Loop loop;
        int line = 0;  ///< The site of the present statement.
        std::vector<std::vector<int>> scopes;
        std::set<std::string> calls;
    };

    // declarations.cpp
    void declarations(const Node& parent, const std::string& owner, const Node* record);
    void record(const Node& node, const std::string& owner);
    void global(const Node& node, const std::string& owner);
    /// Outside a function's body, only lambdas and allocations are rewritten.
    void initial_value(const Node& node, const std::string& name);
    void constant_value(const Node& value, const std::string& name);
    int add_site(std::size_t at, std::string name = {}, unsigned traits = 0);
    std::string declaration(const Node& variable, unsigned traits = 0);

    // functions.cpp
    void function(const Node& node, const std::string& name, const std::string& owner);
    void describe_result(const Node& node, const Node& block);
    std::string parameters(const Node& node, bool is_bound);

    // statements.cpp
    void statement(const Node& node);
    void nested(const Node& node, const std::string& opening = {});
    void block(const Node& node);
    int line(const Node& node, std::size_t at);
    std::string variables(const Node& node);
    void branch(const Node& node);
    void loop(const Node& node);
    void counted_loop(const Node& node, int site, std::size_t open, std::size_t close);
    void range_loop(const Node& node, int site);
    void result(const Node& node);
    void close_scope();
    std::size_t end_of(const Node& statement) const;
    bool could_be_fill(const Node& loop) const;

    // expressions.cpp
    void expression(const Node& node, unsigned use = Reads);
    void written(const Node& node, unsigned use);
    bool names_bit_field(const Node& node) const;
    void written_bit_field(const Node& member);
    bool subscript(const Node& node, unsigned use);
    void index(const Node& whole, const Node& box, const Node& key, unsigned use);
    void allocation(const Node& node);
    void wrap(const Node& node, const std::string& opening, const std::string& closing, unsigned use = Reads);
    /// Hands a pointer to a hook on its way, where no template can. With `is_item`, `node` is what it points
    /// at.
    void wrap_pointer(const Node& node, std::string_view hook, int site, clang::Type item,
                      bool is_item = false);
    std::string_view operator_of(const Node& node) const;
    std::vector<const Node*> operands_of(const Node& node) const;
    std::string name_of_box(const Node& box) const;

    // calls.cpp
    void call(const Node& node);
    bool method(const Node& node, unsigned use);
    void library_argument(const Node& argument, const Node& call, const std::string& name);
    bool calls_users_code(const Node& call) const;
    std::string callee_name(const Node& call) const;

    std::string_view text(std::size_t begin, std::size_t end) const {
        return std::string_view(source_.view()).substr(begin, end - begin);
    }
    std::string_view text(const Node& node) const { return text(node.begin, node.end); }
    PlannedSite& site(int number) { return survey_.plan.sites[static_cast<std::size_t>(number)]; }
    PlannedFunction& planned() { return survey_.plan.functions[static_cast<std::size_t>(body_.function)]; }

    Preprocessed& source_;
    bool is_cpp_;
    Survey& survey_;
    TypeCode types_;
    Body body_;
    std::set<std::string> function_names_, global_names_, bit_field_names_;
    std::set<std::string> variadic_names_;  // What they do to their arguments is not seen, as with a library.
    std::set<std::size_t> done_;  // The ends of functions and records, which libclang may give twice.
    std::string globals_;
    std::string lambda_name_;
    bool lends_iterators_ = false;
};

}  // namespace fillscope::native
