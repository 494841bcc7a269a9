// Logs subscripts and the methods of sequences, and stops an index that is out of range.
#pragma once

#include "recorders/native/runtime/objects.hpp"

namespace fillscope::native {

/// The item that the log last showed being read.
inline Datum last_read;

Datum index_word(long index);

/// The box as the log has it, once earlier changes are logged. Quiet code gets none, and what it changes is
/// forgotten.
Object* box_for(Address at, Type type, bool changes_it, bool changes_shape);

/// Logs the read or notes the write, as the site says. For bits, the slot's address is the box's.
void touch(int site, const Slot& slot);

}  // namespace fillscope::native
