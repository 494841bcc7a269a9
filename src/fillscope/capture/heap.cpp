#include "fillscope/capture/heap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

constexpr std::size_t few_words = 16;
/// JavaScript may write far past a list's end. The model follows only this far.
constexpr int longest_gap = 4096;
/// Keeps a long priority queue or list from costing its length at every removal.
constexpr std::size_t longest_search = 256;

std::optional<Pair> pair_in_text(std::string_view text) {
    constexpr std::size_t longest_key = 24;
    if (text.size() > longest_key) return std::nullopt;
    int numbers[2] = {};
    int count = 0;
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at < end;) {
        // In "3-4" the dash parts two numbers; in "3,-4" and "3--4" the last one is a sign.
        int number = 0;
        const auto [after, error] = std::from_chars(at, end, number);
        if (error != std::errc()) {
            ++at;
            continue;
        }
        if (count == 2 || std::abs(static_cast<long>(number)) >= 1 << 29) return std::nullopt;
        numbers[count++] = number;
        at = after < end ? after + 1 : end;
    }
    return count == 2 ? std::optional(Pair{numbers[0], numbers[1]}) : std::nullopt;
}

}  // namespace

std::optional<std::size_t> Object::slot_of(Word key) const {
    if (is_sequence()) {
        const bool inside = key.is_integer() && key.integer() >= 0 && key.integer() < length();
        return inside ? std::optional(start_ + static_cast<std::size_t>(key.integer())) : std::nullopt;
    }
    if (slots_) {
        const auto entry = slots_->find(key.bits);
        return entry == slots_->end() ? std::nullopt : std::optional<std::size_t>(entry->second);
    }
    for (std::size_t slot = 1; slot < words_.size(); slot += 2) {
        if (words_[slot - 1] == key) return slot;
    }
    return std::nullopt;
}

Word Object::at(Word key) const {
    const auto slot = slot_of(key);
    return slot ? words_[*slot] : Word{};
}

void Object::assign(Kind new_kind, std::span<const Word> contents) {
    kind = new_kind;
    start_ = 0;
    slots_.reset();
    words_.clear();
    if (is_sequence()) {
        words_.assign(contents.begin(), contents.end());
    } else if (kind == Kind::Set) {
        for (const Word item : contents) put(item, Word::of_integer(1));
    } else {
        for (std::size_t index = 1; index < contents.size(); index += 2)
            put(contents[index - 1], contents[index]);
    }
}

void Object::put(Word key, Word value) {
    if (const auto slot = slot_of(key)) {
        words_[*slot] = value;
    } else if (is_sequence()) {
        if (!key.is_integer() || key.integer() < 0 || key.integer() > length() + longest_gap) return;
        words_.resize(start_ + static_cast<std::size_t>(key.integer()));
        words_.push_back(value);
    } else {
        words_.insert(words_.end(), {key, value});
        if (!slots_ && words_.size() <= few_words) return;
        if (!slots_) slots_ = std::make_unique<std::unordered_map<std::int32_t, std::uint32_t>>();
        for (std::size_t next = 2 * slots_->size() + 1; next < words_.size(); next += 2) {
            slots_->emplace(words_[next - 1].bits, static_cast<std::uint32_t>(next));
        }
    }
}

void Object::push(End end, Word value) {
    if (!is_sequence()) return;
    if (end != End::Front) return words_.push_back(value);
    if (start_ == 0) {
        start_ = static_cast<std::uint32_t>(words_.size()) + 1;
        words_.insert(words_.begin(), start_, Word{});
    }
    words_[--start_] = value;
}

void Object::pop(End end, Word value) {
    if (!is_sequence()) return put(value, Word{});
    if (length() == 0) return;
    if (end == End::Back) return words_.pop_back();
    if (end == End::Anywhere) {
        const auto first = words_.begin() + start_;
        const auto last = first + static_cast<std::ptrdiff_t>(std::min(words().size(), longest_search));
        if (const auto item = std::find(first, last, value); item != last) std::rotate(first, item, item + 1);
    }
    ++start_;
}

Heap::Heap(const RawLog& log) : log_(log), objects_(log.object_count()), strings_found_(log.text_count()) {}

Link Heap::found(Word row) const {
    if (row.is_text()) return row.number() < strings_found_.size() ? strings_found_[row.number()] : Link{};
    return (*this)[row].found;
}

std::optional<Pair> Heap::written_pair(Word word) const {
    if (word.is_pair()) return Pair{word.first(), word.second()};
    if (word.is_text()) return log_.text(word).is_string ? pair_in_text(log_.text(word).text) : std::nullopt;
    const Object& object = (*this)[word];
    const std::span<const Word> words = object.words();
    const std::size_t stride = object.is_sequence() ? 1 : 2;
    if (words.size() != 2 * stride || object.kind == Kind::Set) return std::nullopt;
    const Word a = words[stride - 1], b = words.back();
    return a.is_integer() && b.is_integer() ? std::optional(Pair{a.integer(), b.integer()}) : std::nullopt;
}

