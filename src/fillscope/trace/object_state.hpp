// One list, set, dict or object of a user's program, at one moment.
#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "fillscope/base/names.hpp"
#include "fillscope/trace/datum.hpp"

namespace fillscope {

enum class ObjectKind : std::uint8_t { List, Set, Dict, Record, Tuple };
constexpr Names<ObjectKind, 5> object_kind_names{"list", "set", "dict", "record", "tuple"};

/// A view of an object's contents. With fewer items than its length, the rest are unknown.
struct Description {
    ObjectKind kind = ObjectKind::Record;
    Datum class_name;
    int length = 0;
    std::span<const Datum> items;  ///< For a dict or a record, keys and values in turn.
};

class ObjectState {
public:
    ObjectKind kind() const { return kind_; }
    Datum class_name() const { return class_name_; }
    bool is_sequence() const { return kind_ == ObjectKind::List || kind_ == ObjectKind::Tuple; }
    /// Whether all its contents are known.
    bool is_whole() const { return is_whole_; }
    /// How many items or entries are known.
    int length() const {
        return static_cast<int>(is_sequence() ? items().size() : words_.size() / 2 - erased_);
    }
    /// Of a sequence.
    std::span<const Datum> items() const { return std::span(words_).subspan(start_); }
    /// Missing if there is none. A negative index does not wrap, and a member of a set has the value 1.
    Datum at(Datum key) const {
        const std::size_t slot = slot_of(key);
        return slot == no_slot ? Datum{} : words_[slot];
    }
    bool contains(Datum key) const { return slot_of(key) != no_slot; }

    /// Calls `visit(key, value)` in order, for as long as that returns true.
    template <class Visit>
    void for_each_while(Visit&& visit) const {
        if (is_sequence()) {
            for (int index = 0; const Datum item : items()) {
                if (!visit(Datum::of_integer(index++), item)) return;
            }
            return;
        }
        for (std::size_t slot = start_ + 1; slot < words_.size(); slot += 2) {
            if (words_[slot - 1] != erased_key && !visit(words_[slot - 1], words_[slot])) return;
        }
    }
    template <class Visit>
    void for_each(Visit&& visit) const {
        for_each_while([&](Datum key, Datum value) {
            visit(key, value);
            return true;
        });
    }

    void describe(const Description& description);
    void put(Datum key, Datum value);
    void erase(Datum key);
    /// The index -1 is the back. With a missing index, `remove` goes by the value.
    void insert(Datum index, Datum value);
    void remove(Datum index, Datum value);

private:
    static constexpr Datum erased_key = Datum::of_object(0);

    /// Not an optional, whose copy stalls the processor at every subscript of a recording.
    static constexpr std::size_t no_slot = SIZE_MAX;

    std::size_t slot_of(Datum key) const {
        if (!is_sequence()) return slot_of_entry(key);
        const bool inside = key.is_integer() && static_cast<std::size_t>(key.integer()) < items().size();
        return inside ? start_ + static_cast<std::size_t>(key.integer()) : no_slot;
    }
    std::size_t slot_of_entry(Datum key) const;
    void add_entry(Datum key, Datum value);
    void forget_items();

    ObjectKind kind_ = ObjectKind::Record;
    bool is_whole_ = false;
    Datum class_name_;
    std::uint32_t start_ = 0;   // So that taking from the front costs nothing.
    std::uint32_t erased_ = 0;  // Or of a list, the gaps that were padded.
    std::vector<Datum> words_;
    std::unique_ptr<std::unordered_map<std::int32_t, std::uint32_t>> slots_;  // Only for many keys.
};

}  // namespace fillscope
