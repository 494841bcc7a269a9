// Turns the program's values into one word each.
#pragma once

#include "recorders/native/runtime/objects.hpp"

namespace fillscope::native {

/// Of a value, or of an object, which is then followed.
Datum word_for(Address at, Type type);

/// As it is now, for ever. Equal ones have one word, as the keys of a set must.
Datum constant_for(Address at, Type type);

/// If the first two of these pointers cut one allocation into rows, it is seen as those rows from now on.
/// Returns whether that is new.
bool find_rows(Address pointers, Type pointer);

void log_object(Datum word, Type type, long length, std::span<const Datum> items);

}  // namespace fillscope::native
