#include "fillscope/capture/layout.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace fillscope::capture {
namespace {

constexpr std::size_t most_families = 6;
constexpr std::size_t most_fields = 6;

/// A usage that is taken for a grid.
struct Accepted {
    const Usage* usage;
    Fit fit;
    Pair extent;  ///< In the fill's coordinates; nothing for a set or dict.
};

using Kin = std::vector<Accepted>;

bool is_array(const Usage& usage) {
    return usage.shape == Shape::Nested || (usage.shape == Shape::Flat && usage.contents.kind != Kind::Set);
}

bool holds_members(const Usage& usage) {
    return usage.shape != Shape::Nested &&
           (usage.contents.kind == Kind::Set ||
            (usage.shape == Shape::Keyed && usage.contents.kind == Kind::List));
}

bool share_a_site(const Usage& one, const Usage& other) {
    return one.shape == other.shape &&
           std::ranges::any_of(one.sites, [&](std::uint32_t site) { return other.sites.contains(site); });
}

/// The row length under which the fill's steps along a flat list are steps to neighbours, or 0.
int row_length_from_steps(const std::map<int, int>& steps, std::size_t cells) {
    if (steps.size() < 3 || steps.begin()->first > 0 || steps.rbegin()->first < 0) return 0;
    int best = 0, total = 0;
    std::pair<int, int> best_score;
    for (const auto& [step, count] : steps) total += count;
    for (int length = 2; length <= max_side && static_cast<std::size_t>(length) < cells; ++length) {
        if (cells % static_cast<std::size_t>(length) != 0) continue;
        int near = 0, vertical = 0;
        for (const int step : std::set{1, length - 1, length, length + 1}) {
            for (const int sign : {-1, 1}) {
                const auto entry = steps.find(sign * step);
                const int count = entry == steps.end() ? 0 : entry->second;
                near += count;
                if (step == length) vertical += count;
            }
        }
        // Vertical steps count twice, or a torus's step across a row would pass for the row's length.
        const std::pair score(near + vertical, vertical);
        if (vertical > 0 && 2 * near > total && score > best_score)
            std::tie(best, best_score) = std::pair(length, score);
    }
    return best;
}

class Planner {
public:
    Planner(const RawLog& log, const Fill& fill, const Census& census)
        : log_(log), fill_(fill), census_(census) {}

    std::optional<Layout> plan(bool ran_away) && {
        group(accepted());
        if (kins_.empty()) return std::nullopt;
        std::iter_swap(kins_.begin(), std::ranges::max_element(kins_, {}, claim_to_be_board));
        const Accepted& board = kins_.front().front();
        if (board.usage->shape == Shape::Flat && board.extent == Pair{}) return std::nullopt;
        layout_.a_is_x = board.fit.swapped != is_column_first();
        if (board.usage->shape == Shape::Keyed) measure_keys(ran_away);
        for (const Kin& kin : kins_) add_family(kin);
        adopt_unused_boards();
        assign_boards();
        return std::move(layout_);
    }

private:
    std::optional<Accepted> measured(const Usage& usage) const {
        const Contents& contents = usage.contents;
        if (usage.matches == 0 || contents.is_table_of_steps) return std::nullopt;
        const bool is_members_list = usage.shape == Shape::Keyed && contents.kind == Kind::List;
        if (is_members_list && (!usage.is_searched || usage.is_popped)) return std::nullopt;
        if (!is_members_list && fill_.worklists.contains(usage.object())) return std::nullopt;
        Accepted grid{&usage, usage.best_fit(), {}};
        if (!is_array(usage) || contents.span.empty()) return grid;
        grid.extent = {contents.span.high.a + 1, contents.span.high.b + 1};
        if (usage.shape == Shape::Flat) {
            const auto steps = census_.index_steps.find(contents.cells);
            if (steps != census_.index_steps.end())
                grid.fit.row_length = row_length_from_steps(steps->second, contents.cells);
            const int row = grid.fit.row_length * grid.fit.stride;
            grid.extent = row == 0 ? Pair{} : Pair{(grid.extent.b + row - 1) / row, grid.fit.row_length};
        }
        if (grid.fit.swapped) grid.extent = grid.extent.swapped();
        return grid;
    }

