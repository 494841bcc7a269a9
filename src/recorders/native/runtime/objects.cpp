#include "recorders/native/runtime/objects.hpp"

#include <deque>

#include "recorders/native/runtime/budget.hpp"
#include "recorders/native/runtime/memory_map.hpp"
#include "recorders/native/runtime/values.hpp"

namespace fillscope::native {
namespace {

/// A few changes are logged one by one, and more as a new description.
constexpr std::size_t most_single_changes = 4;
constexpr std::size_t words_for_a_record = 16;

std::deque<Object> objects(1);
std::vector<Object*> forgotten;

Object& new_object(Type type, Object* holder) {
    Object& object = objects.emplace_back();
    object.word = Datum::of_object(static_cast<ObjectId>(objects.size() - 1));
    object.type = type;
    object.holder = holder;
    object.is_loose = holder != nullptr && holder->is_loose;
    return object;
}

Object& new_root(Address at, Type type, Object* holder) {
    Object& object = new_object(type, holder);
    memory.add(object.root = at, {&object, type->size});
    return object;
}

void log_unknown(Object& object) {
    log_object(object.word, object.type, 1, {});
    object.is_stale = true;
}

/// Logs it even if nothing can be said of its contents.
Object& introduce(Object& object, Address at) {
    if (is_loud) compare(object, at);
    if (object.is_stale) log_unknown(object);
    return object;
}

bool follows_items(const Object& object) {
    return object.type->kind != FSR_SET && object.type->kind != FSR_HEAP &&
           (has_fields(object.type) || !is_value(object.type->item));
}

void drop_contents(Object& object) {
    if (follows_items(object)) {
        for (const Datum item : std::span(object.shadow).subspan(object.first)) release(object, item);
        if (object.members)
            std::ranges::for_each(*object.members, [&](const auto& each) { release(object, each.second); });
    }
    if (object.type->kind == FSR_MAP) memory.drop_values_of(object);
    memory.drop(std::exchange(object.data, nullptr), object);
    object.shadow = std::vector<Datum>();
    object.first = 0;
    object.members.reset();
}

/// The word for an item that had `old` before.
Datum renewed(Object& holder, Datum old, Address at, Type type, int site) {
    if (is_value(type)) return word_for(at, type);
    const bool has_moved = old.is_object() && holder.type->kind == FSR_DEQUE && object_of(old).root != at;
    if (has_moved) release(holder, old);
    if (!old.is_object() || has_moved) return adopt(holder, {}, at, type);
    compare(object_of(old), at, site);
    return old;
}

std::vector<Datum> items_now(Object& object, Address at, int site) {
    const Type type = object.type;
    const std::span<const Datum> old = std::span(object.shadow).subspan(object.first);
    const auto old_at = [&](std::size_t index) { return index < old.size() ? old[index] : Datum{}; };
    std::vector<Datum> items;
    if (has_fields(type)) {
        for (const Field& field : layout_of(type).fields)
            items.push_back(renewed(object, old_at(items.size()), at + field.offset, field.type, site));
    } else if (type->kind == FSR_HEAP) {
        for (const Part& part : parts_of(at, type)) items.push_back(constant_for(part.address, part.type));
    } else {
        const long length = length_of(at, type);
        for (std::size_t index = static_cast<std::size_t>(length); index < old.size(); ++index)
            release(object, old[index]);
        follow_data(object, at);
        if (length > 1 && type->kind <= FSR_VECTOR) find_rows(item_at(at, type, 0), type->item);
        items.reserve(static_cast<std::size_t>(length));
        // A list can only be walked.
        const std::vector<Part> walked = type->each != nullptr ? parts_of(at, type) : std::vector<Part>{};
        for (long index = 0; index < length; ++index)
            items.push_back(renewed(object, old_at(items.size()),
                                    walked.empty() ? item_at(at, type, index) : walked[items.size()].address,
                                    type->item, 0));
    }
    return items;
}

void describe_members(Object& object, Address at) {
    drop_contents(object);
    object.members = std::make_unique<std::unordered_map<std::int32_t, Datum>>();
    std::vector<Datum> items;
    const std::vector<Part> parts = parts_of(at, object.type);
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        const Datum key = items.emplace_back(constant_for(part->address, part->type));
        if (object.type->kind == FSR_MAP)
            items.push_back(adopt(object, key, (part + 1)->address, (part + 1)->type));
        (*object.members)[key.bits] = items.back();
        if (object.type->kind == FSR_MAP) ++part;
    }
    log_object(object.word, object.type, object.length(), items);
}

/// Returns whether they were few enough.
bool log_single_changes(Object& object, std::span<const Datum> items, int site) {
    std::vector<std::size_t> changed;
    const bool is_text = object.type->item != nullptr && object.type->item->kind == FSR_CHAR;
    const std::size_t most = site == 0 || is_text ? 0 : most_single_changes;
    for (std::size_t index = 0; index < items.size() && changed.size() <= most; ++index) {
        if (items[index] != object.shadow[object.first + index]) changed.push_back(index);
    }
    if (changed.size() > most) return false;
    for (const std::size_t index : changed) {
        const Datum key = has_fields(object.type) ? layout_of(object.type).fields[index].key
                                                  : Datum::of_integer(static_cast<int>(index));
        raw_log.put(Op::Set, site, object.word, key, items[index]);
    }
    return true;
}

}  // namespace

