// Logs what is done to sets, maps and priority queues.
#include "recorders/native/runtime/boxes.hpp"
#include "recorders/native/runtime/changes.hpp"
#include "recorders/native/runtime/frames.hpp"
#include "recorders/native/runtime/values.hpp"

namespace fillscope::native {
namespace {

void note_in_heap(int site, Object& heap, bool is_added, Datum item) {
    // The shadow only counts its items.
    heap.shadow.resize(is_added ? heap.shadow.size() + 1
                                : heap.shadow.size() - (heap.shadow.empty() ? 0 : 1));
    raw_log.put(is_added ? Op::Push : Op::Pop, site, heap.word, is_added ? Datum::of_integer(-1) : Datum{},
                item);
}

void note_in_members(int site, Object& box, fsr_finding finding, Datum key, Address value) {
    const Type item = box.type->item;
    auto& members = *box.members;
    if (finding == FSR_ERASED) {
        if (const auto old = members.extract(key.bits)) release(box, old.mapped());
        return raw_log.put(Op::Delete, site, box.word, key, Datum{});
    }
    if (finding <= FSR_PRESENT)
        return raw_log.put(Op::Has, site, box.word, key, Datum::of_integer(finding == FSR_PRESENT ? 1 : 0));
    if (!members.contains(key.bits)) {
        const Datum added = members[key.bits] =
            value != nullptr ? adopt(box, key, value, item) : Datum::of_integer(1);
        if (finding == FSR_ADDED || site_of(site).has(Reads))
            raw_log.put(Op::Set, site, box.word, key, added);
    }
    if (finding == FSR_REACHED) touch(site, {&box, key, value, item});
}

}  // namespace
}  // namespace fillscope::native

using namespace fillscope;
using namespace fillscope::native;

void fsr_keyed(int site, fsr_finding finding, const void* pointer, Type type, const void* key, Type key_type,
               const void* value) {
    if (!is_watched || !raw_log.is_open()) return;
    const Address at = address(pointer);
    Object* box = known_object(at, type);
    if (!is_loud) return box != nullptr && finding > FSR_PRESENT ? forget(*box, true) : void();
    settle_changes(frames.back().first_change);
    const Datum word = constant_for(address(key), key_type);
    // A set or a map has its new key already.
    const bool is_new = box != nullptr && box->members && !box->members->contains(word.bits) &&
                        (finding == FSR_ADDED || finding == FSR_REACHED);
    if (box == nullptr || box->is_stale || box->holds_stale ||
        box->length() + (is_new ? 1 : 0) != length_of(at, type))
        box = meet(at, type);
    if (box == nullptr || box->is_stale) return;
    paying_account()->has_subscripted = true;
    if (type->kind == FSR_HEAP) return note_in_heap(site, *box, finding == FSR_ADDED, word);
    note_in_members(site, *box, finding, word, address(value));
}
