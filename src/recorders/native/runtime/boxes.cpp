#include "recorders/native/runtime/boxes.hpp"

#include "recorders/native/runtime/blocks.hpp"
#include "recorders/native/runtime/changes.hpp"
#include "recorders/native/runtime/endings.hpp"
#include "recorders/native/runtime/frames.hpp"
#include "recorders/native/runtime/values.hpp"

namespace fillscope::native {
namespace {

bool may_write(int site) {
    return site_of(site).has(Writes | MayWrite);
}

void log_read(int site, const Object& box, Datum key, Datum value) {
    raw_log.put(Op::Get, site, box.word, key, last_read = value);
    paying_account()->has_subscripted = true;
}

}  // namespace

Datum index_word(long index) {
    return Datum::of_integer(
        static_cast<int>(std::clamp<long>(index, -Datum::integer_limit, Datum::integer_limit - 1)));
}

Object* box_for(Address at, Type type, bool changes_it, bool changes_shape) {
    if (!is_loud && !(changes_it && raw_log.is_open())) return nullptr;
    if (changes.size() > frames.back().first_change) settle_changes(frames.back().first_change);
    Object* box = meet(at, type);
    if (box != nullptr && !is_loud) forget(*box, changes_shape);
    return is_loud ? box : nullptr;
}

void touch(int site, const Slot& slot) {
    const auto& [box, key, at, type] = slot;
    const PlannedSite& planned = site_of(site);
    Datum* shadow = box->shadow_at(key);
    if (is_value(type)) {
        if (planned.has(Reads)) {
            const Datum value =
                word_for(box->type->kind == FSR_BITS ? item_at(at, box->type, key.integer()) : at, type);
            if (shadow != nullptr) *shadow = value;
            log_read(site, *box, key, value);
        }
        if (may_write(site)) changes.push_back({Change::Of::Slot, site, slot});
    } else if (shadow != nullptr && shadow->is_object()) {
        if (planned.has(Reads)) log_read(site, *box, key, *shadow);
        if (may_write(site))
            changes.push_back({Change::Of::Object,
                               site,
                               {&object_of(*shadow), {}, at},
                               planned.has(Writes) ? slot : Slot{}});
    }
}

namespace {

void forget_at(Address at, Type type) {
    if (Object* object = is_value(type) ? slot_at(at).box : known_object(at, type))
        forget(*object, !is_value(type));
}

std::string name_at(int site, const char* otherwise) {
    return site_of(site).name.empty() ? otherwise : site_of(site).name;
}

void miss(int site, const Object* box, long index, long length) {
    if (box != nullptr) log_read(site, *box, index_word(index), {});
    if (site_of(site).has(Throws)) return;
    stop_for_fault("index " + std::to_string(index) + " is out of range for " +
                       (site_of(site).has(IsOfRow) ? "a row of " : "") + name_at(site, "an array") +
                       ", whose length is " + std::to_string(length),
                   site);
}

/// A row that the program reached by arithmetic is looked up in the log, as if by a subscript.
void log_way_to(int site, const Slot& slot) {
    Object* holder = slot.box->holder;
    if (last_read == slot.box->word || holder == nullptr || holder->type->kind != FSR_ARRAY) return;
    const Slot row =
        slot_at(slot.at - slot.key.integer() * static_cast<long>(slot.type->size), slot.box->type);
    if (row.box != nullptr) log_read(site, *row.box, row.key, slot.box->word);
}

/// Of a vector, whose own address is not known.
void lend_items(int site, const Slot& slot) {
    Object& box = *slot.box;
    if (!is_loud) return forget(box, !is_value(slot.type));

    for (int index = 0; index < box.length(); ++index) {
        const Datum key = Datum::of_integer(index);
        const Address at = slot.at + (index - slot.key.integer()) * static_cast<long>(slot.type->size);
        changes.push_back(is_value(slot.type)
                              ? Change{Change::Of::Slot, site, {&box, key, at, slot.type}}
                              : Change{Change::Of::Object, site, {&object_of(*box.shadow_at(key)), {}, at}});
    }
}

void pop(int site, Object& box, bool is_front) {
    if (box.is_stale) return;
    const Datum item = is_front ? box.shadow[box.first++] : box.shadow.back();
    if (!is_front) box.shadow.pop_back();
    raw_log.put(Op::Pop, site, box.word, Datum::of_integer(is_front ? 0 : -1), item);
    release(box, item);
}

}  // namespace
}  // namespace fillscope::native

using namespace fillscope;
using namespace fillscope::native;

void fsr_item(int site, const void* pointer, Type type, long index) {
    if (!is_watched) return;
    const Address at = address(pointer);
    const long length = length_of(at, type);
    const bool is_inside = index >= 0 && index < length;
    const bool may_be_end =
        site_of(site).has(MayBeEnd) || (type->kind == FSR_STRING && !site_of(site).has(Throws));
    if (index == length && may_be_end) return;
    if (!is_loud && is_inside && may_write(site) && raw_log.is_open() && !is_value(type->item))
        return forget_at(item_at(at, type, index), type->item);
    Object* box = box_for(at, type, may_write(site), false);
    if (!is_inside) return miss(site, box, index, length);
    if (box != nullptr)
        touch(site,
              {box, index_word(index), type->kind == FSR_BITS ? at : item_at(at, type, index), type->item});
}

