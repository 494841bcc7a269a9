#include "fillscope/capture/log/playback.hpp"

namespace fillscope::capture {

LogPlayback::LogPlayback(const RawLog& log, std::vector<bool> lingers, Stage stage, HistoryBuilder* notes)
    : log_(log), stage_(stage), heap_(log, notes), stack_(log, std::move(lingers)) {}

void LogPlayback::report_progress() {
    const double done = static_cast<double>(offset_) / static_cast<double>(log_.size());
    stage_.progress.advance(stage_.from + (stage_.to - stage_.from) * done);
}

/// `queue[tail].x = x; queue[tail].y = y;` stores one item, so a record of that is made to follow.
bool LogPlayback::completes_item() {
    constexpr int most_item_parts = 4;
    const Object& item = heap_[record_.box()];
    if (item.found.box == 0 || item.length() < 2 || item.length() > most_item_parts ||
        !record_.value().is_integer() || heap_[item.found.box].length() <= most_item_parts ||
        heap_[item.found.box].at(item.found.key) != record_.box())
        return false;
    const auto repeats = [&](const auto& write) {
        return write.first == record_.subject || write.second == record_.key();
    };
    if (std::exchange(item_, record_.box()) != record_.box() || std::ranges::any_of(item_writes_, repeats))
        item_writes_.clear();
    item_writes_.emplace_back(record_.subject, record_.key());
    // One who counts from 1 leaves the first part unused.
    const auto is_first = [](const auto& write) { return write.second == Datum::of_integer(0); };
    const int unused = item.is_sequence() && item.length() > 2 &&
                               record_.key().integer() == item.length() - 1 &&
                               std::ranges::none_of(item_writes_, is_first)
                           ? 1
                           : 0;
    if (std::ssize(item_writes_) + unused < item.length()) return false;
    item_writes_.clear();
    implied_words_ = {Datum::of_object(item.found.box), item.found.key, item_};
    return true;
}

/// A defaultdict adds a key in order to read it, which is no write of the program's.
bool LogPlayback::adds_default() const {
    if (record_.op != Op::Set || offset_ >= log_.size() || heap_[record_.box()].kind() != ObjectKind::Dict)
        return false;
    std::size_t offset = offset_;
    const Record next = log_.read(offset);
    return next.op == Op::Get && next.subject == record_.subject;
}

/// A grid that is returned in a tuple is no row, and its rows are no cells.
bool LogPlayback::is_among_equals(Datum row, ObjectId holder, Datum cell) const {
    const Object& rows = heap_[holder];
    if (!rows.is_sequence() || rows.length() == 0 || heap_[cell].kind() != ObjectKind::List) return true;
    return std::ranges::all_of(std::array{rows.items().front(), rows.items().back()}, [&](Datum other) {
        return heap_.length_of(other) == heap_.length_of(row) && heap_[other].kind() == heap_[row].kind();
    });
}

void LogPlayback::find_accesses() {
    if (adds_default() || heap_.is_own_subscript(record_)) return;
    const Datum box = record_.box();
    const ObjectId id = heap_.id_of(box);
    const Object& object = heap_[id];
    const bool moves_item = record_.op == Op::Push || record_.op == Op::Pop;
    const Datum key = moves_item ? record_.value() : record_.key();
    const bool writes = moves_item || record_.op == Op::Set || record_.op == Op::Delete;

    // Searching a list treats it as a set, whose members are values rather than indexes.
    const bool by_value = moves_item || (record_.op == Op::Has && object.is_sequence());
    if (!key.is_integer()) {
        if (id != 0 && (by_value || !object.is_sequence())) find_keyed_access(id, key, writes);
    } else if (!by_value && !box.is_missing() && (record_.op != Op::Item || object.is_sequence())) {
        const Link row = heap_.found(box);
        if (row.box != 0 &&
            (!record_.value().is_object() || is_among_equals(box, row.box, record_.value()))) {
            add({.grid = row.box,
                 .writes = writes,
                 .at = {row.key.integer(), key.integer()},
                 .extent = {heap_[row.box].length(), heap_.length_of(box)},
                 .site = record_.subject,
                 .row_time = row.time});
        }
        if (id != 0 && record_.op != Op::Item && !heap_[record_.value()].is_sequence()) {
            add({.grid = id,
                 .shape = Shape::Flat,
                 .writes = writes,
                 .is_twin = row.box != 0,
                 .at = {0, key.integer()},
                 .extent = object.is_sequence() ? Pair{1, object.length()} : Pair{},
                 .site = record_.subject});
        }
    }
    if (record_.op == Op::Set && object.home.box != 0) find_field_access(object);
}

void LogPlayback::find_keyed_access(ObjectId box, Datum key, bool writes) {
    const auto cell = heap_.pair_in(key);
    if (const auto at = cell ? cell : heap_.pair_leading(key))
        add({.grid = box,
             .shape = Shape::Keyed,
             .writes = writes,
             .is_state = !cell,
             .at = *at,
             .site = record_.subject});
}

void LogPlayback::find_field_access(const Object& cell) {
    const Object& row = heap_[cell.home.box];
    Access access{.grid = cell.home.box, .writes = true, .writes_field = true, .site = record_.subject};
    const auto add_as = [&](ObjectId grid, Shape shape, Pair at, Pair extent) {
        std::tie(access.grid, access.shape, access.at, access.extent) = std::tuple(grid, shape, at, extent);
        add(access);
        access.is_twin = true;
    };
    const auto place = heap_.place_of(cell);
    if (!cell.home.key.is_integer()) {
        if (place) add_as(cell.home.box, Shape::Keyed, *place, {});
        return;
    }
    if (place && is_among_equals(Datum::of_object(cell.home.box), row.found.box, record_.box()))
        add_as(row.found.box, Shape::Nested, *place, {heap_[row.found.box].length(), row.length()});
    if (!cell.is_sequence())
        add_as(cell.home.box, Shape::Flat, {0, cell.home.key.integer()}, {1, row.length()});
}

}  // namespace fillscope::capture
