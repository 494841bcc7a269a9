#include "fillscope/capture/infer/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/capture/infer/axes.hpp"

namespace fillscope::capture {
namespace {

constexpr std::size_t most_fields = 6;

std::size_t first_run_of(const Usage& usage) {
    return std::min(usage.runs.empty() ? SIZE_MAX : usage.runs.front(),
                    usage.naming_runs.empty() ? SIZE_MAX : usage.naming_runs.front());
}

/// The attributes worth a layer, the most varied first, as that one is drawn as the board.
std::vector<Datum> fields_of(const Kin& kin, const std::set<std::int32_t>& written) {
    std::vector<Field> fields = kin.front().usage->contents.fields;
    for (const std::int32_t name : written) {
        if (std::ranges::count(fields, Datum{name}, &Field::name) == 0) fields.push_back({Datum{name}, 0});
    }
    std::ranges::stable_sort(fields, std::greater(), [&](const Field& field) {
        return std::pair(field.variety, !written.contains(field.name.bits));
    });
    std::vector<Datum> names;
    for (const Field& field : fields) {
        if (names.size() < most_fields || written.contains(field.name.bits)) names.push_back(field.name);
    }
    return names;
}

class Planner {
public:
    Planner(const RawLog& log, const Fill& fill, const Census& census, const std::vector<Kin>& kins,
            bool ran_away)
        : log_(log), census_(census), kins_(kins), uses_index_(fill.uses_index()), ran_away_(ran_away) {}

    LayerLayout plan(bool x_first) && {
        layout_.x_first = x_first;
        layout_.runs = census_.runs;
        for (const Kin& kin : kins_) add_family(kin);
        assign_boards();
        measure_boards();
        adopt_unused_boards();
        layout_.has_states =
            has_planes() || census_.pushes_in_place > 0 || census_.most_worklists_a_run > 1 ||
            std::ranges::any_of(layout_.families,
                                [](const Family& family) { return family.is_marks && family.has_states; });
        layout_.has_unread_marks =
            std::ranges::none_of(layout_.families, &Family::is_marks) && census_.spreading_visits > 0 &&
            census_.fresh_keys >= census_.spreading_visits && census_.dropped_keys == 0;
        return std::move(layout_);
    }

private:
    /// As in `distance[heading][row][column]`.
    bool has_planes() const {
        std::set<ObjectId> holders;
        return std::ranges::any_of(kins_, [&](const Kin& kin) {
            const Usage& usage = *kin.front().usage;
            return usage.is_written() && usage.holder != 0 && !holders.insert(usage.holder).second;
        });
    }

    /// Sets and dicts may have no edges, and their board is then as large as all the keys in use.
    Span sparse_span() const {
        constexpr int far = 400;
        Span held, written;
        std::size_t writes = 0;
        for (const Kin& kin : kins_) {
            for (const FittedGrid& grid : kin) {
                held.add(grid.held());
                written.add(grid.written());
                writes += grid.usage->writes;
            }
        }
        if (writes == 0) written.add(census_.visited);
        // Keys that start near 0 are likely to be counted from there.
        if (held.empty() || std::max(held.low.a, held.low.b) < far) held.add(Pair{0, 0});
        Span all = held;
        all.add(written);
        // A fill with no bounds leaves in a straight line; stretching the board after it would hide that.
        const int reach = ((all.high - all.low) - (held.high - held.low)).reach();
        return ran_away_ && reach > far && writes < 4 * static_cast<std::size_t>(reach) ? held : all;
    }

    /// In the fill's coordinates, with all that it spread over. There is at least one.
    std::vector<Edition> editions_of(const FittedGrid& board) const {
        std::vector<Edition> editions = board.usage->footprint.editions(log_);
        if (editions.empty()) return {{.used = board.held()}};
        for (Edition& edition : editions) edition.used = board.in_fill_terms(edition.used);
        const Span held = board.held();
        for (auto edition = editions.begin(); const std::size_t run : board.usage->runs) {
            while (edition + 1 != editions.end() && edition[1].first_run <= run) ++edition;
            const Span& spread = census_.runs[run - 1].spread;
            if (spread.empty() || uses_index_) continue;
            edition->used.add(
                Span{{std::max(spread.low.a, held.low.a), std::max(spread.low.b, held.low.b)},
                     {std::min(spread.high.a, held.high.a), std::min(spread.high.b, held.high.b)}});
        }
        return editions;
    }