    /// The matches that one way of fitting explains. Some row length or other fits most accesses to a flat
    /// list.
    int support(const Accepted& grid) const {
        const Usage& usage = *grid.usage;
        if (usage.shape != Shape::Flat || fill_.uses_index()) return usage.matches;
        if (usage.fits.empty()) return 0;
        const int share =
            usage.contents.kind == Kind::Set ? 1 : std::max(1, usage.accesses / accesses_to_fit);
        return usage.fits.at(grid.fit) / exact_votes * share;
    }

    /// Whether `grid` belongs beside `leader`, the grid that matched most in the same run.
    bool goes_with(const Accepted& grid, const Accepted& leader) const {
        const Usage& usage = *grid.usage;
        if (usage.shape == Shape::Keyed) return true;
        const auto [rows, columns] = leader.extent;
        if (usage.shape == Shape::Flat && is_array(usage) && rows != 0) {
            return static_cast<std::int64_t>(usage.contents.cells) >= std::int64_t{rows} * columns;
        }
        if (usage.shape == Shape::Flat && is_array(usage) && leader.usage->shape == Shape::Keyed) {
            const Span marks = leader.fit.swapped ? leader.usage->written.swapped() : leader.usage->written;
            if (marks.high.a > grid.extent.a || marks.high.b > grid.extent.b) return false;
        }
        const bool same_size = grid.extent == leader.extent || grid.extent == leader.extent.swapped();
        return (same_size && rows != 0) || 5 * support(grid) >= usage.accesses ||
               4 * usage.near >= 3 * usage.accesses;
    }

    std::vector<Accepted> accepted() const {
        std::vector<Accepted> grids;
        std::set<ObjectId> nested;
        for (const Usage& usage : census_.usages) {
            if (const auto grid = measured(usage)) grids.push_back(*grid);
        }
        for (const Accepted& grid : grids) {
            if (grid.usage->shape == Shape::Nested && 10 * support(grid) >= grid.usage->accesses)
                nested.insert(grid.usage->object());
        }
        std::erase_if(grids, [&](const Accepted& grid) {
            return grid.usage->shape == Shape::Flat &&
                   (nested.contains(grid.usage->row_of) || nested.contains(grid.usage->object()));
        });
        std::map<std::size_t, Accepted> leaders;
        for (const Accepted& grid : grids) {
            Accepted& leader = leaders.try_emplace(grid.usage->runs.front(), grid).first->second;
            if (support(grid) > support(leader)) leader = grid;
        }
        std::erase_if(grids, [&](const Accepted& grid) {
            const Accepted& leader = leaders.at(grid.usage->runs.front());
            return grid.usage != leader.usage && !goes_with(grid, leader);
        });
        return grids;
    }

    /// A grid joins the family that is used at the same sites, once that family's last grid is done with.
    void group(const std::vector<Accepted>& grids) {
        for (const Accepted& grid : grids) {
            const auto is_related = [&](const Kin& kin) {
                return share_a_site(*kin.back().usage, *grid.usage);
            };
            const auto succeeds = [&](const Kin& kin) {
                const Usage& last = *kin.back().usage;
                return is_related(kin) && (last.last_time < grid.usage->first_time ||
                                           last.runs.back() < grid.usage->runs.front());
            };
            if (const auto kin = std::ranges::find_if(kins_, succeeds); kin != kins_.end()) {
                kin->push_back(grid);
                // A grid that was only ever touched on its diagonal or first row says nothing of its axes.
                if (grid.usage->fits.empty()) kin->back().fit.swapped = kin->front().fit.swapped;
            } else if (kins_.size() < most_families && std::ranges::count_if(kins_, is_related) < 2) {
                kins_.push_back({grid});
            }
        }
    }

    static bool is_written(const Kin& kin) {
        return std::ranges::any_of(kin, [](const Accepted& grid) { return grid.usage->is_written; });
    }

    static std::tuple<bool, bool, bool, std::size_t> claim_to_be_board(const Kin& kin) {
        const Usage& first = *kin.front().usage;
        const auto [low, high] = first.contents.span;
        const bool is_full_dict =
            first.shape == Shape::Keyed && !holds_members(first) && first.contents.cells > 1 &&
            std::cmp_equal(first.contents.cells, std::int64_t{high.a - low.a + 1} * (high.b - low.b + 1));
        return {kin.front().extent != Pair{} || is_full_dict, !is_written(kin), first.contents.is_varied,
                first.contents.cells};
    }

