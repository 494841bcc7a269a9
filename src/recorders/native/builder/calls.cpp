// Rewrites calls of the standard library, whose own code is not recorded: containers' methods, and arguments
// through which it may write.
#include <fmt/core.h>

#include "recorders/native/builder/rewriter.hpp"

namespace fillscope::native {
namespace {

constexpr std::string_view sequences = "vector basic_string array deque list queue stack";
constexpr std::string_view keyed_containers = "set unordered_set map unordered_map";
constexpr std::string_view changing_methods =
    "clear resize assign reserve shrink_to_fit insert erase swap emplace emplace_hint try_emplace "
    "insert_or_assign extract "
    "append replace sort reverse remove remove_if unique merge splice fill set reset flip";
constexpr std::string_view only_reading =
    "printf fprintf puts fputs strlen strcmp strncmp memcmp atoi stoi free fclose fopen make_pair make_tuple "
    "to_string max min "
    "abs size ssize find find_if count count_if accumulate all_of any_of none_of max_element min_element "
    "binary_search "
    "lower_bound upper_bound write fwrite";
constexpr std::string_view always_writing = "scanf fscanf sscanf scanf_s getline swap get";
constexpr std::string_view reading_input = "scanf getchar getc fgetc gets fgets getline get";
/// Given a pointer into a row, these may go on through the rows after it.
constexpr std::string_view reaching_far =
    "memset memcpy memmove bzero fill fill_n copy copy_n iota fread read";

std::string_view use_of_method(const std::string& name) {
    if (has_word("push push_back emplace_back", name)) return "PUSH_BACK";
    if (has_word("push_front emplace_front", name)) return "PUSH_FRONT";
    if (has_word("back top", name)) return "BACK";
    return name == "pop_back"                 ? "POP_BACK"
           : name == "pop_front"              ? "POP_FRONT"
           : name == "front"                  ? "FRONT"
           : has_word(changing_methods, name) ? "CHANGE"
                                              : "";
}

/// Whether the argument of an insert is several items in braces, and not the parts of one.
bool is_list_of_items(std::string_view argument, const std::string& container, std::string_view type) {
    std::string braces(argument);
    std::erase_if(braces, [](unsigned char each) { return std::isspace(each) != 0; });
    if (has_part(container, "map")) return braces.starts_with("{{") && braces.ends_with("}}");
    const std::string_view item = type.substr(type.find('<') + 1),
                           word = item.substr(0, item.find_first_of(" <>,"));
    const bool has_parts =
        word != "std::basic_string" && !has_word("bool char short int long unsigned float double", word);
    return braces.starts_with(has_parts ? "{{" : "{");
}

bool may_print(const std::string& name) {
    return has_part(name, "print") || has_part(name, "put") || has_part(name, "write") ||
           has_word("system perror flush copy", name);
}

}  // namespace

std::string Rewriter::callee_name(const Node& call) const {
    const std::vector<const Node*> operands = operands_of(call);
    const std::string_view sign = operator_of(call);
    if (operands.empty() || (!sign.empty() && sign != "(") ||
        !operands[0]->core().is(Kind::Name, Kind::Member) ||
        !without_blanks(text(operands[0]->end, call.end)).starts_with('(') ||
        operands[0]->begin != call.begin)
        return "";
    const std::string name = name_of_box(*operands[0]);
    return name.empty() ? operands[0]->core().name : name;
}

bool Rewriter::calls_users_code(const Node& call) const {
    const std::string name = callee_name(call);
    if (name.empty()) return false;
    const clang::Cursor callee = clang::referenced_by(operands_of(call)[0]->core().cursor);
    if (callee.kind == Kind::Variable || callee.kind == Kind::Parameter || callee.kind == Kind::Field)
        return is_users(callee);
    return function_names_.contains(name) && (!Node{callee}.is_function() || is_users(callee));
}

/// Rewrites it if it is a standard container's, and one that the runtime follows.
bool Rewriter::method(const Node& node, unsigned use) {
    const std::string name = callee_name(node);
    const std::vector<const Node*> operands = operands_of(node);
    if (name.empty() || !operands[0]->core().is(Kind::Member) || operands_of(operands[0]->core()).empty())
        return false;
    const Node& box = *operands_of(operands[0]->core())[0];
    const bool is_pointed = without_blanks(text(box.end, operands[0]->end)).starts_with("->");
    const clang::Type type = is_pointed ? item_of(box.core().type()) : box.core().type();
    const std::string container =
        is_pointed && box.core().type().kind != TypeKind::Pointer ? "" : standard_name(type);
    const bool is_unknown = !is_pointed && is_dependent(type),
               is_keyed = has_word(keyed_containers, container);
    const bool is_heap = container == "priority_queue",
               is_adapter = container == "queue" || container == "stack";
    if (!is_unknown && !is_keyed && !is_heap && !has_word(sequences, container) &&
        !has_word("multiset bitset", container))
        return false;

    const std::string_view argument = operands.size() == 2 ? text(*operands[1]) : "";
    const bool lists_items = name == "insert" && is_list_of_items(argument, container, spelled(type));
    const bool is_proxied =
        (name == "at" && !is_unknown) || (is_heap && has_word("push emplace pop", name)) ||
        (is_keyed && (name == "emplace" || (!argument.empty() && !lists_items &&
                                            has_word("count find contains insert erase", name))));
    const bool takes_first =
        name == "erase" && container == "vector" && argument == std::string(text(box)) + ".begin()";
    const bool lends = lends_iterators_ && !is_keyed && has_word("begin rbegin data", name);
    const std::string_view how = takes_first                       ? "POP_FRONT"
                                 : lends                           ? "CHANGE"
                                 : name == "emplace" && is_adapter ? "PUSH_BACK"
                                                                   : use_of_method(name);
    if (!is_proxied && how.empty() && name != "pop") return false;

    const bool gives_item = name == "at" || how == "FRONT" || how == "BACK";
    const unsigned traits = (gives_item ? use & ~(IsOfRow | MayBeEnd) : 0) | (name == "at" ? Throws : 0U);
    const int number = add_site(operands[0]->end - 1, name_of_box(box), traits);
    const std::string opening = is_proxied      ? fmt::format("fsr::box({}, ", number)
                                : name == "pop" ? fmt::format("fsr::pop({}, ", number)
                                                : fmt::format("fsr::use({}, FSR_{}, ", number, how);
    const bool lent = std::exchange(lends_iterators_, false);
    wrap(box, opening + (is_pointed ? "*(" : ""), is_pointed ? "))" : ")", Reads | IsOfRow);
    if (const std::size_t arrow = source_.view().find("->", box.end); is_pointed)
        source_.replace(arrow, arrow + 2, ".");
    for (const Node* operand : std::span(operands).subspan(1))
        name == "swap" ? written(*operand, Reads | MayWrite) : expression(*operand);
    lends_iterators_ = lent;
    return true;
}

void Rewriter::library_argument(const Node& argument, const Node& call, const std::string& name) {
    const Node& core = argument.core();
    const clang::Type type = core.type();
    const bool is_far = has_word(reaching_far, name);
    const unsigned use = (name == ">>" && !is_dependent(call.type())) || has_word(always_writing, name)
                             ? Writes
                             : Reads | MayWrite;
    const bool is_address = core.is(Kind::Unary) && operator_of(core) == "&";
    const bool is_lvalue = core.is(Kind::Name, Kind::Member) || operator_of(core) == "[" ||
                           (operator_of(core) == "*" && operands_of(core).size() == 1) ||
                           (core.is(Kind::Call) && has_word("at front back", callee_name(core)));
    if (is_real_array(core)) return written(argument, Reads | MayWrite | MayBeEnd);
    // One that is made on the spot has its container noted instead.
    if (has_part(spelled(type), "__normal_iterator<") && type.kind == TypeKind::Record &&
        !has_part(text(argument), "("))
        return wrap(argument, fmt::format("fsr::lend({}, ", add_site(core.end - 1, "", ReachesFar)), ")");
    if (is_array(type) || type.kind == TypeKind::Pointer) {
        const clang::Type item = item_of(type);
        const bool is_one_item = is_address && !is_far &&
                                 (use == Writes || operator_of(operands_of(core)[0]->core()) != "[") &&
                                 (!is_character(item) || has_part(text(call), "%c"));
        if (is_one_item) return written(*operands_of(core)[0], use | MayBeEnd);
        if (core.is(Kind::StringLiteral) || clang::is_const(item) != 0 ||
            (item.kind == TypeKind::Record && !is_users(clang::declaration_of(item))) ||
            (item.kind > TypeKind::Enum && !is_array(item)))
            return expression(argument);
        const int number = add_site(core.end - 1, name_of_box(core), is_far ? ReachesFar : 0U);
        if (is_cpp_ && !is_variably_sized(type))
            return wrap(core, fmt::format("fsr::lend({}, ", number), ")");
        return wrap_pointer(core, "fsr_lend", number, item);
    }
    // What is passed by value or as const has an implicit conversion around it.
    const bool is_variable = !core.is(Kind::Name) || !Node{clang::referenced_by(core.cursor)}.is_function();
    const bool is_lent = is_cpp_ && is_lvalue && is_variable && !argument.is(Kind::Implicit) &&
                         clang::is_const(type) == 0 && (type.kind <= TypeKind::Enum || is_dependent(type));
    is_lent ? written(argument, use) : expression(argument);
}

void Rewriter::call(const Node& node) {
    const std::vector<const Node*> operands = operands_of(node);
    const std::string name = operator_of(node) == ">>" ? ">>" : callee_name(node);
    // What this statement has printed so far may be a prompt.
    const bool follows_prompt =
        site(body_.line).has(Prints) && (name == ">>" || has_word(reading_input, name));
    if (follows_prompt) source_.insert(node.begin, "(fsr_prompt(), ");
    const bool is_own =
        calls_users_code(node) || (name == ">>" && Node{clang::referenced_by(node.cursor)}.is_function() &&
                                   is_users(clang::referenced_by(node.cursor)));
    if (is_own) body_.calls.insert(name);
    if (!is_own && may_print(name)) site(body_.line).traits |= Prints;
    const bool allocates =
        !is_own && has_word("malloc calloc realloc free strdup", name) && operands[0]->core().is(Kind::Name);
    const bool is_method =
        !name.empty() && operands[0]->core().is(Kind::Member) && !has_word("get getline read", name);
    const bool may_write = (!is_own || variadic_names_.contains(name)) && !name.empty() && !allocates &&
                           !is_method && !has_word(only_reading, name);
    const bool lent = std::exchange(lends_iterators_, may_write);
    // Only a lambda that is wrapped, as for recursion, takes the variable's name.
    if (!name.empty() && !is_own) lambda_name_.clear();
    for (const Node* operand : operands) {
        if (operand != operands[0] && may_write) {
            library_argument(*operand, node, name);
        } else if (operand == operands[0] && allocates) {
            source_.replace(operand->begin, operand->end, "fsr_" + name);
        } else {
            expression(*operand);
        }
    }
    if (follows_prompt) source_.insert(node.end, ")");
    lends_iterators_ = lent;
}

}  // namespace fillscope::native