    void measure_boards() {
        const Kin& boards = kins_.front();
        const FittedGrid& first = boards.front();
        // A dict or a ragged array that grows under the fill is as edgeless as a set.
        Span grown = first.held();
        grown.add(first.written());
        const bool keeps_shape =
            grown.area() == first.held().area() || (first.is_array() && first.usage->contents.is_full());
        const bool is_sparse = !first.has_edges() || !keeps_shape;
        layout_.is_edgeless = is_sparse && first.holds_members();
        const Span sparse = is_sparse ? sparse_span() : Span{};
        Span all = sparse;
        std::vector<std::vector<Edition>> editions_by_board;
        for (const FittedGrid& board : boards) {
            for (const Edition& edition : editions_by_board.emplace_back(editions_of(board)))
                all.add(edition.used);
        }
        layout_.origin = layout_.point_of(all.low);
        for (std::size_t index = 0; const FittedGrid& board : boards) {
            const auto size_of = [&](const Edition& edition) {
                const Point last =
                    layout_.point_of(is_sparse || edition.used.empty() ? all.high : edition.used.high);
                return Size{last.x + 1, last.y + 1};
            };
            const std::vector<Edition>& editions = editions_by_board[index++];
            for (const Edition& later : std::span(editions).subspan(1))
                layout_.reloadings[board.usage->id].push_back(
                    {later.first_run, later.ready_time, size_of(later)});
            Size& size = layout_.surfaces.at(board.usage->id).size = size_of(editions.front());
            if (is_sparse && ran_away_)
                size = {std::min(size.width, max_side), std::min(size.height, max_side)};
        }
    }

    void add_layer(std::string name, bool written) {
        const LayerRole role = layout_.layers.empty() ? LayerRole::Cells
                               : written              ? LayerRole::Visited
                                                      : LayerRole::Data;
        while (std::ranges::count(layout_.layers, name, &Layer::name) > 0) name += '\'';
        layout_.layers.push_back({name, role, {}});
    }

    /// A grid of the board's very shape that the fill only writes, with its indexes the other way round.
    bool is_written_crosswise(const Kin& kin) const {
        const FittedGrid &grid = kin.front(), &board = kins_.front().front();
        return grid.usage->shape == Shape::Nested && board.usage->shape == Shape::Nested &&
               !grid.usage->is_tested && grid.fit().swapped != board.fit().swapped &&
               grid.usage->contents.span.high == board.usage->contents.span.high;
    }

    /// Turning it to fit the fill would hide what is likely a slip.
    void show_as_stored(const Kin& kin, Family& family) {
        for (const FittedGrid& grid : kin)
            layout_.surfaces.at(grid.usage->id).fit = kins_.front().front().fit();
        family.is_marks = family.is_tested = false;
    }

    bool is_tally(const Kin& kin) const {
        const auto writes_of = [](const Kin& grids) {
            std::size_t writes = 0;
            for (const FittedGrid& grid : grids) writes += grid.usage->is_tested ? grid.usage->writes : 0;
            return writes;
        };
        const std::size_t writes = writes_of(kin);
        return kin.front().usage->shape == Shape::Nested &&
               std::cmp_greater_equal(writes, 3 * kin.front().written().area()) &&
               std::ranges::any_of(kins_, [&](const Kin& other) {
                   const std::size_t marks = writes_of(other);
                   return marks > 0 && marks >= census_.spreading_visits && 3 * marks <= writes;
               });
    }

