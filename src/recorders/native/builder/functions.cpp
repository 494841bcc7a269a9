// Rewrites a function's heading and end, and describes it for the plan.
#include <fmt/core.h>

#include "recorders/native/builder/rewriter.hpp"

namespace fillscope::native {
namespace {

using capture::FunctionFlag;

/// A return address and a frame pointer.
constexpr long frame_overhead = 16;

const Node* block_of(const Node& function) {
    return !function.children.empty() && function.children.back().is(Kind::Block) ? &function.children.back()
                                                                                  : nullptr;
}

long bytes_of(const Node& variable) {
    const clang::Type type = variable.type();
    const bool is_parameter = variable.is(Kind::Parameter);
    if (is_dependent(type) || clang::storage_of(variable.cursor) >= clang::extern_storage) return 0;
    if (is_reference(type) || (is_parameter && is_array(type))) return sizeof(void*);
    return is_variably_sized(type) ? 0 : static_cast<long>(std::max(0LL, clang::size_of(type)));
}

/// Inner blocks may share their room, so only the outermost counts.
long least_stack_bytes(const Node& function, const Node& block) {
    long bytes = 0;
    for (const Node& child : function.children) bytes += child.is(Kind::Parameter) ? bytes_of(child) : 0;
    for (const Node& statement : block.children) {
        for (const Node& child : statement.children)
            bytes += statement.is(Kind::Declarations) && child.is(Kind::Variable) ? bytes_of(child) : 0;
    }
    return frame_overhead + (bytes + frame_overhead - 1) / frame_overhead * frame_overhead;
}

/// These run inside the library's containers, must stay fit for the compiler to run, or only pass a call on.
bool is_left_alone(const std::string& name, std::string_view heading) {
    return (name == "operator()" && has_part(heading, "...")) || has_word(heading, "constexpr") ||
           has_word(heading, "consteval") || name.starts_with("operator new") ||
           name.starts_with("operator delete") ||
           std::set<std::string>{"operator<", "operator>", "operator==", "operator!=", "operator<=>"}
               .contains(name);
}

}  // namespace

std::string Rewriter::parameters(const Node& node, bool is_bound) {
    std::string code;
    if (is_bound) {
        planned().parameters.emplace_back("this", "");
        body_.scopes.back().push_back(add_site(node.begin, "this", IsParameter | IsAlias));
        code += fmt::format("fsr::declare({}, *this); ", body_.scopes.back().back());
    }
    for (const Node& parameter : node.children) {
        if (!parameter.is(Kind::Parameter) || parameter.name.empty() || has_part(text(parameter), "..."))
            continue;
        // A lambda is handed itself, in order to recurse.
        const bool is_itself = node.is(Kind::Lambda) && has_word(text(parameter), "auto") &&
                               node.contains([&](const Node& each) {
                                   return each.is(Kind::Call) && callee_name(each) == parameter.name;
                               });
        if (is_itself) {
            planned().set(FunctionFlag::NamesItself);
            continue;
        }
        planned().parameters.emplace_back(parameter.name, spelled(parameter.type()));
        code += declaration(parameter, IsParameter) + "; ";
    }
    return code;
}

void Rewriter::describe_result(const Node& node, const Node& block) {
    body_.keeps_category = has_word(text(node.begin, block.begin), "decltype");
    if (body_.keeps_category && is_cpp_) return;
    if (node.is(Kind::Lambda)) {
        const std::string_view heading = text(node.begin, block.begin);
        const std::size_t arrow = heading.rfind("->");
        if (arrow == std::string_view::npos || arrow < heading.rfind(')')) return;
        const std::string_view type = without_blanks(heading.substr(arrow + 2));
        if (!has_word(type, "auto") && !type.ends_with('&')) body_.result_type = type;
        body_.converts_result =
            !body_.result_type.empty() &&
            (type.ends_with('*') || has_word("bool char int long double", type.substr(type.rfind(' ') + 1)));
        return;
    }
    const clang::Type type = clang::result_type_of(node.cursor), plain = clang::canonical(type);
    if (is_reference(plain) || plain.kind == TypeKind::Auto) return;
    body_.result_type = spelled(is_arithmetic(plain) || plain.kind == TypeKind::Void ? plain : type);
    body_.converts_result = !is_cpp_ || is_arithmetic(plain) || plain.kind == TypeKind::Pointer;
}

void Rewriter::function(const Node& node, const std::string& name, const std::string& owner) {
    const Node* block = block_of(node);
    const bool is_lambda = node.is(Kind::Lambda);
    if (block == nullptr || source_.view()[block->begin] != '{' || !done_.insert(node.end).second) return;
    if (!is_lambda && is_left_alone(name, text(node.begin, block->begin))) return;
    const clang::Cursor parent = clang::parent_of(node.cursor);
    const bool is_member = !is_lambda && (Node{parent}.is_record() || parent.kind == Kind::Union);
    const bool is_bound = is_member && clang::is_static(node.cursor) == 0;
    const Place place = source_.place_of(node.begin);
    const int number = static_cast<int>(survey_.plan.functions.size());
    survey_.plan.functions.push_back(
        {.name = name.empty() ? "lambda"
                              : name.substr(0, node.is(Kind::Constructor) ? name.find('<') : name.size()),
         .class_name = is_member ? clang::text_of(clang::spelling_of(parent)) : "",
         .file = survey_.file_number(place.file),
         .first_line = place.line,
         .last_line = source_.place_of(node.end - 1).line,
         .stack_bytes = least_stack_bytes(node, *block)});
    for (const Node& initializer : node.children) {
        if (node.is(Kind::Constructor) && initializer.is_expression()) initial_value(initializer, "");
    }
    Body outer = std::exchange(body_, {.function = number, .node = &node, .scopes = {{}}});
    const bool lent = std::exchange(lends_iterators_, false);
    lambda_name_.clear();
    body_.line = planned().site = add_site(node.begin);
    describe_result(node, *block);
    source_.insert(
        block->begin + 1,
        fmt::format(" int fsr_frame __attribute__((cleanup(fsr_leave))) = fsr_enter({}); {}fsr_begin(); ",
                    number, parameters(node, is_bound)));
    for (const Node& child : block->children) statement(child);
    const int end = add_site(block->end - 1);
    const clang::Type result = clang::canonical(clang::result_type_of(node.cursor));
    source_.insert(block->end - 1, node.is(Kind::Function) && name == "main" && is_arithmetic(result)
                                       ? fmt::format(" int fsr_r = 0; fsr_result({}, &fsr_r, {}, 1); ", end,
                                                     types_.of(result, "fsr_r"))
                                       : fmt::format(" fsr_result({}, 0, 0, 0); ", end));
    close_scope();

    if (is_bound) planned().set(FunctionFlag::Bound);
    if (name.empty()) planned().set(FunctionFlag::Anonymous);
    if (body_.calls.contains(name)) planned().set(FunctionFlag::NamesItself);
    if (is_lambda || outer.node != nullptr) {
        planned().set(FunctionFlag::Nested);
        outer.calls.merge(body_.calls);
        if (is_lambda) outer.calls.erase(name);
    } else {
        const bool is_public =
            !is_member || clang::access_of(clang::first_declaration_of(node.cursor)) == clang::public_access;
        const bool is_outside_class = is_member && !owner.ends_with(planned().class_name + "::");
        survey_.definitions.push_back(
            {number, &node, is_outside_class ? spelled(clang::type_of(parent)) + "::" : owner, is_bound,
             is_public && node.is(Kind::Function, Kind::Method) &&
                 (!is_member || parent.kind <= Kind::Class) && std::ranges::all_of(name, is_name_byte) &&
                 name != "main",
             std::move(body_.calls)});
    }
    body_ = std::move(outer);
    lends_iterators_ = lent;
}

}  // namespace fillscope::native
