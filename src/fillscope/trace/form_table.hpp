// Gives each distinct form of event a small number. A form is an event whose cell is the move from the
// event before, and a fill of millions of events has only a few dozen.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "fillscope/trace/event.hpp"

namespace fillscope {

using FormId = std::uint16_t;
/// Stands for any form that has no number: one with large fields, or a new one when the table is full.
constexpr FormId rare_form = 0;

class FormTable {
public:
    /// A form that is new gets the next number, from 1.
    [[gnu::always_inline]] FormId number(const Event& form) {
        const std::uint64_t key = key_of(form);
        const Recent& recent = recent_[slot_of(key)];
        if (recent.key == key) [[likely]] {
            return recent.form;
        }
        return look_up(key);
    }

    const Event& operator[](FormId form) const { return forms_[form]; }
    std::size_t size() const { return forms_.size(); }

private:
    struct Recent {
        std::uint64_t key = no_key;
        FormId form = rare_form;
    };

    static constexpr std::uint64_t no_key = ~std::uint64_t{0};
    static constexpr int recent_bits = 10;
    static constexpr int move_bias = 32;
    static constexpr int value_bias = 8;

    /// The whole form in 64 bits, or no_key if a field is too large.
    [[gnu::always_inline]] static std::uint64_t key_of(const Event& form) {
        const std::uint64_t x = static_cast<std::uint32_t>(form.cell.x + move_bias);
        const std::uint64_t y = static_cast<std::uint32_t>(form.cell.y + move_bias);
        const std::uint64_t value = static_cast<std::uint32_t>(form.value) + std::uint32_t{value_bias};
        const std::uint64_t subject = form.subject;
        const std::uint64_t text = form.text;
        if (((x | y | subject) >> 6 | (value | text) >> 11) != 0) return no_key;
        return x | y << 6 | static_cast<std::uint64_t>(form.kind) << 12 |
               static_cast<std::uint64_t>(form.outcome) << 16 | std::uint64_t{form.site} << 20 |
               subject << 36 | value << 42 | text << 53;
    }
    static Event form_of(std::uint64_t key);
    static std::size_t slot_of(std::uint64_t key) { return key * 0x9E3779B97F4A7C15 >> (64 - recent_bits); }

    FormId look_up(std::uint64_t key);

    std::vector<Event> forms_{Event{}};
    std::unordered_map<std::uint64_t, FormId> numbers_;
    std::array<Recent, std::size_t{1} << recent_bits> recent_;
};

}  // namespace fillscope