std::optional<Pair> Heap::place_of(const Object& cell) const {
    if (cell.home.box == 0) return std::nullopt;
    if (!cell.home.key.is_integer()) return written_pair(cell.home.key);
    const Link row = objects_[cell.home.box].found;
    if (row.box == 0) return std::nullopt;
    return Pair{row.key.integer(), cell.home.key.integer()};
}

std::optional<Pair> Heap::pair_in(Word word) const {
    if (word.is_integer()) return std::nullopt;
    if (const auto pair = written_pair(word)) return pair;
    return (*this)[word].kind == Kind::Record ? place_of((*this)[word]) : std::nullopt;
}

std::string Heap::show(Word word, int depth) const {
    if (word.is_integer()) return std::to_string(word.integer());
    if (word.is_pair()) return fmt::format("({}, {})", word.first(), word.second());
    if (word.is_text()) {
        const RawText& text = log_.text(word);
        if (word.is_missing()) return "undefined";
        return text.is_string ? '"' + shortened(text.text, 24) + '"' : std::string(text.text);
    }
    const Object& object = (*this)[word];
    const std::string_view brackets = object.kind == Kind::Tuple  ? "()"
                                      : object.kind == Kind::List ? "[]"
                                                                  : "{}";
    const std::size_t stride = object.is_sequence() ? 1 : 2;
    std::string text(1, brackets[0]);
    const std::span<const Word> words = object.words();
    if (!words.empty() && (depth == 0 || words.size() > 4 * stride)) return text + "…" + brackets[1];
    for (std::size_t index = 0; index < words.size(); index += stride) {
        if (index > 0) text += ", ";
        const bool is_field = stride == 2 && object.kind == Kind::Record && words[index].is_text();
        text += is_field ? std::string(log_.text(words[index]).text) : show(words[index], depth - 1);
        if (stride == 2 && object.kind != Kind::Set) text += ": " + show(words[index + 1], depth - 1);
    }
    return text + brackets[1];
}

void Heap::apply(const Record& record, int line) {
    if (record.op == Op::Object) return declare(record, line);
    if (record.op < Op::Get || record.op > Op::Item) return;
    const ObjectId box = id_of(record.box());
    if (box == 0) return;
    Object& object = objects_[box];
    switch (record.op) {
        case Op::Get:
            // A read also mends the model after a change that no recorder saw.
            if (!record.value().is_missing()) store(box, record.key(), record.value());
            return note_taken(box, record.key(), record.value());
        case Op::Item: return note_taken(box, record.key(), record.value());
        case Op::Set:
        case Op::Delete: return store(box, record.key(), record.value());
        case Op::Push:
            note_held(box, Word::of_integer(object.length()), record.value());
            return object.push(static_cast<End>(record.key().integer()), record.value());
        case Op::Pop: return object.pop(static_cast<End>(record.key().integer()), record.value());
        default: return;
    }
}

void Heap::declare(const Record& record, int line) {
    const ObjectId id = id_of(record.words[0]);
    if (id == 0) return;
    Object& object = objects_[id];
    if (object.made_on_line == 0) object.made_on_line = line;
    object.assign(static_cast<Kind>(record.subject), record.words.subspan(1));
    const std::span<const Word> words = object.words();
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (object.is_sequence()) {
            note_held(id, Word::of_integer(static_cast<int>(index)), words[index]);
        } else if (index % 2 == 1) {
            note_held(id, words[index - 1], words[index]);
        }
    }
}

void Heap::store(ObjectId box, Word key, Word value) {
    Object& object = objects_[box];
    // JavaScript keeps list[-1] apart from the items, but such a program is already lost.
    const bool from_end = object.is_sequence() && key.is_integer() && key.integer() < 0;
    if (from_end && !log_.wraps_negative_indexes()) return;
    if (from_end) key = Word::of_integer(key.integer() + object.length());
    object.put(key, value);
    note_held(box, key, value);
}

void Heap::note_held(ObjectId box, Word key, Word value) {
    if (id_of(value) == 0) return;
    Object& held = objects_[id_of(value)];
    if (key.is_integer() && (held.found.box == 0 || held.found.box == box)) held.found = {box, key};
    if (held.home.box == 0 && (key.is_integer() || written_pair(key))) held.home = {box, key};
}

void Heap::note_taken(ObjectId box, Word key, Word value) {
    if (value.is_text()) {
        if (key.is_integer() && value.number() < strings_found_.size())
            strings_found_[value.number()] = {box, key};
        return;
    }
    if (id_of(value) == 0) return;
    Object& taken = objects_[id_of(value)];
    if (key.is_integer()) taken.found = {box, key};
    const bool from_grid = key.is_integer() ? objects_[box].found.box != 0 : written_pair(key).has_value();
    if (from_grid || taken.home.box == box) taken.home = {box, key};
}

}  // namespace fillscope::capture
