// Rewrites subscripts, writes and allocations.
#include <fmt/core.h>

#include "recorders/native/builder/rewriter.hpp"

namespace fillscope::native {
namespace {

constexpr std::string_view indexed_containers = "vector basic_string array deque bitset map unordered_map";
constexpr std::string_view other_containers =
    "set unordered_set multiset list queue stack priority_queue pair tuple";

/// Whether the runtime can see into it.
bool is_followed(clang::Type type) {
    const std::string name = standard_name(type);
    if (type.kind == TypeKind::Record && name.empty()) return is_users(clang::declaration_of(type));
    return name.empty() || has_word(indexed_containers, name) || has_word(other_containers, name);
}

}  // namespace

std::vector<const Node*> Rewriter::operands_of(const Node& node) const {
    std::vector<const Node*> operands;
    for (const Node& child : node.children) {
        const bool is_sign = node.is(Kind::Call) && child.core().is(Kind::Name) &&
                             !is_name_byte(text(child.core())[0]) && !text(child.core()).starts_with("::");
        if (child.is_expression() && !is_sign) operands.push_back(&child);
    }
    return operands;
}

/// "[" for a subscript and "(" for the call of an object, be they built in or overloaded. Empty for no
/// operator.
std::string_view Rewriter::operator_of(const Node& node) const {
    if (!node.is(Kind::Call, Kind::Unary, Kind::Binary, Kind::CompoundAssignment, Kind::Subscript)) return {};
    const std::vector<const Node*> operands = operands_of(node);
    if (operands.empty() ||
        (node.is(Kind::Call) &&
         std::ssize(operands) == std::ranges::count_if(node.children, &Node::is_expression)))
        return {};
    const Node& first = *operands[0];
    const std::size_t end = std::max(first.end, operands.size() > 1 ? operands[1]->begin : node.end);
    const std::string_view sign =
        without_blanks(first.begin > node.begin ? text(node.begin, first.begin) : text(first.end, end));
    return sign.starts_with('(') ? "(" : sign;
}

std::string Rewriter::name_of_box(const Node& box) const {
    const Node& core = box.core();
    if (core.is(Kind::Name, Kind::Member)) {
        const std::string_view whole = text(core);
        return {std::ranges::find_if_not(whole.rbegin(), whole.rend(), is_name_byte).base(), whole.end()};
    }
    if (core.is(Kind::Call) && operator_of(core).empty() && !core.children.empty() &&
        !core.children[0].children.empty() && has_word("at front back top", callee_name(core)))
        return name_of_box(core.children[0].children[0]);
    return operands_of(core).empty() ? "" : name_of_box(*operands_of(core)[0]);
}

void Rewriter::wrap(const Node& node, const std::string& opening, const std::string& closing, unsigned use) {
    source_.insert(node.begin, opening);
    expression(node, use);
    source_.insert(node.end, closing);
}

void Rewriter::wrap_pointer(const Node& node, std::string_view hook, int number, clang::Type item,
                            bool is_item) {
    const std::string name = fmt::format("fsr_p{}", number);
    wrap(node,
         fmt::format("({}({{ {} {} = {}(", is_item ? "*" : "", is_cpp_ ? "auto" : "__auto_type", name,
                     is_item ? "&" : ""),
         fmt::format("); {0}({1}, (const void*){2}, {3}); {2}; }}))", hook, number, name,
                     types_.of(item, "(*" + name + ")")));
}

void Rewriter::index(const Node& whole, const Node& box, const Node& key, unsigned use) {
    const Node& core = box.core();
    const bool is_of_row = operator_of(core) == "[" || operator_of(core) == "*";
    // A row that is only passed on may be the end of a range.
    const bool is_passed_on = is_array(whole.type()) && (use & IsOfRow) == 0;
    // Two old idioms run on past an array, within the memory around it: `*(*grid + i)` and a last member
    // `items[1]`.
    const bool runs_on =
        is_array(core.type()) &&
        ((whole.is(Kind::Unary) && core.is(Kind::Unary) && core.children[0].core().is(Kind::Name)) ||
         (core.is(Kind::Member) && clang::size_of(core.type()) <= clang::size_of(item_of(core.type()))));
    const int number = add_site(whole.end - 1, name_of_box(box),
                                (use & ~IsOfRow) | (text(key).starts_with('-') ? CountsBack : 0U) |
                                    (is_of_row ? IsOfRow : 0U) | (is_passed_on ? MayBeEnd : 0U));
    std::string opening = fmt::format("fsr::box({}, {}", number, runs_on ? "+" : ""), middle = ")[",
                closing = "]";
    if (!is_cpp_ || is_variably_sized(core.type())) {
        const std::string name = fmt::format("fsr_b{}", number);
        const bool has_bounds = is_real_array(core) && !runs_on;
        const std::string type =
            types_.of(has_bounds ? core.type() : item_of(core.type()), "(*" + name + ")");
        opening =
            fmt::format("(*({{ {} {} = {}(", is_cpp_ ? "auto" : "__auto_type", name, has_bounds ? "&" : "");
        middle = fmt::format("); long {}_i = (", name);
        closing = fmt::format("); fsr_{0}({1}, (const void*){2}, {3}, {2}_i); {4}{2} + {2}_i; }}))",
                              has_bounds ? "item" : "pointed", number, name, type, has_bounds ? "*" : "");
    }
    source_.replace(whole.begin, box.begin, opening);
    expression(box, Reads | IsOfRow | (use & MayBeEnd));
    source_.replace(box.end, key.begin, middle);
    expression(key);
    source_.replace(key.end, whole.end, closing);
}

/// Rewrites it if it is one that the runtime follows. In `use`, IsOfRow says that it is subscripted in its
/// turn.
bool Rewriter::subscript(const Node& node, unsigned use) {
    const std::string_view sign = operator_of(node);
    std::vector<const Node*> operands = operands_of(node);
    const bool is_sum = node.is(Kind::Unary) && sign == "*" && operands[0]->core().is(Kind::Binary) &&
                        operator_of(operands[0]->core()) == "+";
    if (is_sum) operands = operands_of(operands[0]->core());
    if ((sign != "[" && !is_sum) || operands.size() != 2) return node.is(Kind::Call) && method(node, use);
    const Node& box = operands[0]->core();
    const clang::Type type = box.type();
    const bool is_built_in =
        (is_array(type) || type.kind == TypeKind::Pointer) && !box.is(Kind::StringLiteral);
    if (!is_built_in &&
        (is_sum || (!is_dependent(type) && !has_word(indexed_containers, standard_name(type)))))
        return false;
    index(node, *operands[0], *operands[1], use);
    return true;
}

bool Rewriter::names_bit_field(const Node& node) const {
    return node.is(Kind::Member) && bit_field_names_.contains(name_of_box(node));
}

/// It has no address, so its whole record is noted.
void Rewriter::written_bit_field(const Node& member) {
    const std::vector<const Node*> operands = operands_of(member);
    if (operands.empty() || operands[0]->end == member.end)
        return wrap(member, fmt::format("(fsr::place({}, *this), ", add_site(member.begin)), ")");
    const Node& record = *operands[0];
    if (!without_blanks(text(record.end, member.end)).starts_with("->"))
        return written(record, Reads | MayWrite);
    if (record.type().kind != TypeKind::Pointer) return expression(record);
    wrap_pointer(record, "fsr_place", add_site(member.begin), item_of(record.type()));
}

void Rewriter::written(const Node& node, unsigned use) {
    const Node& core = node.core();
    if (subscript(core, use)) return;
    const clang::Cursor declaration = clang::referenced_by(core.cursor);
    const clang::Type declared = clang::canonical(clang::type_of(declaration));
    // Such a variable is compared at every line.
    const bool is_plain_variable =
        core.is(Kind::Name) && (declaration.kind == Kind::Variable || declaration.kind == Kind::Parameter) &&
        (is_arithmetic(declared) || declared.kind == TypeKind::Pointer || declared.kind == TypeKind::Enum ||
         (is_array(declared) && declaration.kind == Kind::Parameter));
    if (names_bit_field(core)) return written_bit_field(core);
    if (is_plain_variable || !is_followed(core.type())) return expression(node);
    const int number = add_site(core.end - 1, core.is(Kind::Member) ? "" : name_of_box(core), use);
    if (is_cpp_ && !is_variably_sized(core.type()))
        return wrap(core, fmt::format("fsr::place({}, ", number), ")");
    wrap_pointer(core, "fsr_place", number, core.type(), true);
}

void Rewriter::allocation(const Node& node) {
    const std::vector<const Node*> operands = operands_of(node);
    if (node.is(Kind::Delete)) return operands.empty() ? void() : wrap(*operands[0], "fsr::gone(", ")");
    const bool is_placed = without_blanks(text(node).substr(text(node).find("new") + 3)).starts_with('(');
    const std::size_t open = source_.find_outer(node.begin, "[");
    const auto count = std::ranges::find_if(operands, [&](const Node* each) {
        return each->begin > open && each->end <= source_.closer_of(open);
    });
    const bool is_counted = open < node.end && count != operands.end();
    const bool is_noted = !is_placed && (is_counted || open >= node.end);
    if (is_noted) source_.insert(node.begin, fmt::format("fsr::made({}, ", is_counted ? 1 : 0));
    for (const Node* operand : operands) {
        const bool is_count = is_noted && is_counted && operand == *count;
        is_count ? wrap(*operand, "fsr_counted(", ")") : expression(*operand);
    }
    if (is_noted) source_.insert(node.end, ")");
}

void Rewriter::expression(const Node& node, unsigned use) {
    if (node.is(Kind::Sizeof, Kind::Typeid) || node.is_record()) return;
    if (node.is(Kind::Lambda)) return function(node, std::string(lambda_name_), "");
    if (node.is(Kind::New, Kind::Delete)) return allocation(node);
    if (subscript(node, use)) return;
    for (auto scope = body_.scopes.begin(); node.is(Kind::Name) && scope != body_.scopes.end(); ++scope) {
        for (const int variable : *scope) {
            if (site(variable).name == node.name)
                site(variable).first_use = std::min(site(variable).first_use, body_.line);
        }
    }

    const std::string_view sign = operator_of(node);
    if (node.is(Kind::Call) && (sign.empty() || sign == "(" || sign == ">>")) return call(node);
    if (sign == ">>" && is_dependent(node.type())) return call(node);
    const std::vector<const Node*> operands = operands_of(node);
    const bool compares = sign == "==" || sign == "!=" || sign == "<=" || sign == ">=";
    if ((sign.ends_with('=') && !compares) || sign == "++" || sign == "--") {
        written(*operands[0], sign == "=" ? Writes : Reads | Writes);
        if (operands.size() < 2 || !sign.ends_with('=')) return;
        if (operands[0]->core().is(Kind::Name, Kind::Member)) lambda_name_ = name_of_box(*operands[0]);
        expression(*operands[1]);
        return lambda_name_.clear();
    }
    if (node.is(Kind::Conditional) || sign == "&&" || sign == "||") {
        planned().set(capture::FunctionFlag::Branches);
        if (site(body_.line).kind == SiteKind::Plain) site(body_.line).kind = SiteKind::Test;
    }
    if (sign == "<<" && !is_arithmetic(node.type())) site(body_.line).traits |= Prints;
    const bool takes_address = sign == "&" && operands.size() == 1;
    for (const Node& child : node.children)
        expression(child, node.is(Kind::Implicit, Kind::Parentheses) ? use
                          : takes_address                            ? Reads | MayBeEnd
                                                                     : Reads);
}

}  // namespace fillscope::native
