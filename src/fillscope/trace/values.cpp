#include "fillscope/trace/values.hpp"

#include <algorithm>

namespace fillscope {

std::span<const std::uint32_t> Values::holding(std::span<const std::uint32_t> notes, EventIndex event) const {
    if (event >= trace_.end().event) return notes;
    return {notes.begin(), std::ranges::partition_point(notes, [&](std::uint32_t index) {
                return history_.notes()[index].event < event;
            })};
}

std::vector<Variable> Values::variables(InvocationId call, EventIndex event) const {
    std::vector<const Note*> latest;
    std::unordered_map<std::int32_t, std::size_t> places;
    for (const std::uint32_t index : holding(history_.notes_on_call(call), event)) {
        const Note& note = history_.notes()[index];
        if (note.kind == NoteKind::Result || note.kind == NoteKind::Resume) continue;
        const auto [place, is_new] = places.try_emplace(note.key.bits, latest.size());
        (is_new ? latest.emplace_back() : latest[place->second]) = &note;
    }
    std::vector<Variable> found;
    for (const Note* note : latest) {
        if (note->kind != NoteKind::Unbind)
            found.push_back({history_.text(note->key).text, note->value, note->key});
    }
    return found;
}

std::vector<Variable> Values::arguments(InvocationId call) const {
    std::vector<Variable> found;
    for (const std::uint32_t index : history_.notes_on_call(call)) {
        const Note& note = history_.notes()[index];
        if (note.kind != NoteKind::Argument) break;
        found.push_back({history_.text(note.key).text, note.value, note.key});
    }
    return found;
}

const Note* Values::result(InvocationId call) const {
    const auto notes = history_.notes_on_call(call);
    const Note* last = notes.empty() ? nullptr : &history_.notes()[notes.back()];
    return last != nullptr && last->kind == NoteKind::Result ? last : nullptr;
}

const ObjectState& Values::object(ObjectId id, EventIndex event) {
    return object_after(id, holding(history_.notes_on_object(id), event));
}

const ObjectState& Values::object_before_note(ObjectId id, std::size_t note) {
    const auto notes = history_.notes_on_object(id);
    return object_after(id, {notes.begin(), std::ranges::lower_bound(notes, note)});
}

const ObjectState& Values::object_after(ObjectId id, std::span<const std::uint32_t> notes) {
    Cursor& cursor = objects_[id];
    if (cursor.applied > notes.size()) cursor = {};
    std::size_t from = notes.size();
    while (from > cursor.applied) {
        if (history_.notes()[notes[--from]].kind == NoteKind::Object) break;
    }
    for (const std::uint32_t index : notes.subspan(from)) {
        const Note& note = history_.notes()[index];
        switch (note.kind) {
            case NoteKind::Object: cursor.state.describe(history_.description(note)); break;
            case NoteKind::Set: cursor.state.put(note.key, note.value); break;
            case NoteKind::Delete: cursor.state.erase(note.key); break;
            case NoteKind::Insert: cursor.state.insert(note.key, note.value); break;
            default: cursor.state.remove(note.key, note.value);
        }
    }
    cursor.applied = notes.size();
    return cursor.state;
}

std::string Values::text(Datum value, EventIndex event, std::size_t characters) {
    const std::vector<Listing>& listings = trace_.header().listings;
    return value_text(value,
                      {notation_of(listings.empty() ? "" : listings.front().language), history_.texts(),
                       [&](ObjectId id) -> const ObjectState& { return object(id, event); }},
                      characters);
}

bool Values::is_small(ObjectId id, EventIndex event) {
    constexpr int most_items = 6;
    constexpr std::size_t most_changes = 32;
    const auto notes = holding(history_.notes_on_object(id), event);
    if (notes.empty() || notes.size() > most_changes) return false;
    const Note& first = history_.notes()[notes.front()];
    if (first.kind != NoteKind::Object || history_.description(first).length > most_items) return false;
    const ObjectState& state = object(id, event);
    bool is_flat = true;
    state.for_each([&](Datum, Datum value) { is_flat = is_flat && !value.is_object(); });
    const bool says_nothing = state.kind() == ObjectKind::Record && state.length() == 0;
    return is_flat && !says_nothing && state.kind() != ObjectKind::Set && state.length() <= most_items;
}

bool Values::is_handed_on(InvocationId call, const Variable& argument, const std::string& value,
                          std::size_t characters) {
    const InvocationId caller = history_[call].caller;
    if (caller == 0 || history_[caller].function != history_[call].function) return false;
    return std::ranges::any_of(arguments(caller), [&](const Variable& earlier) {
        return earlier.name == argument.name && earlier.value == argument.value &&
               text(earlier.value, history_[caller].from, characters) == value;
    });
}

std::string Values::listed_arguments(InvocationId call, bool with_names) {
    constexpr std::size_t longest = 32, longest_handed_on = 5;
    const EventIndex event = history_[history_[call].origin].from;
    std::string listed;
    for (const Variable& argument : arguments(call)) {
        if (argument.name == "this") continue;
        bool has_value = !argument.value.is_object() || is_small(argument.value.number(), event);
        const std::string value = has_value ? text(argument.value, event, longest) : "";
        if (!with_names && value.size() > longest_handed_on && is_handed_on(call, argument, value, longest))
            has_value = false;
        listed += listed.empty() ? "" : ", ";
        if (with_names || !has_value) listed.append(argument.name).append(has_value ? "=" : "");
        if (has_value) listed += value;
    }
    return listed;
}

std::string Values::brief_arguments(InvocationId call) {
    return listed_arguments(call, true);
}

std::string Values::bare_arguments(InvocationId call) {
    return listed_arguments(call, false);
}

std::string Values::arguments_text(const Event& call, const Position& after) {
    if (!trace_.header().has_frames) return std::string(trace_.text(call.text));
    const InvocationId id = history_.opened_by(after.event);
    return history_[id].from == after.event ? brief_arguments(id) : "";
}

}  // namespace fillscope
