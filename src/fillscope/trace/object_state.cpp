#include "fillscope/trace/object_state.hpp"

#include <algorithm>
#include <utility>

namespace fillscope {
namespace {

constexpr std::size_t few_entries = 8;
/// JavaScript may write far past a list's end. The model follows only this far.
constexpr int longest_gap = 4096;
constexpr std::size_t most_gaps_in_all = 1 << 18;

}  // namespace

std::size_t ObjectState::slot_of_entry(Datum key) const {
    if (key == erased_key) return no_slot;
    if (slots_) {
        const auto entry = slots_->find(key.bits);
        return entry == slots_->end() ? no_slot : entry->second;
    }
    for (std::size_t slot = 1; slot < words_.size(); slot += 2) {
        if (words_[slot - 1] == key) return slot;
    }
    return no_slot;
}

void ObjectState::forget_items() {
    is_whole_ = false;
    start_ = erased_ = 0;
    slots_.reset();
    words_.clear();
}

void ObjectState::describe(const Description& description) {
    forget_items();
    kind_ = description.kind;
    class_name_ = description.class_name;
    is_whole_ = true;
    const std::span<const Datum> given = description.items;
    const bool has_values = kind_ == ObjectKind::Dict || kind_ == ObjectKind::Record;
    if (is_sequence()) {
        words_.assign(given.begin(), given.end());
    } else if (has_values) {
        for (std::size_t index = 1; index < given.size(); index += 2) put(given[index - 1], given[index]);
    } else {
        for (const Datum item : given) put(item, Datum::of_integer(1));
    }
    is_whole_ = std::cmp_greater_equal(given.size() / (has_values ? 2 : 1), description.length);
}

void ObjectState::add_entry(Datum key, Datum value) {
    words_.insert(words_.end(), {key, value});
    if (slots_) {
        slots_->emplace(key.bits, static_cast<std::uint32_t>(words_.size() - 1));
    } else if (words_.size() > 2 * few_entries) {
        slots_ = std::make_unique<std::unordered_map<std::int32_t, std::uint32_t>>();
        for (std::uint32_t slot = 1; slot < words_.size(); slot += 2)
            slots_->emplace(words_[slot - 1].bits, slot);
    }
}

void ObjectState::put(Datum key, Datum value) {
    if (const std::size_t slot = slot_of(key); slot != no_slot) {
        words_[slot] = value;
    } else if (!is_whole_ || key == erased_key) {
        return;
    } else if (!is_sequence()) {
        add_entry(key, value);
    } else if (key.is_integer() && (key.integer() > length() + longest_gap || erased_ > most_gaps_in_all)) {
        is_whole_ = false;
    } else if (key.is_integer() && key.integer() >= 0) {
        erased_ += static_cast<std::uint32_t>(key.integer() - length());
        words_.resize(start_ + static_cast<std::size_t>(key.integer()));
        words_.push_back(value);
    }
}

void ObjectState::erase(Datum key) {
    const std::size_t slot = slot_of(key);
    if (slot == no_slot) return;
    words_[slot] = {};
    if (is_sequence()) return;
    words_[slot - 1] = erased_key;
    if (slots_) slots_->erase(key.bits);
    while (start_ < words_.size() && words_[start_] == erased_key) start_ += 2;
    if (++erased_ < words_.size() / 4) return;

    const std::vector<Datum> old = std::exchange(words_, {});
    start_ = erased_ = 0;
    slots_.reset();
    for (std::size_t index = 1; index < old.size(); index += 2) {
        if (old[index - 1] != erased_key) add_entry(old[index - 1], old[index]);
    }
}

void ObjectState::insert(Datum index, Datum value) {
    if (!is_sequence()) return;
    const int at = index.is_integer() && index.integer() >= 0 ? index.integer() : Datum::integer_limit;
    if (at >= length()) {
        if (is_whole_) words_.push_back(value);
    } else if (at > 0) {
        words_.insert(words_.begin() + start_ + at, value);
    } else {
        if (start_ == 0) {
            start_ = static_cast<std::uint32_t>(words_.size());
            words_.insert(words_.begin(), start_, Datum{});
        }
        words_[--start_] = value;
    }
}

void ObjectState::remove(Datum index, Datum value) {
    if (!is_sequence()) return erase(value);
    const auto first = words_.begin() + start_;
    const bool is_back = index.is_integer() && index.integer() < 0;
    // There is no telling when the back comes down to what is known.
    if (is_back && !is_whole_) return forget_items();
    const auto at = is_back              ? length() - 1
                    : index.is_integer() ? index.integer()
                                         : std::find(first, words_.end(), value) - first;
    if (at < 0 || at >= length()) return;
    if (at == 0) {
        ++start_;
    } else {
        words_.erase(first + at);
    }
}

}  // namespace fillscope
