#include "fillscope/capture/translate/layer_writer.hpp"

#include <algorithm>

namespace fillscope::capture {

LayerWriter::LayerWriter(const LayerLayout& layout, const Fill& fill, Follower& follower, EventSink& sink,
                         bool board_is_shown)
    : layout_(layout),
      fill_(fill),
      follower_(follower),
      sink_(sink),
      takings_(layout, fill, sink),
      bindings_(layout, follower, sink, takings_, board_is_shown) {}

Point LayerWriter::point_of(Pair cell) const {
    if (fill_.uses_index()) cell = layout_.surfaces.at(bindings_.run_board()).fit.cell_at_index(cell.b);
    return within_reach(layout_.point_of(cell));
}

Outcome LayerWriter::follow(const Cue& cue) {
    switch (cue.what) {
        case Cue::What::Start:
            takings_.start_run();
            bindings_.show_run_board(false);
            break;
        case Cue::What::Begin:
            takings_.begin_visit(point_of(*cue.cell), cue.is_seed, sink_.site_of(cue.site));
            break;
        case Cue::What::Reach: takings_.reach(point_of(*cue.cell), true, sink_.site_of(cue.site)); break;
        case Cue::What::End:
            if (!has_board()) bindings_.show_run_board(true);
            return takings_.end_visit(cue.frame == nullptr || cue.frame->returned());
        default: break;
    }
    return Outcome::None;
}

void LayerWriter::follow_record() {
    const Record& record = follower_.playback().record();
    for (const Access& access : follower_.playback().accesses()) {
        if (fill_.passes_over(access)) continue;
        Binding* grid = bindings_.binding_for(access, follower_.in_visit() && record.op != Op::Item);
        if (grid == nullptr || record.op == Op::Item) continue;
        access.writes ? write(*grid, access, record) : read(*grid, access, record);
    }
    if (record.op == Op::Set || record.op == Op::Object ||
        (record.op == Op::Get && record.value().is_missing()))
        follow_rows(record);
}

/// The indexes that Python really used: -1 is the last.
Pair LayerWriter::wrapped(const Access& access, const Record& record) const {
    Pair at = access.at;
    if ((at.a >= 0 && at.b >= 0) || !heap().log().is_python() || access.shape == Shape::Keyed) return at;
    if (record.op != Op::Set && (record.op != Op::Get || record.value().is_missing())) return at;
    if (at.a < 0 && heap()[access.grid].is_sequence()) at.a += access.extent.a;
    if (at.b < 0 && (!record.box().is_object() || heap()[record.box()].is_sequence()))
        at.b += access.extent.b;
    return at;
}

void LayerWriter::read(Binding& grid, const Access& access, const Record& record) {
    const Family& family = bindings_.family_of(grid);
    const Pair real = wrapped(access, record);
    // Inside the fill a negative index is shown where it points, which is off the board.
    const Point at = bindings_.point_of(grid, follower_.cell() ? access.at : real);
    CellValue cell{record.value()};
    if (record.op == Op::Has && !family.is_set) {
        cell.datum = heap()[record.box()].is_sequence() ? Datum{} : heap()[record.box()].at(record.key());
    } else if (grid.surface.fit.stride > 1 && !cell.datum.is_missing() && !family.is_set) {
        cell = bindings_.pixel_at(grid, real.b);
    }
    const bool is_hole =
        cell.datum.is_missing() && record.op == Op::Get && grid.surface.family == board_family;
    const bool is_outside = is_hole || (!grid.size.contains(at) && real == access.at);
    const Value value = bindings_.value_in(grid, 0, cell);
    const SiteId site = sink_.site_of(access.site);
    // The grid may have been changed by code that is not recorded, such as a library's.
    const LayerState& shown = sink_.layer(family.first_layer);
    const bool is_plain_cell = record.op == Op::Get && !cell.datum.is_missing() && !access.is_state;
    if (is_plain_cell && shown.contains(at) && shown[at] != value)
        sink_.add({.kind = EventKind::Write,
                   .subject = family.first_layer,
                   .site = site,
                   .cell = at,
                   .value = value});
    if (follower_.cell()) takings_.reach(at, false, site);
    if (family.is_marks) takings_.read_mark(at, family.first_layer == 0 && family.fields.empty());
    sink_.add({.kind = EventKind::Read,
               .outcome = is_outside ? Outcome::Outside : Outcome::None,
               .subject = family.first_layer,
               .site = site,
               .cell = at,
               .value = value});
}

void LayerWriter::write(Binding& grid, const Access& access, const Record& record) {
    const Family& family = bindings_.family_of(grid);
    const Pair real = wrapped(access, record);
    const Point at = bindings_.point_of(grid, real);
    const SiteId site = sink_.site_of(access.site);
    if (const LayerState& shown = sink_.layer(family.first_layer); real != access.at && follower_.cell()) {
        sink_.add({.kind = EventKind::Read,
                   .subject = family.first_layer,
                   .site = site,
                   .cell = bindings_.point_of(grid, access.at),
                   .value = shown.contains(at) ? shown[at] : 0});
    }
    follower_.playback().apply();
    last_writes_.clear();
    if (access.writes_field && !family.fields.empty()) {
        const auto field =
            static_cast<std::size_t>(std::ranges::find(family.fields, record.key()) - family.fields.begin());
        if (field == family.fields.size()) return;
        bindings_.write_layer(grid, field, at, sink_.value_of({record.value()}, heap()), site, &last_writes_);
    } else {
        const CellValue value = record.op == Op::Delete || record.op == Op::Pop ? CellValue{}
                                : family.is_set ? CellValue{Datum::of_integer(1)}
                                : grid.surface.fit.stride > 1
                                    ? bindings_.pixel_at(grid, real.b)
                                    : CellValue{access.writes_field ? record.box() : record.value()};
        bindings_.write(grid, at, value, site, &last_writes_);
    }
    echo(grid, real, heap().id_of(record.box()));
}

/// Repeats the last writes wherever else the grid holds the object that was changed.
void LayerWriter::echo(const Binding& grid, Pair at, ObjectId changed) {
    const auto repeat = [&](Point other) {
        for (Event event : last_writes_) {
            if (event.cell == other) continue;
            event.cell = other;
            event.outcome = Outcome::Seen;
            event.site = sink_.site_of(heap()[changed].made_at);
            sink_.add(event);
        }
    };
    if (const auto rows = grid.shared_rows.find(changed); rows != grid.shared_rows.end()) {
        for (const int row : rows->second) repeat(bindings_.point_of(grid, {row, at.b}));
    } else if (const auto cells = grid.shared_cells.find(changed); cells != grid.shared_cells.end()) {
        for (const Point other : cells->second) repeat(other);
    }
}

/// What happens to whole rows and grids: a row that is not there, is replaced or is changed by a method.
void LayerWriter::follow_rows(const Record& record) {
    const ObjectId box = heap().id_of(record.box());
    if (box == 0) return;
    const bool misses_row = record.op == Op::Get && record.key().is_integer() && follower_.cell();
    if (misses_row && surface_of(box, Shape::Nested) == bindings_.run_board()) bindings_.show_run_board(true);
    for (Binding& grid : bindings_.all()) {
        const bool is_nested = grid.id != 0 && bindings_.family_of(grid).shape == Shape::Nested;
        if (record.op == Op::Object && grid.object() == box) {
            follower_.playback().apply();
            bindings_.catch_up(grid, sink_.site_of(follower_.playback().stack().site()));
        } else if (record.op == Op::Object && is_nested) {
            const Link place = heap()[box].found;
            if (place.box == grid.object() && heap()[place.box].at(place.key) == record.box())
                rewrite_row(grid, place.key.integer(), record.box());
        } else if (is_nested && grid.object() == box && record.key().is_integer()) {
            if (misses_row) miss_row(grid, record);
            if (record.op == Op::Set) rewrite_row(grid, record.key().integer(), record.value());
        }
    }
}

/// The column was never reached, so it is taken from the fill's cell.
void LayerWriter::miss_row(const Binding& grid, const Record& record) {
    const Point own = point_of(*follower_.cell());
    const Point row = bindings_.point_of(grid, {record.key().integer(), 0});
    const bool is_column_first = layout_.x_first != grid.surface.fit.swapped;
    sink_.add({.kind = EventKind::Read,
               .outcome = Outcome::Outside,
               .subject = bindings_.family_of(grid).first_layer,
               .site = sink_.site_of(record.subject),
               .cell = is_column_first ? Point{row.x, own.y} : Point{own.x, row.y},
               .value = text_value(no_text)});
}

void LayerWriter::rewrite_row(Binding& grid, int index, Datum row) {
    const Object& rows = heap()[grid.object()];
    if (index < 0 && rows.is_sequence()) index += rows.length();
    follower_.playback().apply();
    const SiteId site = sink_.site_of(follower_.playback().stack().site());
    for_each_in_row(heap(), row, index, [&](Pair at, CellValue cell) {
        bindings_.write(grid, bindings_.point_of(grid, at), cell, site);
    });
    if (follower_.playback().record().op == Op::Set && !grid.shared_rows.empty())
        bindings_.find_sharing(grid);
}

}  // namespace fillscope::capture
