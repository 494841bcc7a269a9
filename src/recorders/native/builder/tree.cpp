#include "recorders/native/builder/tree.hpp"

#include "recorders/native/builder/refusal.hpp"

namespace fillscope::native {
namespace {

std::size_t offset_of(clang::Location location) {
    unsigned offset = 0;
    clang::locate(location, nullptr, nullptr, nullptr, &offset);
    return offset;
}

void gather_children(Node& node);

int add_child(clang::Cursor cursor, clang::Cursor /*parent*/, void* data) {
    Node& parent = *static_cast<Node*>(data);
    const clang::Range extent = clang::extent_of(cursor);
    if (clang::is_in_main_file(clang::start_of(extent)) == 0) return clang::visit_next;
    Node child{cursor, offset_of(clang::start_of(extent)), offset_of(clang::end_of(extent))};
    // A default argument, for one, is written elsewhere.
    if (child.begin < parent.begin || child.end > parent.end || child.begin >= child.end)
        return clang::visit_next;
    child.name = clang::text_of(clang::spelling_of(cursor));
    gather_children(parent.children.emplace_back(std::move(child)));
    return clang::visit_next;
}

void gather_children(Node& node) {
    clang::visit_children(node.cursor, add_child, &node);
    std::ranges::stable_sort(node.children, {}, &Node::begin);
    // Only a declaration's kind tells it from another in the same place.
    const auto is_repeat = [](const Node& one, const Node& other) {
        return one.begin == other.begin && one.end == other.end && one.kind() == other.kind();
    };
    node.children.erase(std::unique(node.children.begin(), node.children.end(), is_repeat),
                        node.children.end());
}

/// g++ lets an array whose length is a variable have a value, and clang would drop the whole declaration.
void hide_initializer(Preprocessed& source, std::size_t near) {
    const std::size_t open = source.view().find('{', near);
    if (open == std::string::npos) return;
    const std::size_t before = source.view().find_last_not_of(" \t\n", open - 1);
    source.blank(source.view()[before] == '=' ? before : open, source.closer_of(open) + 1);
}

}  // namespace

const Node& Node::core() const {
    return is(Kind::Implicit, Kind::Parentheses) && children.size() == 1 && children[0].is_expression() &&
                   (is(Kind::Parentheses) || (children[0].begin == begin && children[0].end == end))
               ? children[0].core()
               : *this;
}

Tree parse_view(Preprocessed& source, const std::vector<std::string>& options) {
    static void* const index = clang::create_index(0, 0);
    std::vector<const char*> words{"-Wno-everything", "-ferror-limit=0", "-fno-spell-checking",
                                   "-D_GNU_SOURCE"};
    for (const std::string& option : options) words.push_back(option.c_str());
    const std::string before = source.view();
    clang::UnsavedFile view{"view", before.data(), before.size()};
    void* unit = clang::parse(index, view.name, words.data(), static_cast<int>(words.size()), &view, 1,
                              clang::keep_going);
    if (unit == nullptr) throw Refusal("libclang could not read it");

    Tree tree{{clang::root_of(unit), 0, before.size()}};
    for (unsigned number = 0; number < clang::diagnostic_count(unit); ++number) {
        void* diagnostic = clang::diagnostic(unit, number);
        const clang::Location location = clang::diagnostic_location(diagnostic);
        if (clang::severity_of(diagnostic) < clang::error_severity || clang::is_in_main_file(location) == 0)
            continue;
        std::string text = clang::text_of(clang::diagnostic_text(diagnostic));
        if (has_part(text, "variable-sized object")) hide_initializer(source, offset_of(location));
        // g++ takes `main()` with no type, and clang reads on as if it had one.
        if (!has_part(text, "type specifier"))
            tree.complaints.push_back({std::move(text), source.place_of(offset_of(location))});
    }
    if (source.view() != before) {
        clang::dispose_unit(unit);
        return parse_view(source, options);
    }
    gather_children(tree.root);
    return tree;
}

bool is_users(clang::Cursor declaration) {
    return clang::is_in_main_file(clang::location_of(declaration)) != 0;
}

bool is_real_array(const Node& node) {
    const bool is_parameter =
        node.is(Kind::Name) && clang::referenced_by(node.cursor).kind == Kind::Parameter &&
        !is_reference(clang::canonical(clang::type_of(clang::referenced_by(node.cursor))));
    return is_array(node.type()) && node.type().kind != TypeKind::IncompleteArray && !is_parameter &&
           (node.is(Kind::Name, Kind::Member, Kind::Subscript) ||
            (node.is(Kind::Unary) && is_array(item_of(node.children[0].type()))));
}

std::string spelled(clang::Type type) {
    return clang::text_of(clang::type_spelling(type));
}

bool is_array(clang::Type type) {
    return type.kind == TypeKind::Array ||
           (type.kind >= TypeKind::IncompleteArray && type.kind <= TypeKind::DependentArray);
}

bool is_reference(clang::Type type) {
    return type.kind == TypeKind::Reference || type.kind == TypeKind::RvalueReference;
}

bool is_arithmetic(clang::Type type) {
    return type.kind >= TypeKind::Bool && type.kind <= TypeKind::LongDouble;
}

bool is_character(clang::Type type) {
    return type.kind == TypeKind::SignedPlainChar || type.kind == TypeKind::UnsignedPlainChar;
}

bool is_dependent(clang::Type type) {
    return type.kind == TypeKind::Dependent || type.kind == TypeKind::Unexposed ||
           type.kind == TypeKind::Auto || type.kind == TypeKind::DependentArray;
}

bool is_variably_sized(clang::Type type) {
    return type.kind == TypeKind::VariableArray ||
           ((is_array(type) || type.kind == TypeKind::Pointer || is_reference(type)) &&
            is_variably_sized(item_of(type)));
}

bool notices_copies(clang::Type type) {
    if (is_array(type)) return notices_copies(item_of(type));
    const clang::Cursor declaration = clang::declaration_of(type);
    bool notices = false;
    const auto look_at = [](clang::Cursor member, clang::Cursor, void* found) {
        const bool is_part = member.kind == Kind::Field || member.kind == Kind::Base;
        if (member.kind == Kind::Destructor || clang::is_copy_constructor(member) != 0 ||
            clang::is_move_constructor(member) != 0 || (is_part && notices_copies(Node{member}.type())))
            *static_cast<bool*>(found) = true;
        return clang::visit_next;
    };
    if (type.kind != TypeKind::Record || !is_users(declaration)) return false;
    clang::visit_children(declaration, look_at, &notices);
    // libclang does not show the members of a template's instance.
    return notices || has_part(spelled(type), "<");
}

clang::Type item_of(clang::Type type) {
    return clang::canonical(is_array(type) ? clang::element_of(type) : clang::pointee_of(type));
}

std::string standard_name(clang::Type type) {
    if (type.kind != TypeKind::Record) return "";
    const clang::Cursor declaration = clang::declaration_of(type);
    const std::string text = spelled(type);
    const bool is_standard =
        !is_users(declaration) && (text.starts_with("std::") || text.starts_with("const std::"));
    return is_standard ? clang::text_of(clang::spelling_of(declaration)) : "";
}

}  // namespace fillscope::native