void fsr_pointed(int site, const void* pointer, Type item, long index) {
    if (!is_watched || item->kind == FSR_OPAQUE) return;
    const auto size = static_cast<long>(item->size);
    const Address base = address(pointer), at = base + index * size;
    const Block block = block_at(site_of(site).has(CountsBack) ? base - 1 : base);
    const bool is_outside = block && (!block.holds(at) || !block.holds(at + size - 1));
    if (is_outside && at == block.start + block.size && site_of(site).has(MayBeEnd)) return;
    if (!is_loud && !is_outside) return may_write(site) && raw_log.is_open() ? forget_at(at, item) : void();
    if (is_loud) settle_changes(frames.back().first_change);
    // Describes the array, if this is the first use of it or it is stale.
    Slot slot = is_loud ? slot_at(is_outside ? base : at, item) : Slot{};
    if (is_loud && block && (slot.box == nullptr || slot.box->is_stale || slot.box->holds_stale)) {
        const auto [whole, start] = whole_at(base);
        const bool is_its_own = whole != nullptr && (!whole->is_loose || are_same(whole->type->item, item) ||
                                                     slot.box != nullptr);
        // An array may follow a record in one allocation.
        const Object* head = root_at(block.start);
        const Address first =
            head != nullptr && has_fields(head->type) && base > block.start ? base : block.start;
        const auto bytes = static_cast<std::size_t>(block.start + block.size - first);
        is_its_own ? meet(start, whole->type) : meet(first, fsr_array_of(bytes - bytes % item->size, item));
        slot = slot_at(is_outside ? base : at, item);
    }
    if (slot.box != nullptr) log_way_to(site, slot);
    if (is_outside) {
        // The block may hold many rows.
        if (slot.box != nullptr && !slot.box->is_stale)
            return miss(site, slot.box, slot.key.integer() + index, slot.box->length());
        const long first = (base - block.start) / size;
        return miss(site, slot.box, first + index, static_cast<long>(block.size) / size);
    }
    if (slot.box != nullptr) touch(site, slot);
}

void fsr_place(int site, const void* pointer, Type type) {
    if (!is_watched || !raw_log.is_open() || type->kind == FSR_OPAQUE) return;
    const Address at = address(pointer);
    if (!is_loud) return forget_at(at, type);
    settle_changes(frames.back().first_change);
    if (is_value(type)) {
        if (const Slot slot = slot_at(at); slot.box != nullptr)
            changes.push_back({Change::Of::Slot, site, slot});
    } else if (Object* object = known_object(at, type); object != nullptr && are_same(object->type, type)) {
        changes.push_back({Change::Of::Object, site, {object, {}, at}});
    }
}

void fsr_lend(int site, const void* pointer, Type item) {
    if (!is_watched || !raw_log.is_open() || pointer == nullptr) return;
    const Address at = address(pointer);
    const Slot slot = item->kind == FSR_OPAQUE ? Slot{} : slot_at(at, item);
    auto [object, start] = whole_at(at);
    if (slot.box != nullptr && slot.box->type->kind == FSR_ARRAY && !site_of(site).has(ReachesFar))
        std::tie(object, start) =
            std::pair(slot.box, at - slot.key.integer() * static_cast<long>(item->size));
    if (slot.box != nullptr && slot.box->type->kind != FSR_ARRAY &&
        (object == nullptr || object->holder == slot.box))
        return lend_items(site, slot);
    if (object == nullptr) return fsr_place(site, pointer, item);
    is_loud ? changes.push_back({Change::Of::Object, site, {object, {}, start}}) : forget(*object, true);
}

void fsr_use(int site, enum fsr_use use, const void* pointer, Type type) {
    if (!is_watched) return;
    const Address at = address(pointer);
    const bool peeks = use >= FSR_FRONT, pops = use == FSR_POP_BACK || use == FSR_POP_FRONT;
    if (use == FSR_CHANGE || has_fields(type)) return fsr_place(site, pointer, type);
    const long length = length_of(at, type);
    if ((peeks || pops) && length == 0)
        stop_for_fault(name_at(site, "a container") + " is empty, so it has no item to take", site);
    if (!is_sequence(type)) return peeks ? void() : fsr_place(site, pointer, type);
    if (peeks) return fsr_item(site, pointer, type, use == FSR_FRONT ? 0 : length - 1);
    Object* box = box_for(at, type, true, true);
    if (box == nullptr) return;
    if (pops) return pop(site, *box, use == FSR_POP_FRONT);
    changes.push_back({use == FSR_PUSH_BACK ? Change::Of::Back : Change::Of::Front, site, {box, {}, at}});
}
