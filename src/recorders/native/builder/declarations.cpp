// Rewrites functions, classes and variables.
#include <fmt/core.h>

#include <climits>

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

bool can_be_made(const Node& record) {
    const auto is_usable = [](const Node& member) {
        return member.is(Kind::Constructor) && clang::is_default_constructor(member.cursor) != 0 &&
               clang::access_of(member.cursor) == clang::public_access;
    };
    return record.is(Kind::Struct, Kind::Class) && clang::is_abstract(record.cursor) == 0 &&
           (std::ranges::count(record.children, Kind::Constructor, &Node::kind) == 0 ||
            std::ranges::any_of(record.children, is_usable));
}

}  // namespace

int Survey::file_number(const std::string& path) {
    const std::string whole = std::filesystem::weakly_canonical(path).string();
    const auto number = std::ranges::find(paths, whole) - paths.begin();
    if (number == std::ssize(paths)) {
        paths.push_back(whole);
        plan.files.push_back(
            {Path(whole).lexically_proximate(Path(paths[0]).parent_path()).string(), contents_of(whole)});
    }
    return static_cast<int>(number);
}

Rewriter::Rewriter(Preprocessed& source, const Node& root, bool is_cpp, Survey& survey)
    : source_(source), is_cpp_(is_cpp), survey_(survey), types_(is_cpp) {
    root.contains([&](const Node& node) {
        if (node.is_function()) function_names_.insert(node.name);
        if (node.is(Kind::Field) && clang::is_bit_field(node.cursor) != 0) bit_field_names_.insert(node.name);
        const auto is_pack = [&](const Node& child) {
            return child.is(Kind::Parameter) && has_part(text(child), "...");
        };
        if (node.is(Kind::FunctionTemplate) && std::ranges::any_of(node.children, is_pack))
            variadic_names_.insert(node.name);
        return false;
    });
    declarations(root, "", nullptr);
}

int Rewriter::add_site(std::size_t at, std::string name, unsigned traits) {
    survey_.plan.sites.push_back({.line = source_.place_of(at).line,
                                  .function = body_.function,
                                  .name = std::move(name),
                                  .loop_first = body_.loop.first_line,
                                  .loop_last = body_.loop.last_line,
                                  .traits = traits,
                                  .payer = body_.loop.payer});
    return static_cast<int>(survey_.plan.sites.size() - 1);
}

void Rewriter::declarations(const Node& parent, const std::string& owner, const Node* outer_record) {
    for (const Node& node : parent.children) {
        if (node.is_function() || (node.is(Kind::Variable) && body_.node == nullptr)) {
            const std::string linked = clang::text_of(clang::linkage_name_of(node.cursor));
            const bool is_extern =
                clang::storage_of(node.cursor) == clang::extern_storage || outer_record != nullptr;
            const bool defines = clang::is_definition(node.cursor) != 0 ||
                                 (node.is(Kind::Variable) ? !is_extern : has_part(text(node), ") ="));
            defines ? void(survey_.defined.insert(linked)) : void(survey_.declared[linked] = node.name);
        }
        if (node.is(Kind::Namespace)) {
            declarations(node, node.name.empty() ? owner : owner + node.name + "::", nullptr);
        } else if (node.is(Kind::Linkage, Kind::UnexposedDecl, Kind::Typedef)) {
            declarations(node, owner, outer_record);
        } else if (node.is_record()) {
            record(node, owner);
        } else if (node.is_function()) {
            const std::size_t count = survey_.definitions.size();
            function(node, node.name, owner);
            if (survey_.definitions.size() > count && outer_record != nullptr &&
                survey_.definitions.back().needs_object)
                survey_.definitions.back().is_reachable &= can_be_made(*outer_record);
        } else if (node.is(Kind::Variable) && outer_record == nullptr) {
            global(node, owner);
        } else {
            initial_value(node, node.name);
        }
    }
}

