// Finds objects and their slots by address, without reading the program's memory.
#include "recorders/native/runtime/memory_map.hpp"

namespace fillscope::native {
namespace {

/// An object on the way down to an address.
struct Level {
    Object* object = nullptr;
    Address start = nullptr;
    bool is_items = false;  ///< `start` is where its items begin, and not itself.
};

Slot slot_in(const Level& level, Address at) {
    const Type type = level.object->type;
    const auto offset = static_cast<std::size_t>(at - level.start);
    if (level.is_items || type->kind == FSR_ARRAY) {
        const std::size_t index = offset / type->item->size;
        return {level.object, Datum::of_integer(static_cast<int>(index)),
                level.start + index * type->item->size, type->item};
    }
    if (level.object->inner_offset >= 0) {
        const long index = at - (level.start + level.object->inner_offset);
        if (index >= 0 && index < level.object->length())
            return {level.object, Datum::of_integer(static_cast<int>(index)), at, type->item};
    }
    if (!has_fields(type)) return {};
    for (const Field& field : layout_of(type).fields) {
        if (offset >= field.offset && offset < field.offset + field.type->size)
            return {level.object, field.key, level.start + field.offset, field.type};
    }
    return {};
}

/// Goes down until `stops(level, slot)`, and says whether it did.
template <class Stops>
bool descend(Address at, Stops stops) {
    const MemoryMap::Entry* entry = memory.find(at);
    if (entry == nullptr) return false;
    const auto& [start, stretch] = *entry;
    Level level{stretch.object, start, stretch.of != Stretch::Of::Itself};
    for (Slot slot = stretch.of == Stretch::Of::MapValue
                         ? Slot{level.object, stretch.key, start, level.object->type->item}
                         : slot_in(level, at);
         !stops(level, slot); slot = slot_in(level, at)) {
        const Datum* inner =
            slot.box == nullptr || is_value(slot.type) ? nullptr : slot.box->shadow_at(slot.key);
        if (inner == nullptr || !inner->is_object()) return false;
        level = {&object_of(*inner), slot.at};
    }
    return true;
}

}  // namespace

Datum* Object::shadow_at(Datum key) {
    if (members) {
        const auto found = members->find(key.bits);
        return found == members->end() ? nullptr : &found->second;
    }
    long index = key.integer();
    if (type->kind == FSR_RECORD) {
        const std::vector<Field>& fields = layout_of(type).fields;
        index = std::ranges::find(fields, key, &Field::key) - fields.begin();
    }
    return index >= 0 && index < length() ? &shadow[first + static_cast<std::size_t>(index)] : nullptr;
}

Object* known_object(Address at, Type type) {
    Object* found = nullptr;
    descend(at, [&](const Level& level, const Slot&) {
        if (level.is_items) return false;
        const Type its = level.object->type;
        const bool is_same = level.start == at && are_same(its, type);
        // It may be a base class.
        if (is_same || (type->kind == FSR_RECORD && its->kind == FSR_RECORD && !level.object->is_loose &&
                        its->size >= type->size))
            found = level.object;
        return is_same;
    });
    return found;
}

Slot slot_at(Address at, Type item) {
    Slot found;
    const bool has_stopped = descend(at, [&](const Level&, const Slot& slot) {
        if (slot.box == nullptr) return false;
        found = slot;
        return item == nullptr ? is_value(slot.type)
                               : slot.at == at && is_sequence(slot.box->type) && are_same(slot.type, item);
    });
    return has_stopped ? found : Slot{};
}

std::pair<Object*, Address> whole_at(Address at) {
    std::pair<Object*, Address> found;
    descend(at, [&](const Level& level, const Slot&) {
        if (!level.is_items && level.object->type->kind == FSR_ARRAY) found = {level.object, level.start};
        return found.first != nullptr;
    });
    return found;
}

}  // namespace fillscope::native