Datum new_constant() {
    return new_object(nullptr, nullptr).word;
}

Object& object_of(Datum word) {
    return objects[word.number()];
}

Object& make_object(Address at, Type type) {
    return introduce(new_root(at, type, nullptr), at);
}

void end_object(Object& object) {
    drop_contents(object);
    memory.drop(object.root, object);
    object.is_dead = true;
}

Object* root_at(Address start) {
    const MemoryMap::Entry* entry = memory.find(start);
    return entry != nullptr && entry->first == start && entry->second.of == Stretch::Of::Itself
               ? entry->second.object
               : nullptr;
}

void forget_memory(Address start, std::size_t size) {
    if (Object* root = root_at(start)) end_object(*root);
    memory.clear(start, size);
}

Object* take_array_at(Address start) {
    Object* array = root_at(start);
    if (array == nullptr || array->type->kind != FSR_ARRAY) return nullptr;
    memory.drop(start, *array);
    return array;
}

void move_array(Object& array, Address start, std::size_t size) {
    array.type = fsr_array_of(size - size % array.type->item->size, array.type->item);
    memory.add(array.root = start, {&array, array.type->size});
    is_loud ? compare(array, start) : forget(array, true);
}

Datum adopt(Object& holder, Datum key, Address at, Type type) {
    if (holder.type->kind == FSR_MAP) memory.add_value(at, {&holder, type->size, Stretch::Of::MapValue, key});
    if (is_value(type)) return word_for(at, type);
    return introduce(holder.type->kind == FSR_DEQUE ? new_root(at, type, &holder) : new_object(type, &holder),
                     at)
        .word;
}

void release(Object& holder, Datum item) {
    if (item.is_object() && object_of(item).holder == &holder) end_object(object_of(item));
}

void follow_data(Object& vector, Address at) {
    const Type type = vector.type;
    if (type->kind != FSR_VECTOR && type->kind != FSR_STRING) return;
    const Address data = item_at(at, type, 0);
    memory.drop(std::exchange(vector.data, data), vector);
    vector.inner_offset = data >= at && data < at + type->size ? static_cast<int>(data - at) : -1;
    if (vector.inner_offset >= 0) {
        vector.data = nullptr;
    } else {
        memory.add(data, {&vector, static_cast<std::size_t>(length_of(at, type)) * type->item->size,
                          Stretch::Of::Items});
    }
}

void compare(Object& object, Address at, int site) {
    if (object.is_being_compared) return;
    const Type type = object.type;
    const auto length = static_cast<std::size_t>(has_fields(type) ? 0 : length_of(at, type));
    const std::size_t start = raw_log.position();
    if (!may_describe(length * (length > 0 && !is_value(type->item) ? words_for_a_record : 1)))
        return forget(object, true);
    const bool was_stale = std::exchange(object.is_stale, false);
    object.holds_stale = false;
    if (type->kind >= FSR_SET) {
        describe_members(object, at);
    } else {
        object.is_being_compared = true;
        std::vector<Datum> items = items_now(object, at, site);
        object.is_being_compared = false;
        if (was_stale || std::ssize(items) != object.length() || !log_single_changes(object, items, site))
            log_object(object.word, type, std::ssize(items), items);
        object.shadow = std::move(items);
        object.first = 0;
    }
    spare_plain_account(start);
}

void forget(Object& object, bool has_changed_shape) {
    if (has_changed_shape) drop_contents(object);
    if (object.is_stale) return;
    log_unknown(object);
    Object* outer = &object;
    for (; outer->holder != nullptr; outer = outer->holder) {
        if (std::exchange(outer->holder->holds_stale, true)) return;
    }
    forgotten.push_back(outer);
}

std::vector<Object*> take_forgotten() {
    return std::exchange(forgotten, {});
}

Object* meet(Address at, Type type) {
    if (Object* known = known_object(at, type)) {
        if (known->is_being_compared || !is_loud) return known;
        const bool is_whole = are_same(known->type, type);
        if (is_whole && (known->is_stale || known->holds_stale ||
                         (!has_fields(type) && known->length() != length_of(at, type))))
            compare(*known, at);
        return known;
    }
    const MemoryMap::Entry* around = memory.find(at);
    if (!is_loud || (around != nullptr && !around->second.object->is_loose)) return nullptr;
    Object& object = new_root(at, type, nullptr);
    object.is_loose = true;
    return &introduce(object, at);
}

}  // namespace fillscope::native
