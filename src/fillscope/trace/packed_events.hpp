// Events at two bytes each: the number of the event's form. Only this file knows that.
#pragma once

#include <array>
#include <bit>

#include "fillscope/trace/form_table.hpp"
#include "fillscope/trace/growing_array.hpp"
#include "fillscope/trace/position.hpp"

namespace fillscope {

/// The events are summed up in blocks of this many.
constexpr EventIndex block_events = 256;

class PackedEvents {
public:
    EventIndex size() const { return static_cast<EventIndex>(words_.size()); }

    [[gnu::always_inline]] void append(Event event) {
        const Point cell = has_cell(event.kind) ? event.cell : last_cell_;
        event.cell = cell - last_cell_;
        last_cell_ = cell;
        const FormId form = forms_.number(event);
        if (form == rare_form) [[unlikely]] {
            rare_.push_back(event);
        }
        words_.push_back(form);
        allow(0);
    }

    /// Lets try_append take up to `count` more events.
    void allow(EventIndex count) {
        allowed_end_ = words_.end() + std::min<std::size_t>(count, words_.room());
    }
    /// The usual case of append, for an event that has a cell. False, with nothing done, for any other.
    [[gnu::always_inline]] bool try_append(Gist gist, Point cell) {
        const Habit& habit = habits_[gist.site() % habits_.size()];
        if (habit.gist != gist.bits() || word_of(cell) - word_of(last_cell_) != habit.move ||
            words_.end() == allowed_end_) [[unlikely]] {
            return false;
        }
        last_cell_ = cell;
        words_.push_back_in_room(habit.form);
        return true;
    }

    /// Makes this event the usual case at its site, unless try_append could not take it anyway.
    [[gnu::always_inline]] void expect(Gist gist, Point cell) {
        if (words_.end() == allowed_end_) return;
        const FormId form = forms_.number(gist, cell - last_cell_);
        if (form != rare_form)
            habits_[gist.site() % habits_.size()] = {gist.bits(), word_of(cell) - word_of(last_cell_), form};
    }

    /// What a run of events adds up to.
    struct Summary {
        Position end;
        Extent extent;
        Bounds bounds;
    };
    /// Of all the events after `start`, which are at most a block.
    Summary summarise(const Position& start);

    /// The event after `at`, which moves past it.
    [[gnu::always_inline]] Event read(Position& at) const {
        const FormId form = words_[at.event++];
        Event event = form == rare_form ? rare_[at.rare_events++] : forms_[form];
        at.cell = at.cell + event.cell;
        event.cell = at.cell;
        count(at, event.kind, 1);
        return event;
    }

    /// The event before `at`, which moves back over it.
    [[gnu::always_inline]] Event read_back(Position& at) const {
        const FormId form = words_[--at.event];
        Event event = form == rare_form ? rare_[--at.rare_events] : forms_[form];
        const Point move = event.cell;
        event.cell = at.cell;
        at.cell = at.cell - move;
        count(at, event.kind, -1);
        return event;
    }

    /// Calls `visit` with each form that occurs. Its cell means nothing.
    template <class Visit>
    void for_each_form(const Visit& visit) const {
        for (std::size_t form = 1; form < forms_.size(); ++form) visit(forms_[static_cast<FormId>(form)]);
        for (const Event& form : rare_) visit(form);
    }

    template <class Test>
    class Sieve;

    void shrink_to_fit() {
        words_.shrink_to_fit();
        rare_.shrink_to_fit();
    }
    std::size_t bytes() const { return words_.bytes() + rare_.bytes() + forms_.size() * sizeof(Event); }

private:
    /// What a form adds to a position, as one vector that the processor sums in a single instruction.
    using Effect = std::int16_t __attribute__((vector_size(16)));
    struct FormEffect {
        Effect lanes;
    };
    /// The last form at a site. A recursive fill nearly always repeats it.
    struct Habit {
        std::uint64_t gist = ~std::uint64_t{0};
        std::uint64_t move = 0;
        FormId form = rare_form;
    };
    enum Lane { x_lane, y_lane, depth_lane, pending_lane, steps_lane, calls_lane, events_lane };

    [[gnu::always_inline]] static Position moved(const Position& at, const Effect& by) {
        return {at.event + static_cast<EventIndex>(by[events_lane]),
                at.steps + static_cast<Step>(by[steps_lane]),
                at.calls + static_cast<std::uint32_t>(by[calls_lane]),
                at.depth + by[depth_lane],
                at.pending + by[pending_lane],
                at.rare_events,
                at.cell + Point{by[x_lane], by[y_lane]}};
    }

    /// With the low half's sign bit flipped, two pairs of cells differ by the same only for the same move.
    static std::uint64_t word_of(Point cell) {
        return std::bit_cast<std::uint64_t>(cell) ^ std::uint64_t{1} << 31;
    }

    Summary summarise_one_by_one(const Position& start) const;

    [[gnu::always_inline]] static void count(Position& at, EventKind kind, int sign) {
        const auto is = [kind](EventKind other) { return static_cast<int>(kind == other); };
        at.steps += static_cast<Step>(sign * static_cast<int>(is_step(kind)));
        at.calls += static_cast<std::uint32_t>(sign * is(EventKind::Call));
        at.depth += sign * (is(EventKind::Call) - is(EventKind::Return));
        at.pending += sign * (is(EventKind::Push) - is(EventKind::Pop));
    }

    GrowingArray<FormId> words_;
    GrowingArray<Event> rare_;
    std::array<Habit, 64> habits_;
    const FormId* allowed_end_ = nullptr;
    Point last_cell_;
    FormTable forms_;
    std::vector<FormEffect> effects_;
};

}  // namespace fillscope
