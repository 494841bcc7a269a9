// The program's arrays, containers and records. Each keeps a shadow of what the log last said of it, so a
// change of any kind is found by comparing. Memory is read only when the program has just handed over its
// address.
#pragma once

#include <memory>

#include "recorders/native/runtime/types.hpp"

namespace fillscope::native {

struct Object {
    Datum word;
    Type type = nullptr;
    Object* holder = nullptr;
    /// Where it and its items were last registered in the map of memory, if they are there.
    Address root = nullptr, data = nullptr;
    std::vector<Datum> shadow;
    std::size_t first = 0;  ///< Of `shadow`, so that taking from the front costs nothing.
    std::unique_ptr<std::unordered_map<std::int32_t, Datum>> members;  ///< The shadow of a set or a map.
    bool is_stale = true;  ///< The log does not have its contents.
    bool holds_stale = false;
    bool is_loose = false;  ///< It belongs to no variable, so nothing tells when it ends.
    bool is_dead = false;
    bool is_being_compared = false;  ///< It may point back at itself.
    int inner_offset = -1;           ///< Of the characters of a short string, which it keeps within itself.
    std::uint16_t refreshes = 0;
    int names = 0;  ///< References that are bound to it.

    long length() const { return static_cast<long>(members ? members->size() : shadow.size() - first); }
    /// Null if it is not known.
    Datum* shadow_at(Datum key);
};

/// One item or field.
struct Slot {
    Object* box = nullptr;
    Datum key;
    Address at = nullptr;
    Type type = nullptr;
};

/// A number for something that the log shows as an object, and that never changes.
Datum new_constant();
Object& object_of(Datum word);

/// A variable's own, logged if the code is loud.
Object& make_object(Address at, Type type);
void end_object(Object& object);
/// What was in that memory is gone.
void forget_memory(Address start, std::size_t size);
/// The variable or allocation that begins there, if it is known.
Object* root_at(Address start);
Object* take_array_at(Address start);
void move_array(Object& array, Address start, std::size_t size);

/// Null if it has not been seen.
Object* known_object(Address at, Type type);
/// The same, but described first if need be. Null if it lies in something that cannot be seen into.
Object* meet(Address at, Type type);
/// The innermost item or field that holds the address, or with `item`, the item of that type which begins
/// there.
Slot slot_at(Address at, Type item = nullptr);
/// The outermost array or vector that holds the address in its own memory, and where that begins.
std::pair<Object*, Address> whole_at(Address at);

/// Logs whatever has changed. With a site, a few changes are logged as that site's writes.
void compare(Object& object, Address at, int site = 0);
/// Declares its contents unknown, after quiet code has changed it.
void forget(Object& object, bool has_changed_shape);

/// The outermost of those that were forgotten since this was last asked.
std::vector<Object*> take_forgotten();

/// The word for a new item, which is then followed if it is an object.
Datum adopt(Object& holder, Datum key, Address at, Type type);
void release(Object& holder, Datum item);
/// After a vector has changed its length.
void follow_data(Object& vector, Address at);

}  // namespace fillscope::native