    /// A program that prints a line by stepping its first index has x first.
    bool is_column_first() const {
        if (fill_.uses_index()) return false;
        for (const Accepted& grid : kins_.front()) {
            const Usage& usage = *grid.usage;
            const auto steps = static_cast<std::size_t>(std::max(usage.steps_along_a, usage.steps_along_b));
            const bool is_printed =
                census_.last_output_time > usage.last_time && 2 * steps >= usage.contents.cells;
            if (is_printed && steps > 1) return usage.steps_along_a > usage.steps_along_b;
        }
        const Usage& first = *kins_.front().front().usage;
        return first.shape == Shape::Keyed && first.contents.kind != Kind::Set &&
               first.contents.starts_along_a;
    }

    /// Sets and dicts have no edges, so the board is as large as their keys.
    void measure_keys(bool ran_away) {
        constexpr int far = 400;
        Span held, written;
        std::size_t writes = 0;
        for (const Kin& kin : kins_) {
            for (const auto& [usage, fit, extent] : kin) {
                if (usage->shape != Shape::Keyed) continue;
                held.add(fit.swapped ? usage->contents.span.swapped() : usage->contents.span);
                written.add(fit.swapped ? usage->written.swapped() : usage->written);
                writes += usage->writes;
            }
        }
        // Keys that start near 0 keep their numbers, so that cells are named as the program names them.
        if (held.empty() || std::max(held.low.a, held.low.b) < far) held.add(Pair{0, 0});
        Span all = held;
        all.add(written);
        // A fill with no bounds leaves in a straight line; stretching the board after it would hide that.
        const int reach = std::max(all.high.a - all.low.a - (held.high.a - held.low.a),
                                   all.high.b - all.low.b - (held.high.b - held.low.b));
        if (ran_away && reach > far && writes < 4 * static_cast<std::size_t>(reach)) all = held;
        if (!layout_.a_is_x) all = all.swapped();
        layout_.origin = {all.low.a, all.low.b};
        keyed_size_ = {all.high.a - all.low.a + 1, all.high.b - all.low.b + 1};
        if (ran_away)
            keyed_size_ = {std::min(keyed_size_.width, max_side), std::min(keyed_size_.height, max_side)};
    }

    std::string name_of(const Usage& usage) const {
        std::string_view name;
        // A cell's attribute is written through another name, so only sites that name the box itself count.
        for (const std::uint32_t site : usage.sites) {
            if (name.empty()) name = log_.sites()[site].box_name;
        }
        return name.empty() ? "grid" : std::string(name);
    }

    void add_layer(std::string name, bool written) {
        const bool is_first = layout_.layers.empty();
        while (std::ranges::count(layout_.layers, name, &Layer::name) > 0) name += '\'';
        layout_.layers.push_back({name,
                                  is_first  ? LayerRole::Cells
                                  : written ? LayerRole::Visited
                                            : LayerRole::Data,
                                  {}});
    }

    /// The attributes worth a layer, the most varied first, as that one is drawn as the board.
    static std::vector<Word> fields_of(const Kin& kin, const std::set<std::int32_t>& written) {
        std::vector<Field> fields = kin.front().usage->contents.fields;
        for (const std::int32_t name : written) {
            if (std::ranges::count(fields, Word{name}, &Field::name) == 0) fields.push_back({Word{name}, 0});
        }
        std::ranges::stable_sort(fields, std::greater(), [&](const Field& field) {
            return std::pair(field.variety, !written.contains(field.name.bits));
        });
        std::vector<Word> names;
        for (const Field& field : fields) {
            if (names.size() < most_fields || written.contains(field.name.bits)) names.push_back(field.name);
        }
        return names;
    }

