// What the runtime works out from the descriptions of types.
#pragma once

#include "recorders/native/runtime/runtime.hpp"

namespace fillscope::native {

struct Part {
    const char* name;
    Address address;
    Type type;
};

/// A set's or a heap's items, or a map's keys and values in turn.
std::vector<Part> parts_of(Address box, Type type);

struct Field {
    Datum key;
    std::size_t offset;
    Type type;
};

/// Of a record or a tuple.
struct Layout {
    std::string name;
    std::vector<Field> fields;
    bool is_value = false;
    bool is_open_ended = false;  ///< Its last member is an array that takes the rest of the allocation.
};

const Layout& layout_of(Type type);

inline bool has_fields(Type type) {
    return type->kind == FSR_TUPLE || type->kind == FSR_RECORD;
}

/// Whether it is logged as it is, and not as an object that is then followed.
inline bool is_value(Type type) {
    return type->kind < FSR_TUPLE || (type->kind == FSR_TUPLE && layout_of(type).is_value);
}

inline bool is_sequence(Type type) {
    return type->kind >= FSR_ARRAY && type->kind <= FSR_DEQUE;
}

/// Each file of a C program has descriptions of its own.
bool are_same(Type one, Type other);

inline long length_of(Address box, Type type) {
    return type->kind == FSR_ARRAY ? static_cast<long>(type->size / std::max(1UL, type->item->size))
                                   : type->length(box);
}

inline Address item_at(Address box, Type type, long index) {
    return type->kind == FSR_ARRAY ? box + index * static_cast<long>(type->item->size)
                                   : address(type->at(box, index));
}

/// Of a bool, a character or a whole number.
long long integer_at(Address at, Type type);
double real_at(Address at, Type type);
Address pointer_at(Address at);

}  // namespace fillscope::native
