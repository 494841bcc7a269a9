#include "fillscope/trace/form_table.hpp"

#include <limits>

namespace fillscope {

Event FormTable::form_of(std::uint64_t key) {
    const auto bits = [key](int from, int count) {
        return static_cast<int>(key >> from & ((1U << count) - 1));
    };
    return {.kind = static_cast<EventKind>(bits(12, 4)),
            .outcome = static_cast<Outcome>(bits(16, 4)),
            .subject = static_cast<std::uint16_t>(bits(36, 6)),
            .site = static_cast<SiteId>(bits(20, 16)),
            .cell = {bits(0, 6) - move_bias, bits(6, 6) - move_bias},
            .value = bits(42, 11) - value_bias,
            .text = static_cast<TextId>(bits(53, 11))};
}

FormId FormTable::look_up(std::uint64_t key) {
    if (key == no_key) return rare_form;
    auto known = numbers_.find(key);
    if (known == numbers_.end()) {
        if (forms_.size() > std::numeric_limits<FormId>::max()) return rare_form;
        known = numbers_.emplace(key, static_cast<FormId>(forms_.size())).first;
        forms_.push_back(form_of(key));
    }
    recent_[slot_of(key)] = {key, known->second};
    return known->second;
}

}  // namespace fillscope
