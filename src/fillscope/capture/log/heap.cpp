#include "fillscope/capture/log/heap.hpp"

#include <algorithm>
#include <charconv>

#include "fillscope/base/text.hpp"
#include "fillscope/trace/value_text.hpp"

namespace fillscope::capture {
namespace {

/// The first two numbers in a short key. Unless `may_hold_more`, there must be no others.
std::optional<Pair> pair_in_text(std::string_view text, bool may_hold_more) {
    constexpr std::size_t longest_key = 32;
    if (text.size() > longest_key) return std::nullopt;
    std::array<int, 2> numbers{};
    std::size_t count = 0;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at < end && !(may_hold_more && count == 2);) {
        // In "3-4" the dash parts two numbers; in "3,-4" and "3--4" the last one is a sign.
        int number = 0;
        const auto [after, error] = std::from_chars(at, end, number);
        if (error != std::errc()) {
            ++at;
            continue;
        }
        if (count == 2 || std::abs(static_cast<long>(number)) >= Datum::integer_limit) return std::nullopt;
        numbers[count++] = number;
        at = after < end ? after + 1 : end;
    }
    return count == 2 ? std::optional(Pair{numbers[0], numbers[1]}) : std::nullopt;
}

/// Python's "(3-4j)" or "4j".
std::optional<Pair> pair_in_complex(std::string_view text) {
    const bool has_real_part = text.starts_with('(');
    if (!text.ends_with(has_real_part ? "j)" : "j")) return std::nullopt;
    const char* const end = text.data() + text.size();
    const char* at = text.data();
    Pair parts;
    if (has_real_part) at = std::from_chars(at + 1, end, parts.a).ptr;
    const auto [after, error] = std::from_chars(*at == '+' ? at + 1 : at, end, parts.b);
    const auto is_small = [](int part) { return std::abs(static_cast<long>(part)) < Datum::integer_limit; };
    return error == std::errc() && *after == 'j' && is_small(parts.a) && is_small(parts.b)
               ? std::optional(parts)
               : std::nullopt;
}

}  // namespace

Heap::Heap(const RawLog& log, HistoryBuilder* notes)
    : log_(log),
      notes_(notes),
      objects_(log.object_count()),
      strings_found_(log.texts().size()),
      name_ranks_(log.texts().size()) {
    for (const DatumText& each : log.texts()) {
        int& length = text_lengths_.emplace_back();
        for (std::string_view rest = each.text; !rest.empty(); take_character(rest)) ++length;
    }
}

std::span<Datum> Heap::parts_of(const Object& object, std::span<Datum> parts) const {
    std::array<std::uint32_t, most_parts> ranks{};
    std::size_t count = 0;
    object.for_each_while([&](Datum key, Datum value) {
        const std::uint32_t rank =
            key.is_text() && key.number() < name_ranks_.size() ? name_ranks_[key.number()] : 0;
        std::size_t place = count++;
        for (; place > 0 && ranks[place - 1] > rank; --place)
            std::tie(ranks[place], parts[place]) = std::pair(ranks[place - 1], parts[place - 1]);
        std::tie(ranks[place], parts[place]) = std::pair(rank, value);
        return count < std::min(parts.size(), most_parts);
    });
    return parts.first(count);
}

Link Heap::found(Datum row) const {
    if (row.is_text()) return row.number() < strings_found_.size() ? strings_found_[row.number()] : Link{};
    return (*this)[row].found;
}

int Heap::length_of(Datum row) const {
    if (row.is_pair()) return 2;
    if (!row.is_text()) return (*this)[row].length();
    return row.number() < text_lengths_.size() ? text_lengths_[row.number()] : 0;
}

std::optional<Pair> Heap::written_pair(Datum datum) const {
    if (datum.is_pair()) return Pair{datum.first(), datum.second()};
    if (datum.is_text()) {
        const auto& [text, is_string] = log_.text(datum);
        return is_string ? pair_in_text(text, false) : pair_in_complex(text);
    }
    const Object& object = (*this)[datum];
    if (object.length() != 2 || object.kind() == ObjectKind::Set) return std::nullopt;
    std::array<Datum, 2> parts;
    parts_of(object, parts);
    if (!parts[0].is_integer() || !parts[1].is_integer()) return std::nullopt;
    return Pair{parts[0].integer(), parts[1].integer()};
}

std::optional<Pair> Heap::pair_leading(Datum datum) const {
    if (datum.is_text())
        return log_.text(datum).is_string ? pair_in_text(log_.text(datum).text, true) : std::nullopt;
    const Object& object = (*this)[datum];
    constexpr int longest_state = 5;
    if (object.kind() != ObjectKind::Tuple || object.length() < 2 || object.length() > longest_state)
        return std::nullopt;
    const std::span<const Datum> items = object.items();
    if (!items[0].is_integer()) return written_pair(items[0]);
    return items[1].is_integer() ? std::optional(Pair{items[0].integer(), items[1].integer()}) : std::nullopt;
}

