#include "recorders/native/builder/type_code.hpp"

#include <fmt/core.h>

namespace fillscope::native {
namespace {

std::string_view kind_in_c(clang::Type type) {
    if (type.kind == TypeKind::Bool) return "BOOL";
    if (is_character(type)) return "CHAR";
    if (type.kind >= TypeKind::UnsignedChar && type.kind <= TypeKind::UnsignedLongLong) return "UNSIGNED";
    if ((type.kind >= TypeKind::SignedChar && type.kind <= TypeKind::LongLong) || type.kind == TypeKind::Enum)
        return "SIGNED";
    if (type.kind >= TypeKind::Float && type.kind <= TypeKind::LongDouble) return "REAL";
    if (type.kind == TypeKind::Pointer) return "POINTER";
    if (is_array(type)) return "ARRAY";
    const clang::Cursor declaration = clang::declaration_of(type);
    return declaration.kind == Kind::Struct && is_users(declaration) && clang::size_of(type) > 0 ? "RECORD"
                                                                                                 : "OPAQUE";
}

/// A struct with no tag goes by its typedef.
std::string record_name(clang::Type record) {
    const std::string text = spelled(record);
    return has_part(text, "(") ? "" : text.substr(text.rfind(' ') + 1);
}

}  // namespace

std::string TypeCode::of(clang::Type type, const std::string& example) {
    if (!is_variably_sized(type))
        return is_cpp_ ? fmt::format("fsr::type_of<decltype({})>()", example) : named(type);
    const std::string item = of(item_of(type), fmt::format("(*{})", example));
    return is_array(type) ? fmt::format("fsr_array_of(sizeof({}), {})", example, item)
                          : fmt::format("fsr_pointer_to({})", item);
}

std::string TypeCode::named(clang::Type type) {
    const auto [known, is_new] =
        names_.try_emplace({spelled(type), type.data[0]}, fmt::format("fsr_t{}", names_.size()));
    const std::string name = known->second;
    if (!is_new) return '&' + name;
    declared_ += fmt::format("static const struct fsr_type {};\n", name);
    const std::string_view kind = kind_in_c(type);
    const std::string item = kind == "POINTER" || kind == "ARRAY" ? named(item_of(type)) : "0";
    const std::string each = kind == "RECORD" ? fields_function(type, name) : "0";
    const long long size =
        is_array(type) && (is_variably_sized(type) || type.kind == TypeKind::IncompleteArray)
            ? 0
            : std::max(1LL, clang::size_of(type));
    defined_ += fmt::format("static const struct fsr_type {} = {{FSR_{}, {}, {}, 0, 0, {}}};\n", name, kind,
                            size, item, each);
    return '&' + name;
}

std::string TypeCode::bit_field(clang::Cursor field, std::string_view sink, std::string_view box) {
    const std::string name = clang::text_of(clang::spelling_of(field));
    if (name.empty() || clang::bit_offset_of(field) < 0) return "";
    return fmt::format(" fsr_bit_field({}, \"{}\", {}, {}, {}, {});", sink, name, box,
                       clang::bit_offset_of(field), clang::bit_width_of(field), of(Node{field}.type(), name));
}

std::string TypeCode::fields_function(clang::Type record, const std::string& name) {
    std::vector<clang::Cursor> fields;
    clang::visit_children(
        clang::declaration_of(record),
        [](clang::Cursor child, clang::Cursor, void* found) {
            if (child.kind == Kind::Field) static_cast<std::vector<clang::Cursor>*>(found)->push_back(child);
            return clang::visit_next;
        },
        &fields);
    std::string body = fmt::format("fsr_part(sink, \"{}\", 0, 0);", record_name(record));
    for (const clang::Cursor field : fields) {
        if (clang::is_bit_field(field) != 0) {
            body += bit_field(field, "sink", "box");
            continue;
        }
        body += fmt::format(" fsr_part(sink, \"{}\", (const char*)box + {}, {});",
                            clang::text_of(clang::spelling_of(field)), clang::bit_offset_of(field) / 8,
                            named(clang::canonical(clang::type_of(field))));
    }
    defined_ += fmt::format("static void {}_fields(const void* box, void* sink) {{ {} }}\n", name, body);
    return name + "_fields";
}

}  // namespace fillscope::native
