#include "recorders/native/builder/driver.hpp"

#include <fmt/format.h>

namespace fillscope::native {
namespace {

std::vector<const Node*> parameters_of(const Definition& definition) {
    std::vector<const Node*> parameters;
    for (const Node& child : definition.node->children) {
        if (child.is(Kind::Parameter)) parameters.push_back(&child);
    }
    return parameters;
}

bool is_indirect(clang::Type type) {
    return is_array(type) || type.kind == TypeKind::Pointer;
}

/// Whether JSON can give it a value.
bool is_readable(clang::Type type) {
    if (is_indirect(type) || is_reference(type)) return is_readable(item_of(type));
    std::string words = spelled(type);
    std::ranges::replace_if(words, std::not_fn(is_name_byte), ' ');
    std::istringstream stream(words);
    return std::all_of(std::istream_iterator<std::string>(stream), {}, [](const std::string& word) {
        return std::isdigit(static_cast<unsigned char>(word[0])) != 0 ||
               has_word(
                   "std vector deque array pair basic_string string const signed unsigned bool _Bool char "
                   "short int long float double",
                   word);
    });
}

/// LeetCode's C functions take an array's sizes after it, and give their answer's through pointers. This is
/// what to pass for such a parameter, or else nothing. `array` is the last array among the arguments.
std::string size_argument(std::span<const Node* const> parameters, std::size_t index, int array) {
    const Node& parameter = *parameters[index];
    // Whatever they are called, these two follow a grid.
    const auto has_sizes_at = [&](std::size_t first) {
        return first >= 1 && first + 1 < parameters.size() &&
               spelled(parameters[first - 1]->type()).ends_with("**") &&
               spelled(parameters[first]->type()) == "int" &&
               spelled(parameters[first + 1]->type()) == "int *";
    };
    std::string name =
        has_sizes_at(index) || (index > 0 && has_sizes_at(index - 1)) ? "size" : parameter.name;
    std::ranges::transform(name, name.begin(),
                           [](unsigned char each) { return static_cast<char>(std::tolower(each)); });
    if (array < 0 || (!name.ends_with("size") && !name.ends_with("sizes"))) return "";
    const bool is_pointer = is_indirect(parameter.type());
    if (name.starts_with("return") && is_pointer)
        return is_indirect(item_of(parameter.type())) ? "fsr_answer_lengths()" : "fsr_answer_length()";
    if (is_pointer || has_part(name, "colsize"))
        return fmt::format("{}fsr_row_lengths(fsr_argument({}))", is_pointer ? "" : "*", array);
    return fmt::format("fsr_json_length(fsr_argument({}))", array);
}

/// Calls `visit(parameter, size)`, where `size` is empty for one that is given.
void for_each_parameter(const Definition& definition, bool is_cpp, const auto& visit) {
    int given = 0, array = -1;
    const std::vector<const Node*> parameters = parameters_of(definition);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        const Node* parameter = parameters[index];
        const std::string size = is_cpp ? "" : size_argument(parameters, index, array);
        if (size.empty() && is_indirect(parameter->type())) array = given;
        given += size.empty() ? 1 : 0;
        visit(*parameter, size);
    }
}

}  // namespace

Signature signature_of(const Definition& definition, bool is_cpp) {
    Signature signature{definition.is_reachable};
    for_each_parameter(definition, is_cpp, [&](const Node& parameter, const std::string& size) {
        if (!size.empty()) return;
        signature.is_callable = signature.is_callable && is_readable(parameter.type());
        signature.types.push_back(spelled(parameter.type()));
        if (clang::is_null(clang::initializer_of(parameter.cursor)) != 0)
            signature.least = signature.types.size();
    });
    return signature;
}

std::string call_code(const Definition& definition, std::size_t arguments, bool is_cpp, TypeCode& types) {
    std::string before, after;
    std::vector<std::string> passed;
    std::size_t given = 0;
    for_each_parameter(definition, is_cpp, [&](const Node& parameter, const std::string& size) {
        if (!size.empty() || given == arguments) return size.empty() ? void() : passed.push_back(size);
        const clang::Type type = parameter.type();
        const std::string name = fmt::format("fsr_a{}", given);
        const std::string value = is_cpp ? name + ".held->value" : name;
        const std::string description = !is_cpp && is_indirect(type)
                                            ? fmt::format("fsr_pointer_to({})", types.named(item_of(type)))
                                            : types.of(type, value);
        before += is_cpp ? fmt::format("fsr::Argument<{}> {}({}); ", spelled(type), name, given)
                         : fmt::format("{0} {1}; fsr_read(fsr_argument({2}), (void*)&{1}, {3}); ",
                                       is_indirect(type) ? "void*" : spelled(type), name, given, description);
        passed.push_back(type.kind == TypeKind::RvalueReference ? fmt::format("({}){}", spelled(type), value)
                                                                : value);
        after += fmt::format("fsr_after({}, &{}, {}); ", given++, value, description);
    });
    const std::string owner = definition.owner.substr(0, definition.owner.size() - 2);
    if (definition.needs_object) before += fmt::format("fsr::Made<::{}> fsr_object; ", owner);
    const std::string call = fmt::format("{}{}({})",
                                         definition.needs_object ? "fsr_object.held->value."
                                         : is_cpp                ? "::" + definition.owner
                                                                 : "",
                                         definition.node->name, fmt::join(passed, ", "));
    const clang::Type result = clang::canonical(clang::result_type_of(definition.node->cursor));
    if (result.kind == TypeKind::Void) return before + call + "; " + after;
    return fmt::format("{}{} fsr_r = {}; fsr_answer(&fsr_r, {}); ", before, is_cpp ? "auto&&" : "__auto_type",
                       call, types.of(result, "fsr_r"));
}

}  // namespace fillscope::native
