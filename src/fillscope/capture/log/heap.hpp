// The program's lists, sets, dicts and objects, as the log says they are at one moment, and where each is
// held.
#pragma once

#include <optional>

#include "fillscope/capture/log/raw_log.hpp"
#include "fillscope/trace/program_history.hpp"

namespace fillscope::capture {

/// Two indexes in the order that the program wrote them. Which is the row is settled later.
struct Pair {
    int a = 0;
    int b = 0;

    friend auto operator<=>(const Pair&, const Pair&) = default;
    friend Pair operator-(Pair one, Pair other) { return {one.a - other.a, one.b - other.b}; }
    Pair swapped() const { return {b, a}; }
    /// As a step: how far it goes along its longer side.
    int reach() const { return std::max(std::abs(a), std::abs(b)); }
};

/// Where a value is held.
struct Link {
    ObjectId box = 0;
    Datum key;
    std::size_t time = 0;  ///< When the program looked it up there, if it did.
};

struct Object : ObjectState {
    RawSiteId made_at = no_raw_site;
    Link found;  ///< Where it was last taken from: for a row, its grid and index.
    Link home;   ///< For a cell that is an object, its place, however many queues it passes through.
};

constexpr std::size_t most_parts = 12;

class Heap {
public:
    /// Every change is also added to `notes`, if there are any.
    Heap(const RawLog& log, HistoryBuilder* notes);

    const RawLog& log() const { return log_; }
    /// An empty object for what is not one.
    const Object& operator[](Datum datum) const { return objects_[id_of(datum)]; }
    const Object& operator[](ObjectId id) const { return objects_[id]; }
    ObjectId id_of(Datum datum) const {
        return datum.is_object() && datum.number() < objects_.size() ? datum.number() : 0;
    }
    /// The highest number so far.
    ObjectId newest() const { return newest_; }
    /// Where a row, be it a list or a string, was last taken from.
    Link found(Datum row) const;
    int length_of(Datum row) const;

    /// Writes an object's first values to `parts`, and returns those. Attributes always come in the order in
    /// which the program first used their names, so that {x, y} and {y, x} read alike.
    std::span<Datum> parts_of(const Object& object, std::span<Datum> parts) const;
    /// The two numbers in (3, 4), [3, 4], "3,4", 3+4j or {x: 3, y: 4}, or the place of a cell that is an
    /// object.
    std::optional<Pair> pair_in(Datum datum) const;
    /// The cell in a key that holds more, such as (3, 4, heading) or ((3, 4), keys).
    std::optional<Pair> pair_leading(Datum datum) const;
    /// The place of a cell that is an object, in a grid of rows or one keyed by pairs.
    std::optional<Pair> place_of(const Object& cell) const;
    /// Whether the record only repeats what a method of the program's own, such as __getitem__, has logged.
    bool is_own_subscript(const Record& record) const {
        return log_.is_python() && !record.key().is_text() && record.box().is_object() &&
               (*this)[record.box()].kind() == ObjectKind::Record;
    }

    /// As the language would print it.
    std::string show(Datum datum, std::size_t characters) const;

    void apply(const Record& record, RawSiteId site, std::size_t time);

private:
    std::optional<Pair> written_pair(Datum datum) const;
    void describe(const Record& record, RawSiteId site);
    Datum real_key(const Object& box, Datum key) const;
    void store(ObjectId box, Datum key, Datum value);
    void mend(ObjectId box, Datum key, Datum value);
    void note(NoteKind kind, ObjectId box, Datum key, Datum value);
    void note_taken(Link link, Datum value);
    void note_held(ObjectId box, Datum key, Datum value);

    const RawLog& log_;
    HistoryBuilder* notes_;
    std::vector<Object> objects_;
    std::vector<Link> strings_found_;
    std::vector<int> text_lengths_;          // In characters.
    std::vector<std::uint32_t> name_ranks_;  // By text; 0 until it is used as a key.
    std::uint32_t names_used_ = 0;
    ObjectId newest_ = 0;
};

}  // namespace fillscope::capture