std::optional<Pair> Heap::place_of(const Object& cell) const {
    if (cell.home.box == 0) return std::nullopt;
    if (!cell.home.key.is_integer()) return written_pair(cell.home.key);
    const Link row = objects_[cell.home.box].found;
    if (row.box == 0) return std::nullopt;
    return Pair{row.key.integer(), cell.home.key.integer()};
}

std::optional<Pair> Heap::pair_in(Datum datum) const {
    if (datum.is_integer()) return std::nullopt;
    if (const auto pair = written_pair(datum)) return pair;
    return (*this)[datum].kind() == ObjectKind::Record ? place_of((*this)[datum]) : std::nullopt;
}

std::string Heap::show(Datum datum, std::size_t characters) const {
    return value_text(datum,
                      {notation_of(log_.language()), log_.texts(),
                       [this](ObjectId id) -> const ObjectState& { return (*this)[Datum::of_object(id)]; }},
                      characters);
}

void Heap::note(NoteKind kind, ObjectId box, Datum key, Datum value) {
    if (notes_ != nullptr) notes_->add(kind, box, key, value);
}

void Heap::apply(const Record& record, RawSiteId site, std::size_t time) {
    if (record.op == Op::Object) return describe(record, site);
    const ObjectId box = record.has_box() ? id_of(record.box()) : 0;
    if (box == 0 || is_own_subscript(record)) return;
    Object& object = objects_[box];
    switch (record.op) {
        case Op::Get: mend(box, record.key(), record.value()); [[fallthrough]];
        case Op::Item: return note_taken({box, record.key(), time}, record.value());
        case Op::Set: return store(box, real_key(object, record.key()), record.value());
        case Op::Delete: object.erase(record.key()); return note(NoteKind::Delete, box, record.key(), {});
        case Op::Push:
            note_held(box, Datum::of_integer(object.length()), record.value());
            object.insert(record.key(), record.value());
            return note(NoteKind::Insert, box, record.key(), record.value());
        case Op::Pop:
            object.remove(record.key(), record.value());
            return note(NoteKind::Remove, box, record.key(), record.value());
        default: return;
    }
}

void Heap::describe(const Record& record, RawSiteId site) {
    const ObjectId id = id_of(record.words[0]);
    if (id == 0) return;
    newest_ = std::max(newest_, id);
    Object& object = objects_[id];
    if (object.made_at == no_raw_site) object.made_at = site;
    object.describe(record.description());
    if (notes_ != nullptr) notes_->describe(id, record.description());
    object.for_each([&](Datum key, Datum value) { note_held(id, key, value); });
}

Datum Heap::real_key(const Object& box, Datum key) const {
    const bool from_end = log_.is_python() && box.is_sequence() && key.is_integer() && key.integer() < 0;
    return from_end && box.is_whole() ? Datum::of_integer(key.integer() + box.length()) : key;
}

void Heap::store(ObjectId box, Datum key, Datum value) {
    objects_[box].put(key, value);
    note(NoteKind::Set, box, key, value);
    note_held(box, key, value);
}

/// A read shows up a change that no recorder saw, such as a library's, or the key that a defaultdict adds.
void Heap::mend(ObjectId box, Datum key, Datum value) {
    const Object& object = objects_[box];
    key = real_key(object, key);
    if (value.is_missing() || object.at(key) == value || !object.is_whole()) return;
    const std::string_view class_name = log_.text(object.class_name()).text;
    const bool holds_it =
        object.contains(key) || (object.kind() == ObjectKind::Dict && class_name != "Counter");
    if (holds_it) store(box, key, value);
}

void Heap::note_held(ObjectId box, Datum key, Datum value) {
    if (key.is_text() && key.number() < name_ranks_.size() && name_ranks_[key.number()] == 0)
        name_ranks_[key.number()] = ++names_used_;
    if (id_of(value) == 0) return;
    Object& held = objects_[id_of(value)];
    if (key.is_integer() && (held.found.box == 0 || held.found.box == box)) held.found = {box, key};
    if (held.home.box == 0 && (key.is_integer() || written_pair(key))) held.home = {box, key};
}

void Heap::note_taken(Link link, Datum value) {
    const auto [box, key, time] = link;
    if (value.is_text()) {
        if (key.is_integer() && value.number() < strings_found_.size()) strings_found_[value.number()] = link;
        return;
    }
    if (id_of(value) == 0) return;
    Object& taken = objects_[id_of(value)];
    if (key.is_integer()) taken.found = link;
    const bool from_grid = key.is_integer() ? objects_[box].found.box != 0 : written_pair(key).has_value();
    if (from_grid || taken.home.box == box) taken.home = {box, key};
}

}  // namespace fillscope::capture