    void add_family(const Kin& kin) {
        const Usage& first = *kin.front().usage;
        std::set<std::int32_t> written;
        for (const Accepted& grid : kin)
            written.insert(grid.usage->written_fields.begin(), grid.usage->written_fields.end());
        Family family{name_of(first), first.shape, holds_members(first),
                      static_cast<LayerId>(layout_.layers.size()), fields_of(kin, written)};
        if (layout_.layers.size() == max_layers) return;
        family.fields.resize(std::min(family.fields.size(), max_layers - layout_.layers.size()));
        if (family.fields.empty()) add_layer(family.name, is_written(kin));
        for (const Word field : family.fields) {
            add_layer(std::string(log_.text(field).text),
                      written.contains(field.bits) || (written.empty() && is_written(kin)));
        }
        for (const Accepted& grid : kin) {
            const Size size =
                layout_.a_is_x ? Size{grid.extent.a, grid.extent.b} : Size{grid.extent.b, grid.extent.a};
            layout_.surfaces[grid.usage->id] = {layout_.families.size(), layout_.a_is_x != grid.fit.swapped,
                                                grid.fit.row_length, grid.fit.stride,
                                                first.shape == Shape::Keyed ? keyed_size_ : size};
            for (const std::uint32_t site : grid.usage->sites) {
                if (grid.usage != &first && first.sites.contains(site)) note_switch(site);
            }
        }
        layout_.families.push_back(std::move(family));
    }

    void note_switch(std::uint32_t site) {
        if (census_.drivers.contains(log_.sites()[site].function)) layout_.switching_sites.insert(site);
    }

    /// A sweep may go over a second board and find nothing to fill, as it does when its marks are stale.
    void adopt_unused_boards() {
        const Usage& first = *kins_.front().front().usage;
        if (first.shape != Shape::Nested) return;
        for (const Usage& usage : census_.usages) {
            if (usage.shape != Shape::Nested || usage.first_time < first.first_time || usage.accesses > 0)
                continue;
            for (const std::uint32_t site : usage.sites) {
                if (!first.sites.contains(site) || !census_.drivers.contains(log_.sites()[site].function))
                    continue;
                layout_.switching_sites.insert(site);
                layout_.surfaces.try_emplace(usage.id,
                                             Surface{board_family, layout_.surfaces.at(first.id).a_is_x});
            }
        }
    }

    void assign_boards() {
        layout_.boards.assign(census_.runs, 0);
        for (const Accepted& grid : kins_.front()) {
            for (const std::size_t run : grid.usage->runs) {
                if (run >= 1 && layout_.boards[run - 1] == 0) layout_.boards[run - 1] = grid.usage->id;
            }
        }
        for (std::size_t run = 0; run < layout_.boards.size(); ++run) {
            if (layout_.boards[run] == 0)
                layout_.boards[run] = run == 0 ? kins_.front().front().usage->id : untouched_board(run);
        }
    }

    /// A run may end without touching its board. That is then the last one, or what is passed in its place.
    SurfaceId untouched_board(std::size_t run) {
        const SurfaceId last = layout_.boards[run - 1];
        const std::vector<ObjectId>& before = census_.arguments[run - 1];
        const std::vector<ObjectId>& now = census_.arguments[run];
        const auto place =
            static_cast<std::size_t>(std::ranges::find(before, last / shape_count) - before.begin());
        const bool is_passed = before.size() == now.size() && place < now.size() && now[place] != 0;
        if (!is_passed || layout_.families.front().shape != Shape::Nested) return last;
        const SurfaceId passed = Access{now[place], Shape::Nested}.surface();
        layout_.surfaces.try_emplace(passed, Surface{board_family, layout_.surfaces.at(last).a_is_x});
        return passed;
    }

    const RawLog& log_;
    const Fill& fill_;
    const Census& census_;
    std::vector<Kin> kins_;
    Layout layout_;
    Size keyed_size_;
};

}  // namespace

std::optional<Layout> lay_out(const RawLog& log, const Fill& fill, const Census& census, bool ran_away) {
    if (census.runs == 0) return std::nullopt;
    return Planner(log, fill, census).plan(ran_away);
}

std::string describe(const Layout& layout) {
    const Family& board = layout.families.front();
    const Surface& first = layout.surfaces.at(layout.boards.front());
    const std::string_view indexing = board.shape == Shape::Flat ? "flat"
                                      : first.a_is_x             ? "column first"
                                                                 : "row first";
    std::string text = fmt::format("{} ({}, {})", board.name, to_text(first.size), indexing);
    std::string others;
    for (std::size_t layer = 1; layer < layout.layers.size(); ++layer) {
        others.append(others.empty() ? ", with " : ", ").append(layout.layers[layer].name);
    }
    return text + others;
}

}  // namespace fillscope::capture
