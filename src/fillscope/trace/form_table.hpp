// Gives each distinct form of event a small number. A form is an event whose cell is the move from the
// event before, and a fill of millions of events has only a few dozen.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "fillscope/trace/gist.hpp"

namespace fillscope {

using FormId = std::uint16_t;
/// Stands for any form that has no number: one with large fields, or a new one when the table is full.
constexpr FormId rare_form = 0;

class FormTable {
public:
    /// A form that is new gets the next number, from 1.
    [[gnu::always_inline]] FormId number(const Event& form) {
        return Gist::fits(form) ? number(Gist(form), form.cell) : rare_form;
    }
    [[gnu::always_inline]] FormId number(Gist gist, Point move) {
        const auto x = static_cast<std::uint32_t>(move.x + (1 << (move_bits - 1)));
        const auto y = static_cast<std::uint32_t>(move.y + (1 << (move_bits - 1)));
        if ((x | y) >> move_bits != 0) return rare_form;
        const std::uint64_t key = gist.bits() | x | y << move_bits;
        const Recent& recent = recent_[slot_of(key)];
        if (recent.key == key) [[likely]] {
            return recent.form;
        }
        return look_up(key, gist, move);
    }

    const Event& operator[](FormId form) const { return forms_[form]; }
    std::size_t size() const { return forms_.size(); }

private:
    struct Recent {
        std::uint64_t key = ~std::uint64_t{0};
        FormId form = rare_form;
    };

    static constexpr int move_bits = Gist::free_bits / 2;
    static constexpr int recent_bits = 10;

    static std::size_t slot_of(std::uint64_t key) { return key * 0x9E3779B97F4A7C15 >> (64 - recent_bits); }

    FormId look_up(std::uint64_t key, Gist gist, Point move);

    std::vector<Event> forms_{Event{}};
    std::unordered_map<std::uint64_t, FormId> numbers_;
    std::array<Recent, std::size_t{1} << recent_bits> recent_;
};

}  // namespace fillscope
