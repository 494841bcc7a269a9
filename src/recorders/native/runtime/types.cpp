#include "recorders/native/runtime/types.hpp"

#include <cstring>
#include <map>
#include <mutex>

namespace fillscope::native {
namespace {

template <class T>
T load(Address at) {
    T value;
    std::memcpy(&value, at, sizeof value);
    return value;
}

Type made_type(fsr_kind kind, unsigned long size, Type item, int first_bit = 0, int bits = 0) {
    // Any thread may come here.
    static std::mutex mutex;
    static auto& made = *new std::map<std::tuple<fsr_kind, unsigned long, Type, int, int>, fsr_type>;
    const std::scoped_lock lock(mutex);
    return &made.try_emplace({kind, size, item, first_bit, bits},
                             fsr_type{kind, size, item, nullptr, nullptr, nullptr, first_bit, bits})
                .first->second;
}

}  // namespace

std::vector<Part> parts_of(Address box, Type type) {
    std::vector<Part> parts;
    type->each(box, &parts);
    return parts;
}

const Layout& layout_of(Type type) {
    static auto& layouts = *new std::unordered_map<Type, Layout>;
    if (const auto known = layouts.find(type); known != layouts.end()) return known->second;
    // Only the fields' addresses are taken, so any place will do for the object.
    const Address base = address(&layouts);
    Layout layout{.is_value = type->kind == FSR_TUPLE};
    for (const Part& part : parts_of(base, type)) {
        if (part.type == nullptr) {
            if (layout.name.empty()) layout.name = part.name;
            continue;
        }
        layout.is_open_ended = part.type->size == 0;
        if (layout.is_open_ended) continue;
        const Datum key = type->kind == FSR_TUPLE ? Datum::of_integer(static_cast<int>(layout.fields.size()))
                                                  : raw_log.string(part.name);
        layout.fields.push_back({key, static_cast<std::size_t>(part.address - base), part.type});
        layout.is_value = layout.is_value && is_value(part.type);
    }
    return layouts[type] = std::move(layout);
}

bool are_same(Type one, Type other) {
    if (one == other) return true;
    if (one->kind != other->kind || one->size != other->size) return false;
    if (has_fields(one)) return layout_of(one).name == layout_of(other).name;
    return one->item == nullptr || are_same(one->item, other->item);
}

long long integer_at(Address at, Type type) {
    if (type->kind == FSR_BIT_FIELD) {
        unsigned long long bytes = 0;
        std::memcpy(&bytes, at, type->size);
        bytes <<= 64 - type->first_bit - type->bits;
        return type->item->kind == FSR_SIGNED ? static_cast<long long>(bytes) >> (64 - type->bits)
                                              : static_cast<long long>(bytes >> (64 - type->bits));
    }
    const bool is_signed = type->kind == FSR_SIGNED || type->kind == FSR_CHAR;
    switch (type->size) {
        case 1: return is_signed ? load<std::int8_t>(at) : load<std::uint8_t>(at);
        case 2: return is_signed ? load<std::int16_t>(at) : load<std::uint16_t>(at);
        case 4: return is_signed ? load<std::int32_t>(at) : static_cast<long long>(load<std::uint32_t>(at));
        default: return load<std::int64_t>(at);
    }
}

double real_at(Address at, Type type) {
    return type->size == sizeof(float)    ? load<float>(at)
           : type->size == sizeof(double) ? load<double>(at)
                                          : static_cast<double>(load<long double>(at));
}

Address pointer_at(Address at) {
    return load<Address>(at);
}

}  // namespace fillscope::native

using namespace fillscope::native;

void fsr_part(void* sink, const char* name, const void* at, Type type) {
    static_cast<std::vector<Part>*>(sink)->push_back({name, address(at), type});
}

void fsr_bit_field(void* sink, const char* name, const void* box, int offset, int bits, Type type) {
    const auto size = static_cast<unsigned long>((offset % 8 + bits + 7) / 8);
    if (size <= sizeof(long long))
        fsr_part(sink, name, address(box) + offset / 8,
                 made_type(FSR_BIT_FIELD, size, type, offset % 8, bits));
}

Type fsr_array_of(unsigned long size, Type item) {
    return made_type(FSR_ARRAY, size, item);
}

Type fsr_pointer_to(Type item) {
    return made_type(FSR_POINTER, sizeof(void*), item);
}
