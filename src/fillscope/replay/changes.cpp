#include "fillscope/replay/changes.hpp"

#include <algorithm>
#include <map>

#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stepping.hpp"

namespace fillscope {
namespace {

std::vector<std::int32_t> contents_of(const ObjectState& object) {
    std::vector<std::int32_t> words;
    object.for_each([&](Datum key, Datum value) { words.insert(words.end(), {key.bits, value.bits}); });
    if (object.kind() == ObjectKind::Set) std::ranges::sort(words);
    return words;
}

/// The objects that some values hold, at any depth, as the notes go by.
class Holdings {
public:
    explicit Holdings(Values& values) : values_(values) {}

    /// Of a value that a slot has from just after `note`, and one that it no longer has.
    void hold(Datum value, std::size_t note) {
        if (!value.is_object()) return;
        ++roots_[value.number()];
        released_.erase(value.number());
        reach(value, note + 1);
    }
    void release(Datum value) {
        if (!value.is_object() || --roots_[value.number()] > 0) return;
        roots_.erase(value.number());
        released_.insert(value.number());
    }

    bool is_changed_by(std::size_t index) {
        const Note& note = values_.trace().program().notes()[index];
        if (!holds(note.subject, index)) return false;
        const bool drops_object =
            note.kind == NoteKind::Set
                ? values_.object_before_note(note.subject, index).at(note.key).is_object()
                : note.kind != NoteKind::Insert;
        const bool alters = alters_its_object(values_, index);
        may_hold_less_ = may_hold_less_ || drops_object;
        if (note.kind == NoteKind::Object) reached_.erase(note.subject);
        reach(note.kind == NoteKind::Object ? Datum::of_object(note.subject) : note.value, index + 1);
        return alters;
    }

private:
    /// What was dropped stays among the reached until a note is about one that may be it.
    bool holds(ObjectId id, std::size_t note) {
        if (roots_.contains(id)) return true;
        if (reached_.contains(id) && (may_hold_less_ || !released_.empty())) {
            reached_.clear();
            released_.clear();
            may_hold_less_ = false;
            for (const auto& [root, slots] : roots_) reach(Datum::of_object(root), note);
        }
        return reached_.contains(id);
    }

    void reach(Datum value, std::size_t before_note) {
        std::vector<ObjectId> waiting;
        const auto add = [&](Datum each) {
            if (each.is_object() && reached_.insert(each.number()).second) waiting.push_back(each.number());
        };
        for (add(value); !waiting.empty();) {
            const ObjectId id = waiting.back();
            waiting.pop_back();
            values_.object_before_note(id, before_note).for_each([&](Datum, Datum item) { add(item); });
        }
    }

    Values& values_;
    std::unordered_map<ObjectId, int> roots_;
    std::unordered_set<ObjectId> reached_, released_;
    bool may_hold_less_ = false;
};

bool binds(const Note& note) {
    return note.kind == NoteKind::Argument || note.kind == NoteKind::Assign || note.kind == NoteKind::Unbind;
}

/// The events after which it has changed.
std::vector<EventIndex> changes_of(const Trace& trace, const Watched& watched, Progress* progress) {
    const ProgramHistory& history = trace.program();
    Values values(trace);
    Holdings holdings(values);
    std::map<InvocationId, Datum> open;
    std::vector<EventIndex> events;
    for (std::size_t index = 0; index < history.notes().size(); ++index) {
        if (progress != nullptr && progress->cancelled()) throw Cancelled();
        const Note& note = history.notes()[index];
        for (; !open.empty() && history[open.rbegin()->first].until <= note.event; open.erase(--open.end()))
            holdings.release(open.rbegin()->second);
        bool changes = is_about_object(note.kind) && holdings.is_changed_by(index);
        if (binds(note) && history.text(note.key).text == watched.name &&
            function_name(trace, note.subject) == watched.function) {
            const bool is_passed = note.kind == NoteKind::Argument && !open.empty();
            const auto old = is_passed ? std::prev(open.end()) : open.find(note.subject);
            changes = old == open.end() || !is_same_value(history, old->second, note.value);
            holdings.hold(note.value, index);
            holdings.release(std::exchange(open[note.subject], note.value));
        }
        if (changes) events.push_back(note.event);
    }
    return events;
}

}  // namespace

bool is_same_value(const ProgramHistory& history, Datum one, Datum other) {
    if (!one.is_text() || !other.is_text()) return one == other;
    return history.text(one).text == history.text(other).text &&
           history.text(one).is_string == history.text(other).is_string;
}

bool alters_its_object(Values& values, std::size_t index) {
    const ProgramHistory& history = values.trace().program();
    const Note& note = history.notes()[index];
    if (history.notes_on_object(note.subject).front() == index) return false;
    const ObjectState& before = values.object_before_note(note.subject, index);
    if (note.kind == NoteKind::Object) {
        const std::vector<std::int32_t> old = contents_of(before);
        return old != contents_of(values.object_before_note(note.subject, index + 1));
    }
    if (note.kind == NoteKind::Set && before.contains(note.key))
        return before.kind() != ObjectKind::Set && !is_same_value(history, before.at(note.key), note.value);
    const int length = before.length();
    return !before.is_whole() || values.object_before_note(note.subject, index + 1).length() != length;
}

std::vector<EventIndex> steps_changing(const Trace& trace, const Watched& watched, Progress* progress) {
    std::vector<EventIndex> steps;
    if (trace.steps() == 0) return steps;
    const EventIndex last = trace.after_step(trace.steps()).event;
    Position at;
    for (const EventIndex event : changes_of(trace, watched, progress)) {
        for (bool shows = at.event > event; !shows && at.event < last;)
            shows = is_step(trace.read(at).kind) && at.event > event;
        if (steps.empty() || steps.back() != at.event) steps.push_back(at.event);
    }
    return steps;
}

std::optional<Step> last_change(const Trace& trace, const Slot& slot, Step step) {
    const ProgramHistory& history = trace.program();
    const EventIndex now = step >= trace.steps() ? max_events : trace.at_step(step).event;
    Values values(trace);
    Holdings holdings(values);
    std::optional<Datum> held;
    std::optional<EventIndex> last;
    for (std::size_t index = 0; index < history.notes().size() && history.notes()[index].event < now;
         ++index) {
        const Note& note = history.notes()[index];
        const bool is_of_object = is_about_object(note.kind);
        if (is_of_object && holdings.is_changed_by(index)) last = note.event;
        if (note.subject != slot.owner || is_of_object != slot.is_item) continue;
        if (!is_of_object && !(binds(note) && note.key == slot.key)) continue;
        const Datum value =
            is_of_object ? values.object_before_note(slot.owner, index + 1).at(slot.key) : note.value;
        if (held && is_same_value(history, *held, value)) continue;
        holdings.hold(value, index);
        holdings.release(held.value_or(Datum{}));
        held = value;
        last = note.event;
    }
    if (!last) return std::nullopt;
    return *last >= trace.end().event ? trace.steps() : step_showing(trace, trace.position(*last + 1));
}

}  // namespace fillscope
