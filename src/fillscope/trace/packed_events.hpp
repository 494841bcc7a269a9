// Events at two bytes each: the number of the event's form. Only this file knows that.
#pragma once

#include <array>

#include "fillscope/trace/form_table.hpp"
#include "fillscope/trace/growing_array.hpp"
#include "fillscope/trace/position.hpp"

namespace fillscope {

class PackedEvents {
public:
    EventIndex size() const { return static_cast<EventIndex>(words_.size()); }

    [[gnu::always_inline]] void append(Event event) {
        const Point cell = has_cell(event.kind) ? event.cell : last_cell_;
        event.cell = cell - last_cell_;
        last_cell_ = cell;
        const FormId form = forms_.number(event);
        if (form == rare_form) [[unlikely]] {
            rare_.push_back(
                {event.kind, event.outcome, event.subject, event.site, event.cell, event.value, event.text});
        }
        words_.push_back(form);
    }

    /// What a run of events adds up to.
    struct Summary {
        Position end;
        Extent extent;
        Bounds bounds;
    };
    /// Of all the events after `start`, which are at most 256.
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
    Point last_cell_;
    FormTable forms_;
    std::vector<FormEffect> effects_;
};

}  // namespace fillscope