void Rewriter::record(const Node& node, const std::string& owner) {
    if (!is_cpp_ || source_.view()[node.end - 1] != '}' || !done_.insert(node.end).second) return;
    const std::string name = std::ranges::all_of(node.name, is_name_byte) ? node.name : "";
    declarations(node, owner + name + "::", &node);
    if (clang::is_anonymous_member(node.cursor) != 0) return;
    std::string parts = fmt::format("fsr_part(fsr_sink, \"{}\", nullptr, nullptr);", name);
    for (const Node& member : node.children) {
        const clang::Type type = member.type();
        if (member.is(Kind::Base) && is_users(clang::declaration_of(type)) && !is_dependent(type) &&
            clang::is_virtual_base(member.cursor) == 0)
            parts += fmt::format(" {}::fsr_fields(fsr_sink);", spelled(clang::type_of(member.cursor)));
        if (member.is(Kind::Field) && clang::is_bit_field(member.cursor) != 0)
            parts += types_.bit_field(member.cursor, "fsr_sink", "this");
        if (member.is(Kind::Field) && !member.name.empty() && clang::is_bit_field(member.cursor) == 0 &&
            !is_reference(type))
            parts += fmt::format(" fsr::part(fsr_sink, \"{0}\", {0});", member.name);
    }
    source_.insert(node.end - 1,
                   fmt::format(" public: void fsr_fields(void* fsr_sink) const {{ {} }} ", parts));
}

void Rewriter::constant_value(const Node& value, const std::string& name) {
    const Node* inner = &value.core();
    while (inner->children.size() == 1 && inner->children[0].begin == inner->begin &&
           inner->children[0].end == inner->end)
        inner = &inner->children[0].core();
    if (inner->is(Kind::Lambda) && survey_.records_constants) function(*inner, name, "");
}

void Rewriter::global(const Node& node, const std::string& owner) {
    const bool is_constant =
        !node.children.empty() && has_word(text(node.begin, node.children.back().begin), "constexpr");
    is_constant ? constant_value(node.children.back(), node.name) : initial_value(node, node.name);
    for (const Node& child : node.children) {
        if (child.is_record()) record(child, owner);
    }
    const Kind parent = clang::parent_of(node.cursor).kind;
    const bool is_member = parent == Kind::Class || parent == Kind::Struct || parent == Kind::ClassTemplate;
    if (is_member || clang::storage_of(node.cursor) == clang::extern_storage ||
        !global_names_.insert(owner + node.name).second)
        return;
    const int number = add_site(node.begin, node.name, is_reference(node.type()) ? IsAlias : 0U);
    const std::string name = (is_cpp_ ? "::" : "") + owner + node.name;
    globals_ += fmt::format("fsr_declare({}, (const void*){}({}), {});\n", number,
                            is_cpp_ ? "__builtin_addressof" : "&", name, types_.of(node.type(), name));
}

void Rewriter::initial_value(const Node& node, const std::string& name) {
    if (node.is(Kind::Lambda)) return function(node, name, "");
    if (node.is(Kind::New) || (node.is(Kind::Call) && has_word("malloc calloc", callee_name(node))))
        return expression(node);
    for (const Node& child : node.children) {
        if (!child.is_record()) initial_value(child, name);
    }
}

std::string Rewriter::declaration(const Node& variable, unsigned traits) {
    const clang::Type type = variable.type();
    const bool is_binding = variable.is(Kind::UnexposedDecl);
    if (is_binding || is_reference(type) || clang::storage_of(variable.cursor) == clang::static_storage)
        traits |= IsAlias;
    const int number = add_site(variable.end - 1, variable.name, traits);
    std::tie(site(number).scope_first, site(number).first_use) = std::pair(number, INT_MAX);
    body_.scopes.back().push_back(number);
    // The address of a register cannot be taken.
    if (const std::size_t at = text(variable).find("register ");
        at != std::string_view::npos && at < text(variable).find(variable.name + "=") &&
        clang::storage_of(variable.cursor) > clang::static_storage &&
        done_.insert(variable.begin + at + 1).second)
        source_.replace(variable.begin + at, variable.begin + at + std::strlen("register"), "");
    const std::string& name = variable.name;
    if (is_cpp_ && !is_variably_sized(type)) return fmt::format("fsr::declare({}, {})", number, name);
    const std::string description =
        variable.is(Kind::Parameter) && is_array(type)
            ? fmt::format("fsr_pointer_to({})", types_.of(item_of(type), "(*" + name + ")"))
            : types_.of(is_reference(type) ? item_of(type) : type, name);
    return fmt::format("fsr_declare({}, (const void*)&{}, {})", number, name, description);
}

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