    void add_family(const Kin& kin) {
        if (layout_.layers.size() == max_layers) return;
        const FittedGrid& first = kin.front();
        Family family{name_of(*first.usage, log_), first.usage->shape, first.holds_members()};
        std::set<std::int32_t> written;
        std::size_t writes = 0;
        for (const auto& [usage, agreement] : kin) {
            written.insert(usage->written_fields.begin(), usage->written_fields.end());
            writes += usage->writes;
            family.is_tested = family.is_tested || usage->is_tested || first.is_array();
            family.has_states = family.has_states || usage->has_states;
            layout_.surfaces[usage->id] = {
                layout_.families.size(), agreement.fit,     {},
                first_run_of(*usage),    usage->ready_time, usage->contents.length};
        }
        // Each call may be handed marks of its own, which are then never written. A set that only a few
        // visits add to holds what they found.
        const bool is_handed_on =
            first.holds_members() && kin.size() > census_.runs.size() && family.is_tested;
        const bool marks_most =
            (family.is_tested ? 2 * (writes + census_.runs.size()) : writes) >= census_.spreading_visits;
        family.is_marks = is_handed_on ||
                          (writes > 0 && (marks_most || first.is_array() || (family.is_tested && ran_away_)));
        family.is_tally = is_tally(kin);
        family.is_marks = family.is_marks && !family.is_tally;
        family.far_sites = first.agreement.far_sites;
        if (is_written_crosswise(kin)) show_as_stored(kin, family);
        family.first_layer = static_cast<LayerId>(layout_.layers.size());
        family.fields = fields_of(kin, written);
        family.fields.resize(std::min(family.fields.size(), max_layers - layout_.layers.size()));
        if (family.fields.empty()) add_layer(family.name, family.is_marks);
        for (const Datum field : family.fields)
            add_layer(log_.text(field).text,
                      written.contains(field.bits) || (written.empty() && family.is_marks));
        layout_.families.push_back(std::move(family));
    }

    /// A run that touched no board is on the one that its code named, or else on the last.
    void assign_boards() {
        layout_.boards.assign(census_.runs.size(), 0);
        for (const auto runs : {&Usage::runs, &Usage::naming_runs}) {
            for (const FittedGrid& grid : kins_.front()) {
                for (const std::size_t run : grid.usage->*runs) {
                    if (layout_.boards[run - 1] == 0) layout_.boards[run - 1] = grid.usage->id;
                }
            }
        }
        SurfaceId last = kins_.front().front().usage->id;
        for (SurfaceId& board : layout_.boards) board = last = board == 0 ? last : board;
    }

    /// A sweep may go over a second board and find nothing to fill, as it does when its marks are stale.
    void adopt_unused_boards() {
        const Usage& first = *kins_.front().front().usage;
        if (first.shape != Shape::Nested) return;
        for (const auto& [site, printing] : first.printing) {
            const RawSite& place = log_.sites()[site];
            const bool is_by_a_run = std::ranges::any_of(census_.starting_sites, [&](RawSiteId start) {
                const RawSite& other = log_.sites()[start];
                return other.function == place.function && !place.loop.empty() &&
                       place.loop.contains(other.line);
            });
            if (is_by_a_run) layout_.sweeping_sites.insert(site);
        }
        for (const Usage& usage : census_.usages) {
            const bool is_swept = usage.shape == Shape::Nested && usage.id > first.id &&
                                  std::ranges::any_of(usage.printing, [&](const auto& each) {
                                      return layout_.sweeping_sites.contains(each.first);
                                  });
            if (is_swept)
                layout_.surfaces.try_emplace(usage.id, Surface{board_family, kins_.front().front().fit()});
        }
    }

    const RawLog& log_;
    const Census& census_;
    const std::vector<Kin>& kins_;
    bool uses_index_, ran_away_;
    LayerLayout layout_;
};

}  // namespace

LayerLayout lay_out(const RawLog& log, const Fill& fill, const Census& census, const std::vector<Kin>& kins,
                    std::optional<Axes> axes, bool ran_away) {
    const bool x_first = axes ? (*axes == Axes::ColumnFirst) != kins.front().front().fit().swapped
                              : fill_has_x_first(log, fill, kins);
    return Planner(log, fill, census, kins, ran_away).plan(x_first);
}

std::string describe(const LayerLayout& layout) {
    const Family& board = layout.families.front();
    const Surface& first = layout.surfaces.at(layout.boards.front());
    const std::string_view indexing = layout.is_column_first()     ? "column first"
                                      : board.shape == Shape::Flat ? "flat"
                                                                   : "row first";
    std::string text = fmt::format("{} ({}, {})", board.name, to_text(first.size), indexing);
    for (std::size_t layer = 1; layer < layout.layers.size(); ++layer)
        text.append(layer == 1 ? ", with " : ", ").append(layout.layers[layer].name);
    return text;
}

}  // namespace fillscope::capture
