// The program's lists, sets, dicts and objects, as the log says they are at one moment.
#pragma once

#include <memory>
#include <optional>
#include <unordered_map>

#include "fillscope/capture/raw_log.hpp"

namespace fillscope::capture {

/// Two indexes in the order that the program wrote them. Which is the row is settled later.
struct Pair {
    int a = 0;
    int b = 0;

    friend auto operator<=>(const Pair&, const Pair&) = default;
    Pair swapped() const { return {b, a}; }
};

/// Where a value is held.
struct Link {
    ObjectId box = 0;
    Word key;
};

class Object {
public:
    Kind kind = Kind::Record;
    int made_on_line = 0;
    Link found;  ///< Where it was last taken from: for a row, its grid and index.
    Link home;   ///< For a cell that is an object, its place, however many queues it passes through.

    bool is_sequence() const { return kind == Kind::List || kind == Kind::Tuple; }
    /// A sequence's items; otherwise keys and values in turn, where a removed key's value is missing.
    std::span<const Word> words() const { return std::span(words_).subspan(start_); }
    int length() const { return static_cast<int>(words().size()); }
    /// Missing if there is none. A negative index does not wrap.
    Word at(Word key) const;

    void assign(Kind new_kind, std::span<const Word> contents);
    void put(Word key, Word value);
    void push(End end, Word value);
    void pop(End end, Word value);

private:
    std::optional<std::size_t> slot_of(Word key) const;

    std::uint32_t start_ = 0;  // So that taking from the front costs nothing.
    std::vector<Word> words_;
    std::unique_ptr<std::unordered_map<std::int32_t, std::uint32_t>> slots_;  // Only for many keys.
};

class Heap {
public:
    explicit Heap(const RawLog& log);

    const RawLog& log() const { return log_; }
    /// An empty object for what is not one.
    const Object& operator[](Word word) const { return objects_[id_of(word)]; }
    const Object& operator[](ObjectId id) const { return objects_[id]; }
    ObjectId id_of(Word word) const {
        return word.is_object() && word.number() < objects_.size() ? word.number() : 0;
    }
    /// Where a row, be it a list or a string, was last taken from.
    Link found(Word row) const;

    /// The two numbers in (3, 4), [3, 4], "3,4" or {x: 3, y: 4}, or the place of a cell that is an object.
    std::optional<Pair> pair_in(Word word) const;
    /// The place of a cell that is an object, in a grid of rows or one keyed by pairs.
    std::optional<Pair> place_of(const Object& cell) const;

    /// A short text, as the language would print it.
    std::string show(Word word, int depth = 2) const;

    void apply(const Record& record, int line);

private:
    std::optional<Pair> written_pair(Word word) const;
    void declare(const Record& record, int line);
    void store(ObjectId box, Word key, Word value);
    void note_taken(ObjectId box, Word key, Word value);
    void note_held(ObjectId box, Word key, Word value);

    const RawLog& log_;
    std::vector<Object> objects_;
    std::vector<Link> strings_found_;
};

}  // namespace fillscope::capture
