// Logs the turns of a loop over a container.
#include "recorders/native/runtime/boxes.hpp"
#include "recorders/native/runtime/frames.hpp"
#include "recorders/native/runtime/values.hpp"

namespace fillscope::native {
namespace {

/// A loop over a container.
struct Cursor {
    std::size_t height;
    int site;
    Object* box;
    long turns = 0;
    std::vector<Datum> keys;
};

std::vector<Cursor> cursors;

/// Those of loops that have ended.
void drop_cursors_from(int site) {
    while (!cursors.empty() &&
           std::pair(cursors.back().height, cursors.back().site) >= std::pair(frames.size(), site))
        cursors.pop_back();
}

}  // namespace
}  // namespace fillscope::native

using namespace fillscope;
using namespace fillscope::native;

void fsr_over(int site, const void* pointer, Type type) {
    if (!is_watched || !raw_log.is_open()) return;
    drop_cursors_from(site);
    Object* box = type->kind >= FSR_ARRAY ? box_for(address(pointer), type, false, false) : nullptr;
    if (box == nullptr || box->is_stale) return;
    Cursor& cursor = cursors.emplace_back(Cursor{frames.size(), site, box});
    if (type->kind != FSR_SET) return;
    for (const Part& part : parts_of(address(pointer), type))
        cursor.keys.push_back(constant_for(part.address, part.type));
}

void fsr_turn(int site) {
    if (!is_watched) return;
    drop_cursors_from(site + 1);
    if (cursors.empty() || cursors.back().height != frames.size() || cursors.back().site != site) return;
    Cursor& cursor = cursors.back();
    const Datum index = index_word(cursor.turns++);
    const Datum* item = cursor.turns <= std::ssize(cursor.keys)
                            ? &cursor.keys[static_cast<std::size_t>(cursor.turns - 1)]
                        : is_sequence(cursor.box->type) ? cursor.box->shadow_at(index)
                                                        : nullptr;
    if (is_loud && item != nullptr && !cursor.box->is_stale)
        raw_log.put(Op::Item, site, cursor.box->word, index, last_read = *item);
}
