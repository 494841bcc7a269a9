// Picks out events by their form, so that a test is asked once a form and not once an event.
#pragma once

#include <span>
#include <vector>

#include "fillscope/trace/packed_events.hpp"

namespace fillscope {

template <class Test>
class PackedEvents::Sieve {
public:
    Sieve(const PackedEvents& events, const Test& test) : events_(events), test_(test) {
        for (std::size_t form = 0; form < events.effects_.size(); ++form) {
            const bool passes = test(events.forms_[static_cast<FormId>(form)]);
            holes_.push_back({events.effects_[form].lanes, passes ? 1U : 0U});
        }
    }

    /// Calls `visit(form, position after it)` for those that pass, over at most a block.
    template <class Visit>
    void for_each(const Position& start, const Position& end, const Visit& visit) const {
        if (start.rare_events == end.rare_events) return gather(start, end, visit);
        for (Position at = start; at.event < end.event;) {
            if (const Event event = events_.read(at); test_(event)) visit(event, at);
        }
    }

private:
    template <class Visit>
    [[gnu::noinline, gnu::flatten]] void gather(const Position at, const Position& end,
                                                const Visit visit) const {
        // They are gathered without a branch, since no processor can predict what a fill does next.
        std::array<Pick, block_events> picks;
        Pick* next = picks.data();
        const Hole* const holes = holes_.data();
        Effect sum{};
#pragma GCC unroll 4
        for (const FormId form : std::span(events_.words_.begin() + at.event, end.event - at.event)) {
            sum += holes[form].effect;
            next->so_far = sum;
            next->form = form;
            next += holes[form].passes;
        }
        const Event* const forms = &events_.forms_[0];
        for (const Pick& pick : std::span(picks.data(), next))
            visit(forms[pick.form], moved(at, pick.so_far));
    }

    struct Hole {
        Effect effect;
        std::size_t passes;
    };
    struct Pick {
        Effect so_far;
        FormId form;
    };

    const PackedEvents& events_;
    const Test& test_;
    std::vector<Hole> holes_;
};

}  // namespace fillscope
