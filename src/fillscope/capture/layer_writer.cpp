#include "fillscope/capture/layer_writer.hpp"

#include <algorithm>

namespace fillscope::capture {
namespace {

/// Reads outside the fill show a sweep at work, but must not drown the trace.
constexpr std::size_t most_idle_reads = 2'000'000;
/// A set this small starts empty and gets writes, so that a fresh set for each group costs little.
constexpr int few_members = 8;

Pair divided(int index, int row_length) {
    const int length = std::max(1, row_length);
    const int column = (index % length + length) % length;
    return {(index - column) / length, column};
}

Point within_reach(Point at) {
    return {std::clamp(at.x, -max_coordinate, max_coordinate),
            std::clamp(at.y, -max_coordinate, max_coordinate)};
}

Point oriented(Pair at, bool a_is_x) {
    return a_is_x ? Point{at.a, at.b} : Point{at.b, at.a};
}

}  // namespace

LayerWriter::LayerWriter(const Layout& layout, const Fill& fill, Follower& follower, EventSink& sink)
    : layout_(layout), fill_(fill), follower_(follower), sink_(sink), bindings_(layout.families.size()) {}

const Surface& LayerWriter::run_board() const {
    return layout_.surfaces.at(layout_.boards[std::max<std::size_t>(1, follower_.runs()) - 1]);
}

Point LayerWriter::point_of(Pair cell) const {
    if (fill_.uses_index()) cell = divided(cell.b, run_board().size.width);
    return within_reach(oriented(cell, layout_.a_is_x) - layout_.origin);
}

Point LayerWriter::point_of(const Binding& grid, Pair at) const {
    const Surface& surface = grid.surface;
    if (family_of(grid).shape == Shape::Flat) {
        const int board_row = surface.a_is_x ? grid.size.height : grid.size.width;
        at = divided(divided(at.b, surface.stride).a,
                     surface.row_length != 0 ? surface.row_length : board_row);
    }
    return within_reach(oriented(at, surface.a_is_x) - layout_.origin);
}

Value LayerWriter::value_in(const Binding& grid, std::size_t layer, CellValue cell) {
    const Family& family = family_of(grid);
    if (family.is_set) return cell.word.is_missing() || cell.word == Word::of_integer(0) ? 0 : 1;
    if (!family.fields.empty() && cell.word.is_object())
        cell.word = heap()[cell.word].at(family.fields[layer]);
    return sink_.value_of(cell, heap());
}

bool LayerWriter::show_untouched_board() {
    const auto board = static_cast<ObjectId>(layout_.boards[follower_.runs() - 1] / shape_count);
    return run_board().size.area() == 0 && binding_for({board, Shape::Nested}) != nullptr;
}

bool LayerWriter::follow() {
    const Record& record = follower_.playback().record();
    bool touched_board = false;
    for (const Access& access : follower_.playback().accesses()) {
        const Binding* grid = binding_for(access);
        if (grid == nullptr) continue;
        touched_board = touched_board || grid->surface.family == board_family;
        if (access.writes) {
            write(*grid, access, record);
        } else if (follower_.cell() || ++idle_reads_ <= most_idle_reads) {
            read(*grid, access, record);
        }
    }
    return follow_rows(record) || touched_board;
}

LayerWriter::Binding* LayerWriter::binding_for(const Access& access) {
    for (Binding& grid : bindings_) {
        if (grid.id == access.surface()) return &grid;
    }
    const bool switches = follower_.runs() > 0 && layout_.switching_sites.contains(access.site);
    if (!follower_.in_run() && !switches) return nullptr;
    const auto entry = layout_.surfaces.find(access.surface());
    if (entry == layout_.surfaces.end()) return nullptr;
    Binding& grid = bindings_[entry->second.family];
    bind(grid, entry->first, entry->second);
    return &grid;
}

void LayerWriter::bind(Binding& grid, SurfaceId id, const Surface& surface) {
    const Binding& board = bindings_[board_family];
    const bool has_board = board.id != 0 && (!follower_.in_run() || !sink_.is_holding());
    Size size = surface.family == board_family ? surface.size : has_board ? board.size : run_board().size;
    grid = {id, surface};
    if (size.area() == 0) {
        Span span;
        span.add(Pair{0, 0});
        for_each_cell(heap(), grid.object(), family_of(grid).shape,
                      [&](Pair at, CellValue) { span.add(at); });
        const Point last = oriented(span.high, surface.a_is_x);
        size = {last.x + 1, last.y + 1};
    }
    grid.size = {std::min(size.width, max_side), std::min(size.height, max_side)};
    if (surface.family == board_family && taken_in_.size() != grid.size) {
        taken_in_ = Grid<std::uint32_t>(grid.size);
        // Other grids may outlive a board, as stale marks do. They take the new size before it appears.
        for (Binding& other : bindings_) {
            if (other.id == 0 || other.size == grid.size) continue;
            other.size = grid.size;
            reset_layers(other);
        }
    }
    reset_layers(grid);
    find_sharing(grid);
}

void LayerWriter::reset_layers(const Binding& grid) {
    const Family& family = family_of(grid);
    const auto visit_cells = [&](const auto& visit) {
        for_each_cell(heap(), grid.object(), family.shape, [&](Pair at, CellValue cell) {
            if (at.b % grid.surface.stride != 0 || !grid.size.contains(point_of(grid, at))) return;
            visit(point_of(grid, at), grid.surface.stride == 1 ? cell : pixel_at(grid, at.b));
        });
    };
    const bool is_sparse = family.is_set || family.shape == Shape::Keyed;
    const bool starts_empty = is_sparse && heap()[grid.object()].length() <= few_members &&
                              sink_.header().layers[family.first_layer].role == LayerRole::Visited;
    for (std::size_t field = 0; field < family.layer_count(); ++field) {
        const auto layer = static_cast<LayerId>(family.first_layer + field);
        const Value blank = value_in(grid, field, {});
        if (starts_empty) {
            sink_.reset(layer, grid.size, blank);
            visit_cells([&](Point at, CellValue cell) {
                add_write(layer, at, value_in(grid, field, cell), no_site, false);
            });
            continue;
        }
        Grid<Value> values(grid.size, blank);
        visit_cells([&](Point at, CellValue cell) { values[at] = value_in(grid, field, cell); });
        sink_.reset(layer, std::move(values));
    }
}

/// Red, green, blue and alpha as one number, which has room for the colour and for whether it is clear.
CellValue LayerWriter::pixel_at(const Binding& grid, int index) {
    const int first = index - index % grid.surface.stride;
    const auto channel = [&](int offset) {
        const Word word = heap()[grid.object()].at(Word::of_integer(first + offset));
        return word.is_integer() ? word.integer() & 0xFF : 0;
    };
    return {Word::of_integer((channel(3) == 0) << 24 | channel(0) << 16 | channel(1) << 8 | channel(2))};
}

void LayerWriter::find_sharing(Binding& grid) {
    grid.shared_rows.clear();
    grid.shared_cells.clear();
    const Family& family = family_of(grid);
    const Object& rows = heap()[grid.object()];
    if (family.shape == Shape::Nested && rows.is_sequence()) {
        for (int index = 0; const Word row : rows.words())
            grid.shared_rows[heap().id_of(row)].push_back(index++);
    }
    if (!family.fields.empty()) {
        for_each_cell(heap(), grid.object(), family.shape, [&](Pair at, CellValue cell) {
            grid.shared_cells[heap().id_of(cell.word)].push_back(point_of(grid, at));
        });
    }
    const auto is_alone = [](const auto& entry) { return entry.first == 0 || entry.second.size() < 2; };
    std::erase_if(grid.shared_rows, is_alone);
    std::erase_if(grid.shared_cells, is_alone);
}

/// The indexes that Python really used: -1 is the last.
Pair LayerWriter::wrapped(const Access& access, const Record& record) const {
    Pair at = access.at;
    const Object& grid = heap()[access.grid];
    if (!heap().log().wraps_negative_indexes() || access.shape == Shape::Keyed) return at;
    if (record.op != Op::Set && (record.op != Op::Get || record.value().is_missing())) return at;
    const bool is_nested = access.shape == Shape::Nested;
    if (is_nested && at.a < 0 && grid.is_sequence()) at.a += grid.length();
    const Word row = grid.at(Word::of_integer(at.a));
    const bool row_wraps = is_nested ? !row.is_object() || heap()[row].is_sequence() : grid.is_sequence();
    if (at.b < 0 && row_wraps) at.b += is_nested ? access.row_length : grid.length();
    return at;
}

void LayerWriter::read(const Binding& grid, const Access& access, const Record& record) {
    const Family& family = family_of(grid);
    const Pair real = wrapped(access, record);
    // Inside the fill a negative index is shown where it points, which is off the board.
    const Point at = point_of(grid, follower_.cell() ? access.at : real);
    CellValue cell{record.value()};
    if (record.op == Op::Has && !family.is_set) {
        const bool is_list = heap()[record.box()].is_sequence();
        cell.word = is_list ? Word{} : heap()[record.box()].at(record.key());
    } else if (grid.surface.stride > 1 && !cell.word.is_missing()) {
        cell = pixel_at(grid, real.b);
    }
    const bool is_hole =
        cell.word.is_missing() && record.op == Op::Get && grid.surface.family == board_family;
    const bool is_outside = is_hole || (!grid.size.contains(at) && real == access.at);
    const Value value = value_in(grid, 0, cell);
    const SiteId site = sink_.site_of(access.site);
    // The grid may have been changed by code that is not recorded, such as a library's.
    const auto shown = sink_.current(family.first_layer, at);
    if (shown && *shown != value && record.op == Op::Get && !cell.word.is_missing()) {
        add_write(family.first_layer, at, value, site, false);
    }
    sink_.add({.kind = EventKind::Read,
               .outcome = is_outside ? Outcome::Outside : Outcome::None,
               .subject = family.first_layer,
               .site = site,
               .cell = at,
               .value = value});
}

void LayerWriter::write(const Binding& grid, const Access& access, const Record& record) {
    const Family& family = family_of(grid);
    const Pair real = wrapped(access, record);
    const Point at = point_of(grid, real);
    const SiteId site = sink_.site_of(access.site);
    if (real != access.at && follower_.cell()) {
        sink_.add({.kind = EventKind::Read,
                   .subject = family.first_layer,
                   .site = site,
                   .cell = point_of(grid, access.at),
                   .value = sink_.current(family.first_layer, at).value_or(0)});
    }
    follower_.playback().apply();
    last_writes_.clear();
    if (access.writes_field && !family.fields.empty()) {
        const auto field = std::ranges::find(family.fields, record.key());
        if (field == family.fields.end()) return;
        const auto layer = static_cast<LayerId>(family.first_layer + (field - family.fields.begin()));
        add_write(layer, at, sink_.value_of({record.value()}, heap()), site, true);
    } else if (record.op == Op::Delete) {
        // Leaving a set of open cells takes the cell; leaving a set of visited ones gives it back.
        add_write(family.first_layer, at, value_in(grid, 0, {}), site, grid.surface.family == board_family);
    } else if (grid.surface.stride > 1) {
        write_cell(grid, at, pixel_at(grid, real.b), site);
    } else {
        write_cell(grid, at,
                   {access.writes_field ? record.box()
                    : family.is_set     ? Word::of_integer(1)
                                        : record.value()},
                   site);
    }
    echo(grid, real, heap().id_of(record.box()));
}

void LayerWriter::write_cell(const Binding& grid, Point at, CellValue value, SiteId site) {
    const Family& family = family_of(grid);
    for (std::size_t field = 0; field < family.layer_count(); ++field) {
        add_write(static_cast<LayerId>(family.first_layer + field), at, value_in(grid, field, value), site,
                  true);
    }
}

/// A visit's first write to a cell takes it. A later one, such as backtracking's unmarking, does not.
void LayerWriter::add_write(LayerId layer, Point at, Value value, SiteId site, bool may_take) {
    bool takes = may_take && follower_.cell().has_value();
    if (takes && taken_in_.contains(at))
        takes = std::exchange(taken_in_[at], follower_.visit()) != follower_.visit();
    const Event event{.kind = EventKind::Write,
                      .outcome = takes ? Outcome::Filled : Outcome::None,
                      .subject = layer,
                      .site = site,
                      .cell = at,
                      .value = value};
    if (may_take) last_writes_.push_back(event);
    sink_.add(event);
}

/// Repeats the last writes wherever else the grid holds the object that was changed.
void LayerWriter::echo(const Binding& grid, Pair at, ObjectId changed) {
    const auto repeat = [&](Point other) {
        for (Event event : last_writes_) {
            if (event.cell == other) continue;
            event.cell = other;
            event.outcome = Outcome::Seen;
            event.site = sink_.site_at(heap()[changed].made_on_line);
            sink_.add(event);
        }
    };
    if (const auto rows = grid.shared_rows.find(changed); rows != grid.shared_rows.end()) {
        for (const int row : rows->second) repeat(point_of(grid, {row, at.b}));
    } else if (const auto cells = grid.shared_cells.find(changed); cells != grid.shared_cells.end()) {
        for (const Point other : cells->second) repeat(other);
    }
}

/// What happens to whole rows and grids: a row that is not there, is replaced or is changed by a method.
bool LayerWriter::follow_rows(const Record& record) {
    const bool misses = record.op == Op::Get && record.value().is_missing();
    if (!misses && record.op != Op::Set && record.op != Op::Object) return false;
    const ObjectId box = heap().id_of(record.box());
    if (box == 0) return false;
    const bool is_board = misses && record.key().is_integer() && follower_.cell() &&
                          Access{box, Shape::Nested}.surface() == layout_.boards[follower_.runs() - 1];
    if (is_board) binding_for({box, Shape::Nested});

    for (Binding& grid : bindings_) {
        if (grid.id == 0) continue;
        const bool is_nested = family_of(grid).shape == Shape::Nested;
        if (record.op == Op::Object && grid.object() == box) {
            follower_.playback().apply();
            bind(grid, grid.id, grid.surface);
        } else if (record.op == Op::Object && is_nested && heap()[box].found.box == grid.object()) {
            rewrite_row(grid, heap()[box].found.key.integer(), record.box(), record);
        } else if (record.op == Op::Object || !is_nested || grid.object() != box ||
                   !record.key().is_integer()) {
            continue;
        } else if (!misses) {
            rewrite_row(grid, record.key().integer(), record.value(), record);
        } else if (const auto cell = follower_.cell()) {
            // The column was never reached, so it is taken from the fill's cell.
            Point at = point_of(*cell);
            (grid.surface.a_is_x ? at.x : at.y) = record.key().integer();
            sink_.add({.kind = EventKind::Read,
                       .outcome = Outcome::Outside,
                       .subject = family_of(grid).first_layer,
                       .site = sink_.site_of(record.subject),
                       .cell = within_reach(at),
                       .value = text_value(no_text)});
        }
    }
    return is_board;
}

void LayerWriter::rewrite_row(Binding& grid, int index, Word row, const Record& record) {
    const Object& rows = heap()[grid.object()];
    if (index < 0 && rows.is_sequence()) index += rows.length();
    std::vector<CellValue> before;
    for_each_in_row(heap(), rows.at(Word::of_integer(index)), index,
                    [&](Pair, CellValue cell) { before.push_back(cell); });
    follower_.playback().apply();
    const SiteId site = sink_.site_of(follower_.playback().site());
    for_each_in_row(heap(), row, index, [&](Pair at, CellValue cell) {
        const auto column = static_cast<std::size_t>(at.b);
        if (column >= before.size() || before[column] != cell)
            write_cell(grid, point_of(grid, at), cell, site);
    });
    if (record.op == Op::Set && !grid.shared_rows.empty()) find_sharing(grid);
}

}  // namespace fillscope::capture
