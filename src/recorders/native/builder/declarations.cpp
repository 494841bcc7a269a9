// Rewrites classes and variables.
#include <fmt/core.h>

#include <climits>

#include "recorders/native/builder/rewriter.hpp"

namespace fillscope::native {
namespace {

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
        std::string text = contents_of(whole);
        // Compilers take a lone carriage return for a line's end.
        for (std::size_t at = text.find('\r'); at != std::string::npos; at = text.find('\r', at + 1))
            text[at] = text[at + 1] == '\n' ? '\r' : '\n';
        plan.files.push_back(
            {Path(whole).lexically_proximate(Path(paths[0]).parent_path()).string(), std::move(text)});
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
    // Past braces and copies, but not a call of the lambda.
    while (inner->children.size() == 1 && !inner->is(Kind::Lambda) && operator_of(*inner).empty())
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

}  // namespace fillscope::native
