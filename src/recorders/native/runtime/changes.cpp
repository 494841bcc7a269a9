#include "recorders/native/runtime/changes.hpp"

#include "recorders/native/runtime/values.hpp"

namespace fillscope::native {
namespace {

/// A write of the value that was there already shows only at the statement's end.
bool settle_slot(const Change& change, bool is_final) {
    const auto& [box, key, at, type] = change.slot;
    if (key == Datum::of_integer(1) && is_sequence(box->type) && box->type->kind <= FSR_VECTOR &&
        find_rows(at - type->size, type))
        settle_slot({Change::Of::Slot, change.site, {box, Datum::of_integer(0), at - type->size, type}},
                    false);
    const Datum value =
        word_for(box->type->kind == FSR_BITS ? item_at(at, box->type, key.integer()) : at, type);
    Datum* shadow = box->shadow_at(key);
    const bool has_changed = shadow != nullptr && *shadow != value;
    if (!has_changed && !(is_final && site_of(change.site).has(Writes))) return false;
    if (shadow != nullptr) *shadow = value;
    raw_log.put(Op::Set, change.site, box->word, key, value);
    return true;
}

bool settle_push(const Change& change) {
    Object& box = *change.slot.box;
    const Address at = change.slot.at;
    if (box.is_stale || length_of(at, box.type) <= box.length()) return false;
    follow_data(box, at);
    const bool is_front = change.of == Change::Of::Front;
    for (long left = length_of(at, box.type) - box.length(); left > 0; --left) {
        const Datum item =
            adopt(box, {}, item_at(at, box.type, is_front ? left - 1 : box.length()), box.type->item);
        if (is_front && box.first == 0)
            box.shadow.insert(box.shadow.begin(), box.first = box.shadow.size() + 1, Datum{});
        (is_front ? box.shadow[--box.first] : box.shadow.emplace_back()) = item;
        raw_log.put(Op::Push, change.site, box.word, Datum::of_integer(is_front ? 0 : -1), item);
    }
    return true;
}

void settle_object(const Change& change) {
    const Slot& place = change.place;
    compare(*change.slot.box, change.slot.at, place.box != nullptr ? 0 : change.site);
    if (place.box != nullptr)
        raw_log.put(Op::Set, change.site, place.box->word, place.key, change.slot.box->word);
}

void settle(std::size_t first, bool is_final, bool is_calling) {
    for (Change& change : std::span(changes).subspan(std::min(first, changes.size()))) {
        if (change.is_done || change.slot.box->is_dead) continue;
        if (!is_loud) {
            forget(*change.slot.box, change.of != Change::Of::Slot);
        } else if (change.of == Change::Of::Slot) {
            change.is_done = settle_slot(change, is_final);
        } else if (change.of != Change::Of::Object) {
            change.is_done = !is_calling && settle_push(change);
        } else if (is_final) {
            settle_object(change);
        }
    }
}

}  // namespace

void settle_changes(std::size_t first, bool is_calling) {
    settle(first, false, is_calling);
}

void finish_changes(std::size_t first) {
    if (changes.size() <= first) return;
    settle(first, true, false);
    changes.resize(first);
}

}  // namespace fillscope::native
