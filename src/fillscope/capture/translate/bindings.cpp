#include "fillscope/capture/translate/bindings.hpp"

#include <algorithm>

namespace fillscope::capture {
namespace {

/// A set this small starts empty and gets writes, so that a fresh set for each group costs little.
constexpr int few_members = 8;

bool is_sparse(const Family& family) {
    return family.is_set || family.shape == Shape::Keyed;
}

}  // namespace

Point within_reach(Point at) {
    return {std::clamp(at.x, -max_coordinate, max_coordinate),
            std::clamp(at.y, -max_coordinate, max_coordinate)};
}

Bindings::Bindings(const LayerLayout& layout, const Follower& follower, EventSink& sink, Takings& takings,
                   bool board_is_shown)
    : layout_(layout),
      follower_(follower),
      sink_(sink),
      takings_(takings),
      bindings_(layout.families.size()),
      board_is_shown_(board_is_shown) {}

Point Bindings::point_of(const Binding& grid, Pair at) const {
    return within_reach(layout_.point_of(grid.surface.fit.cell_at(family_of(grid).shape, at)));
}

Value Bindings::value_in(const Binding& grid, std::size_t field, CellValue cell) {
    const Family& family = family_of(grid);
    if (family.is_set) return cell.datum.is_missing() || cell.datum == Datum::of_integer(0) ? 0 : 1;
    if (!family.fields.empty() && cell.datum.is_object())
        cell.datum = heap()[cell.datum].at(family.fields[field]);
    return sink_.value_of(cell, heap());
}

CellValue Bindings::pixel_at(const Binding& grid, int index) const {
    const int stride = grid.surface.fit.stride;
    const auto channel = [&](int offset) {
        const Datum datum = heap()[grid.object()].at(Datum::of_integer(index - index % stride + offset));
        return datum.is_integer() ? datum.integer() & 0xFF : 0;
    };
    return {Datum::of_integer((stride == 4 && channel(3) == 0) << 24 | channel(0) << 16 | channel(1) << 8 |
                              channel(2))};
}

/// Between runs, a grid is shown once it is set up for the next, so that a sweep is seen looking for its
/// start.
bool Bindings::is_due(SurfaceId id, const Surface& surface, RawSiteId site) const {
    const bool is_adopted = surface.first_run == 0;
    if (is_adopted ? follower_.runs() == 0 || !layout_.sweeping_sites.contains(site)
                   : surface.first_run != follower_.runs() + 1)
        return false;
    const bool is_set_up =
        follower_.playback().time() > surface.ready_time &&
        heap()[object_of(id)].length() + (is_sparse(layout_.families[surface.family]) ? 1 : 0) >=
            surface.length;
    return is_set_up && is_known_whole(heap(), object_of(id), layout_.families[surface.family].shape);
}

Binding* Bindings::binding_for(const Access& access, bool in_visit) {
    if (!layout_.reloadings.empty()) show_reloaded_board();
    const SurfaceId id = access.surface();
    for (Binding& grid : bindings_) {
        if (grid.id != id) continue;
        if (in_visit) grid.run = follower_.runs();
        return &grid;
    }
    const auto entry = layout_.surfaces.find(id);
    if (entry == layout_.surfaces.end()) return nullptr;
    const Surface& surface = entry->second;
    const bool is_between_turns = follower_.in_run() && surface.first_run == follower_.runs();
    if (!in_visit && !is_between_turns && !is_due(id, surface, access.site)) return nullptr;
    // Marks come after their board, so that they are not taken for the last board's.
    if (surface.family != board_family) {
        const SurfaceId board =
            in_visit || is_between_turns ? run_board() : layout_.boards[surface.first_run - 1];
        const Binding& shown = bindings_[board_family];
        const bool lacks_board =
            shown.id != board && !(follower_.in_run() && shown.id != 0 && shown.run == follower_.runs());
        if (lacks_board && !in_visit && !is_between_turns &&
            !is_due(board, layout_.surfaces.at(board), access.site))
            return nullptr;
        if (lacks_board && is_known_whole(heap(), object_of(board), layout_.families.front().shape))
            bind(board, layout_.surfaces.at(board));
    }
    bind(id, surface);
    return &bindings_[surface.family];
}

void Bindings::show_reloaded_board() {
    Binding& shown = bindings_[board_family];
    const auto later = layout_.reloadings.find(shown.id);
    if (later == layout_.reloadings.end()) return;
    const std::size_t next_run = follower_.runs() + (follower_.in_run() ? 0 : 1);
    const auto due = std::ranges::upper_bound(later->second, next_run, {}, &Reloading::first_run);
    if (due == later->second.begin() || due[-1].first_run <= shown.surface.first_run ||
        follower_.playback().time() <= due[-1].ready_time)
        return;
    Surface surface = shown.surface;
    std::tie(surface.first_run, surface.size) = std::pair(due[-1].first_run, due[-1].size);
    // With no size they all start afresh, though the new board's may be the same.
    for (Binding& each : bindings_) each.size = {};
    bind(shown.id, surface);
}

void Bindings::show_run_board(bool even_in_part) {
    show_reloaded_board();
    Binding& shown = bindings_[board_family];
    const SurfaceId board = run_board();
    if (shown.id == board) shown.run = follower_.runs();
    if (shown.id != 0 && shown.run == follower_.runs()) return;
    if (even_in_part || is_known_whole(heap(), object_of(board), layout_.families.front().shape))
        bind(board, layout_.surfaces.at(board));
}

Size Bindings::size_of(SurfaceId id, const Surface& surface) const {
    Size size = surface.size;
    if (surface.family != board_family) {
        size = has_board() ? bindings_[board_family].size : layout_.surfaces.at(run_board()).size;
    } else if (size.area() == 0) {
        size = {1, 1};
        for_each_cell(heap(), object_of(id), Shape::Nested, [&](Pair at, CellValue) {
            const Point cell = layout_.point_of(surface.fit.cell_at(Shape::Nested, at));
            size = {std::max(size.width, cell.x + 1), std::max(size.height, cell.y + 1)};
        });
    }
    return {std::clamp(size.width, 1, max_side), std::clamp(size.height, 1, max_side)};
}

void Bindings::bind(SurfaceId id, const Surface& surface) {
    Binding& grid = bindings_[surface.family];
    const Size size = size_of(id, surface);
    // Within a run, another object in the same part is a copy, such as the next call's own marks.
    const bool carries_on =
        grid.id != 0 && follower_.in_run() && grid.run == follower_.runs() && grid.size == size;
    std::tie(grid.id, grid.surface, grid.size) = std::tuple(id, surface, size);
    grid.run = follower_.in_run() ? follower_.runs() : 0;
    if (carries_on) return catch_up(grid, sink_.site_of(follower_.playback().stack().site()));
    if (surface.family == board_family) {
        takings_.change_board(size);
        // Other grids may outlive a board, as stale marks do. They take the new size before it appears.
        for (Binding& other : bindings_) {
            if (other.id == 0 || other.size == size) continue;
            other.size = size;
            reset_layers(other);
        }
    }
    if (surface.family != board_family || !std::exchange(board_is_shown_, false)) {
        reset_layers(grid);
    } else if (is_sparse(family_of(grid))) {
        for_each_shown(grid, [&](Point at, CellValue) { grid.members.push_back(at); });
    }
    find_sharing(grid);
}

void Bindings::for_each_shown(const Binding& grid, const std::function<void(Point, CellValue)>& visit) const {
    const int stride = grid.surface.fit.stride;
    for_each_cell(heap(), grid.object(), family_of(grid).shape, [&](Pair at, CellValue cell) {
        if (at.b % stride != 0 || !grid.size.contains(point_of(grid, at))) return;
        visit(point_of(grid, at), stride == 1 || family_of(grid).is_set ? cell : pixel_at(grid, at.b));
    });
}

void Bindings::reset_layers(Binding& grid) {
    const Family& family = family_of(grid);
    const bool starts_empty = is_sparse(family) && heap()[grid.object()].length() <= few_members &&
                              sink_.header().layers[family.first_layer].role == LayerRole::Visited;
    grid.members.clear();
    for (std::size_t field = 0; field < family.layer_count(); ++field) {
        const auto layer = static_cast<LayerId>(family.first_layer + field);
        const Value blank = value_in(grid, field, {});
        Grid<Value> values(starts_empty ? Size{} : grid.size, blank);
        if (starts_empty) sink_.reset(layer, grid.size, blank);
        for_each_shown(grid, [&](Point at, CellValue cell) {
            if (is_sparse(family)) grid.members.push_back(at);
            if (starts_empty)
                return sink_.add({.kind = EventKind::Write,
                                  .subject = layer,
                                  .cell = at,
                                  .value = value_in(grid, field, cell)});
            values[at] = value_in(grid, field, cell);
        });
        if (!starts_empty) sink_.reset(layer, std::move(values));
    }
}

void Bindings::write_layer(Binding& grid, std::size_t field, Point at, Value value, SiteId site,
                           std::vector<Event>* added) {
    const Family& family = family_of(grid);
    const auto layer = static_cast<LayerId>(family.first_layer + field);
    const Record& record = follower_.playback().record();
    const bool is_far = record.has_box() && std::ranges::count(family.far_sites, record.subject) > 0;
    const auto origin = added == nullptr ? Takings::Origin::Copy
                        : is_far         ? Takings::Origin::FarSite
                                         : Takings::Origin::Subscript;
    const Event event{
        .kind = EventKind::Write,
        .outcome = takings_.outcome_of_write(
            family, {.subject = layer, .site = site, .cell = at, .value = value}, follower_.in_run(), origin),
        .subject = layer,
        .site = site,
        .cell = at,
        .value = value};
    if (is_sparse(family) && field == 0) grid.members.push_back(at);
    if (added != nullptr) added->push_back(event);
    sink_.add(event);
}

void Bindings::write(Binding& grid, Point at, CellValue value, SiteId site, std::vector<Event>* added) {
    const Family& family = family_of(grid);
    for (std::size_t field = 0; field < family.layer_count(); ++field) {
        const Value next = value_in(grid, field, value);
        const LayerState& layer = sink_.layer(static_cast<LayerId>(family.first_layer + field));
        if (added != nullptr || (layer.contains(at) && layer[at] != next))
            write_layer(grid, field, at, next, site, added);
    }
}

void Bindings::catch_up(Binding& grid, SiteId site) {
    std::vector<Point> before = std::exchange(grid.members, {}), now;
    for_each_shown(grid, [&](Point at, CellValue cell) {
        if (is_sparse(family_of(grid))) now.push_back(at);
        write(grid, at, cell, site);
    });
    std::ranges::sort(now);
    for (const Point at : before) {
        if (heap()[grid.object()].is_whole() && !std::ranges::binary_search(now, at))
            write(grid, at, {}, site);
    }
    grid.members = heap()[grid.object()].is_whole() ? std::move(now) : std::move(before);
    find_sharing(grid);
}

void Bindings::find_sharing(Binding& grid) {
    grid.shared_rows.clear();
    grid.shared_cells.clear();
    const Family& family = family_of(grid);
    const Object& rows = heap()[grid.object()];
    if (family.shape == Shape::Nested && rows.is_sequence()) {
        for (int index = 0; const Datum row : rows.items())
            grid.shared_rows[heap().id_of(row)].push_back(index++);
    }
    if (!family.fields.empty())
        for_each_shown(grid, [&](Point at, CellValue cell) {
            grid.shared_cells[heap().id_of(cell.datum)].push_back(at);
        });
    const auto is_alone = [](const auto& entry) { return entry.first == 0 || entry.second.size() < 2; };
    std::erase_if(grid.shared_rows, is_alone);
    std::erase_if(grid.shared_cells, is_alone);
}

}  // namespace fillscope::capture
