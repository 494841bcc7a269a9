// A finished recording: its header, its events, and the indexes that find any place in them at once.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "fillscope/base/progress.hpp"
#include "fillscope/trace/block_index.hpp"
#include "fillscope/trace/header.hpp"
#include "fillscope/trace/layer_history.hpp"
#include "fillscope/trace/program_history.hpp"
#include "fillscope/trace/sieve.hpp"

namespace fillscope {

/// Made by TraceBuilder and never changed, so any number of threads may read one.
class Trace {
public:
    const Header& header() const { return header_; }

    /// The position after the last event, which holds the totals.
    const Position& end() const { return index_.end(); }
    Step steps() const { return end().steps; }
    std::uint32_t calls() const { return end().calls; }
    int deepest() const { return index_.whole().max_depth; }
    int peak_pending() const { return index_.whole().max_pending; }
    /// Whether its fill keeps cells pending in a stack or a queue, in place of recursing.
    bool is_loop() const { return peak_pending() > 0; }
    /// Large enough for every layer at every time.
    Size largest_size() const { return largest_size_; }
    bool has_board() const { return largest_size_.area() > 0; }
    const ProgramHistory& program() const { return program_; }

    /// The event after `at`, which moves past it. A default Position is the start.
    [[gnu::always_inline]] Event read(Position& at) const { return events_.read(at); }
    [[gnu::always_inline]] Event read_back(Position& at) const { return events_.read_back(at); }
    Event event_after(Position at) const { return read(at); }
    Event event_before(Position at) const { return read_back(at); }

    /// Calls `visit(event, position after it)` for every event.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (Position at; at.event < end().event;) {
            const Event event = read(at);
            visit(event, at);
        }
    }

    /// The same for the events that pass `test`, and far quicker than testing each. Both are given an event
    /// without its cell, which the position has. Throws Cancelled when asked.
    template <class Test, class Visit>
    void for_each_where(const Test& test, Progress& progress, const Visit& visit) const {
        const PackedEvents::Sieve<Test> sieve(events_, test);
        for (std::size_t block = 0; block < index_.blocks(); ++block) {
            progress.advance(static_cast<double>(block) / static_cast<double>(index_.blocks()));
            sieve.for_each(index_.start_of(block), index_.end_of(block), visit);
        }
    }

    /// Calls `visit(event)` at least once for each event that differs from the others in more than its cell.
    template <class Visit>
    void for_each_form(const Visit& visit) const {
        events_.for_each_form(visit);
    }

    /// The same as for_each, and `visit_note(note)` for each of the program's notes, in the order in which
    /// they were added.
    template <class Visit, class VisitNote>
    void for_each_with_notes(Visit&& visit, VisitNote&& visit_note) const {
        std::span<const Note> notes = program_.notes();
        for_each([&](const Event& event, const Position& after) {
            for (;
                 !notes.empty() && notes[0].event + (follows_its_event(notes[0].kind) ? 1 : 0) < after.event;
                 notes = notes.subspan(1))
                visit_note(notes[0]);
            visit(event, after);
        });
        for (const Note& note : notes) visit_note(note);
    }

    Position position(EventIndex event) const { return index_.position(events_, event); }
    /// Just after the event that is step number `step`, from 1 to steps().
    Position after_step(Step step) const { return index_.after_step(events_, step); }
    /// Where a viewer stands at `step`: step 0 has what precedes the first step, and the last has everything.
    Position at_step(Step step) const;

    /// Just before the call that is open at `depth` at `at`; depth is from 1 to at.depth.
    Position before_call(const Position& at, int depth) const {
        return index_.last_within(events_, at, depth - 1);
    }
    /// Just after that call's return, if it has one.
    std::optional<Position> after_return(const Position& at, int depth) const {
        return index_.first_within(events_, at, depth - 1);
    }
    /// Over the positions from `from` to `to`, both included.
    Extent extent(const Position& from, EventIndex to) const { return index_.extent(events_, from, to); }
    /// Summaries of each block of events, for searches that skip what cannot match.
    const BlockIndex& index() const { return index_; }

    /// The events that begin a major phase.
    const std::vector<EventIndex>& major_phases() const { return major_phases_; }

    const LayerHistory& history(LayerId layer) const { return histories_[layer]; }
    /// For each layer, how many of its changes come before `event`.
    std::array<std::uint32_t, max_layers> changes_before(EventIndex event) const;
    const Content& content(ContentId id) const { return contents_[static_cast<std::size_t>(id)]; }

    std::string_view text(TextId id) const { return texts_[id]; }
    std::size_t text_count() const { return texts_.size(); }
    /// A value as its label's symbol, or else as the text or number that it is.
    std::string symbol(LayerId layer, Value value) const;

    /// The memory held, indexes included.
    std::size_t bytes() const;

private:
    friend class TraceBuilder;
    Trace() = default;

    Header header_;
    PackedEvents events_;
    BlockIndex index_;
    std::array<LayerHistory, max_layers> histories_;
    std::vector<Content> contents_;
    std::vector<std::string> texts_{std::string()};
    std::vector<EventIndex> major_phases_;
    Size largest_size_;
    ProgramHistory program_;
};

}  // namespace fillscope
