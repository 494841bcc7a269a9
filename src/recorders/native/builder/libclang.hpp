// The part of libclang's C interface that the builder uses. The library is loaded only when a program is
// built, and its interface never changes, so building fillscope needs neither it nor its headers.
#pragma once

#include <array>
#include <string>

namespace fillscope::native::clang {

// clang-format off
enum class Kind {
    UnexposedDecl = 1, Struct = 2, Union = 3, Class = 4, Field = 6, Function = 8, Variable = 9, Parameter = 10,
    Typedef = 20, Method = 21, Namespace = 22, Linkage = 23, Constructor = 24, Destructor = 25, Conversion = 26,
    FunctionTemplate = 30, ClassTemplate = 31, PartialSpecialization = 32, Base = 44,
    Implicit = 100, Name = 101, Member = 102, Call = 103, StringLiteral = 109, Parentheses = 111, Unary = 112,
    Subscript = 113, Binary = 114, CompoundAssignment = 115, Conditional = 116, Cast = 117, Braces = 119,
    Typeid = 129, New = 134, Delete = 135, Sizeof = 136, Lambda = 144,
    Attributed = 200, Label = 201, Block = 202, Case = 203, Default = 204, If = 205, Switch = 206, While = 207,
    Do = 208, For = 209, Goto = 210, Continue = 212, Break = 213, Return = 214, Catch = 223, Try = 224,
    RangeFor = 225, Empty = 230, Declarations = 231,
};

enum class TypeKind {
    Unexposed = 1, Void = 2, Bool = 3, UnsignedPlainChar = 4, UnsignedChar = 5, UnsignedLongLong = 11,
    SignedPlainChar = 13, SignedChar = 14, LongLong = 19, Float = 21, LongDouble = 23, Dependent = 26,
    Pointer = 101, Reference = 103, RvalueReference = 104, Record = 105, Enum = 106,
    Array = 112, IncompleteArray = 114, VariableArray = 115, DependentArray = 116, Auto = 118,
};
// clang-format on

struct String {
    const void* data;
    unsigned flags;
};
struct Cursor {
    Kind kind;
    int extra;
    std::array<const void*, 3> data;
};
struct Type {
    TypeKind kind;
    std::array<void*, 2> data;
};
struct Location {
    std::array<const void*, 2> pointers;
    unsigned number;
};
struct Range {
    std::array<const void*, 2> pointers;
    unsigned begin, end;
};
struct UnsavedFile {
    const char* name;
    const char* contents;
    unsigned long length;
};

/// These throw Refusal if there is no libclang.
void* load();
void* symbol(const char* name);

template <class Signature>
class Call;

template <class Result, class... Parameters>
class Call<Result(Parameters...)> {
public:
    explicit constexpr Call(const char* name) : name_(name) {}

    Result operator()(Parameters... arguments) const {
        if (function_ == nullptr) function_ = reinterpret_cast<Result (*)(Parameters...)>(symbol(name_));
        return function_(arguments...);
    }

private:
    const char* name_;
    mutable Result (*function_)(Parameters...) = nullptr;
};

using Visitor = int (*)(Cursor child, Cursor parent, void* data);
constexpr int visit_next = 1, error_severity = 3, public_access = 1, extern_storage = 2, static_storage = 3;
constexpr unsigned keep_going = 0x200;

inline const Call<void*(int, int)> create_index("clang_createIndex");
inline const Call<void*(void*, const char*, const char* const*, int, UnsavedFile*, unsigned, unsigned)> parse(
    "clang_parseTranslationUnit");
inline const Call<void(void*)> dispose_unit("clang_disposeTranslationUnit");
inline const Call<Cursor(void*)> root_of("clang_getTranslationUnitCursor");
inline const Call<unsigned(void*)> diagnostic_count("clang_getNumDiagnostics");
inline const Call<void*(void*, unsigned)> diagnostic("clang_getDiagnostic");
inline const Call<int(void*)> severity_of("clang_getDiagnosticSeverity");
inline const Call<Location(void*)> diagnostic_location("clang_getDiagnosticLocation");
inline const Call<String(void*)> diagnostic_text("clang_getDiagnosticSpelling");

inline const Call<unsigned(Cursor, Visitor, void*)> visit_children("clang_visitChildren");
inline const Call<String(Cursor)> spelling_of("clang_getCursorSpelling"),
    linkage_name_of("clang_getCursorUSR");
inline const Call<Location(Cursor)> location_of("clang_getCursorLocation");
inline const Call<Range(Cursor)> extent_of("clang_getCursorExtent");
inline const Call<Location(Range)> start_of("clang_getRangeStart"), end_of("clang_getRangeEnd");
inline const Call<int(Location)> is_in_main_file("clang_Location_isFromMainFile");
inline const Call<void(Location, void**, unsigned*, unsigned*, unsigned*)> locate("clang_getFileLocation");
inline const Call<Cursor(Cursor)> referenced_by("clang_getCursorReferenced"),
    parent_of("clang_getCursorSemanticParent"), initializer_of("clang_Cursor_getVarDeclInitializer"),
    first_declaration_of("clang_getCanonicalCursor");
inline const Call<int(Cursor)> is_null("clang_Cursor_isNull"), access_of("clang_getCXXAccessSpecifier"),
    storage_of("clang_Cursor_getStorageClass"), is_definition("clang_isCursorDefinition"),
    is_bit_field("clang_Cursor_isBitField"), bit_width_of("clang_getFieldDeclBitWidth"),
    is_static("clang_CXXMethod_isStatic"), is_virtual_base("clang_isVirtualBase"),
    is_default_constructor("clang_CXXConstructor_isDefaultConstructor"),
    is_abstract("clang_CXXRecord_isAbstract"), is_copy_constructor("clang_CXXConstructor_isCopyConstructor"),
    is_move_constructor("clang_CXXConstructor_isMoveConstructor"),
    is_anonymous_member("clang_Cursor_isAnonymousRecordDecl");
/// Null unless it is a constant.
inline const Call<void*(Cursor)> evaluate("clang_Cursor_Evaluate");
inline const Call<long long(Cursor)> bit_offset_of("clang_Cursor_getOffsetOfField");

inline const Call<Type(Cursor)> type_of("clang_getCursorType"), result_type_of("clang_getCursorResultType");
inline const Call<Type(Type)> canonical("clang_getCanonicalType"), pointee_of("clang_getPointeeType"),
    element_of("clang_getArrayElementType");
inline const Call<String(Type)> type_spelling("clang_getTypeSpelling");
inline const Call<Cursor(Type)> declaration_of("clang_getTypeDeclaration");
inline const Call<long long(Type)> size_of("clang_Type_getSizeOf");
inline const Call<int(Type)> is_const("clang_isConstQualifiedType");

/// Frees the string.
std::string text_of(String string);

}  // namespace fillscope::native::clang
