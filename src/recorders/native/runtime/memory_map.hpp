// Which object lies at an address. Only the outermost of each stretch is kept: a variable, an allocation, a
// vector's items or a container's node. What is inside is found by its offset.
#pragma once

#include <map>

#include "recorders/native/runtime/objects.hpp"

namespace fillscope::native {

struct Stretch {
    enum class Of : std::uint8_t { Itself, Items, MapValue };

    Object* object = nullptr;
    std::size_t size = 0;
    Of of = Of::Itself;
    Datum key;  ///< Of a map's value.
};

class MemoryMap {
public:
    using Entry = std::pair<const Address, Stretch>;

    /// Whatever it overlaps must have ended.
    void add(Address start, Stretch stretch) {
        if (stretch.size == 0) return;
        clear(start, stretch.size);
        stretches_[start] = stretch;
    }
    void add_value(Address start, Stretch stretch) {
        add(start, stretch);
        values_[stretch.object].push_back(start);
    }
    void drop_values_of(const Object& map) {
        if (const auto values = values_.extract(&map))
            std::ranges::for_each(values.mapped(), [&](Address start) { drop(start, map); });
    }
    void clear(Address start, std::size_t size) {
        const Entry* first = find(start);
        stretches_.erase(stretches_.lower_bound(first != nullptr ? first->first : start),
                         stretches_.lower_bound(start + size));
    }
    void drop(Address start, const Object& object) {
        const auto found = start == nullptr ? stretches_.end() : stretches_.find(start);
        if (found != stretches_.end() && found->second.object == &object) stretches_.erase(found);
    }
    const Entry* find(Address at) const {
        auto found = stretches_.upper_bound(at);
        if (found == stretches_.begin()) return nullptr;
        --found;
        return at < found->first + found->second.size ? &*found : nullptr;
    }

private:
    std::map<Address, Stretch> stretches_;
    std::unordered_map<const Object*, std::vector<Address>> values_;  // Of each map.
};

inline MemoryMap memory;

}  // namespace fillscope::native
