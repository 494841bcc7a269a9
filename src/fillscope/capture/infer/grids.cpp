#include "fillscope/capture/infer/grids.hpp"

#include <algorithm>
#include <numeric>

namespace fillscope::capture {
namespace {

constexpr std::size_t most_kins = 6, most_pooled_observations = 2000;

using Usages = std::vector<const Usage*>;

/// Surfaces that are subscripted at the same sites are subscripted in the same way.
std::vector<Usages> group_by_sites(const Usages& usages) {
    std::vector<std::size_t> parent(usages.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto root = [&](std::size_t index) {
        while (parent[index] != index) index = parent[index] = parent[parent[index]];
        return index;
    };
    // One site can subscript a grid whose cells are lists, and so seem to subscript its rows too.
    std::map<std::tuple<RawSiteId, Shape, bool>, std::size_t> first_at;
    for (std::size_t index = 0; index < usages.size(); ++index) {
        for (const auto& [site, count] : usages[index]->sites) {
            const std::tuple key(site, usages[index]->shape, usages[index]->contents.holds_lists);
            const std::size_t other = root(first_at.try_emplace(key, index).first->second), own = root(index);
            parent[std::max(own, other)] = std::min(own, other);
        }
    }
    std::vector<Usages> groups(usages.size());
    for (std::size_t index = 0; index < usages.size(); ++index) groups[root(index)].push_back(usages[index]);
    std::erase_if(groups, [](const Usages& group) { return group.empty(); });
    return groups;
}

/// One small board could look like such a list by chance, but not a whole series.
bool are_lists_of_neighbours(const Usages& group) {
    const auto is_one = [](const Usage* usage) {
        return usage->shape == Shape::Nested && usage->lists_neighbours && !usage->is_written();
    };
    return (group.size() > 1 || group.front()->contents.length > 3) &&
           2 * std::ranges::count_if(group, is_one) > std::ssize(group);
}

class GridFinder {
public:
    GridFinder(const RawLog& log, const Fill& fill, const Census& census)
        : log_(log), fill_(fill), census_(census) {}

    std::vector<Kin> find(std::string_view wanted) && {
        Usages usages;
        for (const Usage& usage : census_.usages) {
            if (could_be_grid(usage)) usages.push_back(&usage);
        }
        std::ranges::stable_sort(usages, {}, &Usage::first_time);
        std::vector<Usages> groups = group_by_sites(usages);
        std::erase_if(groups, are_lists_of_neighbours);
        for (const Usages& group : groups) add(fitted(group), is_named(group, wanted));
        if (fill_.has_cells() && !fill_.uses_index() &&
            std::ranges::none_of(kins_, [](const Kin& kin) { return kin.front().has_edges(); }))
            add_untouched_board(groups);
        drop_rows_of_grids();
        drop_spare_lists();
        if (kins_.empty()) return {};

        int most_explained = 0;
        for (const Kin& kin : kins_)
            most_explained = std::max(most_explained, kin.front().agreement.explained);
        std::iter_swap(kins_.begin(), std::ranges::max_element(kins_, {}, [&](const Kin& kin) {
                           const Contents& contents = kin.front().usage->contents;
                           const bool is_wanted = name_of(*kin.front().usage, log_) == wanted;
                           const bool is_in_use = 10 * kin.front().agreement.explained >= most_explained;
                           return std::tuple(is_wanted, kin.front().has_edges(), is_in_use,
                                             kin.front().fit().shift == 0, !is_written(kin),
                                             contents.is_varied, !kin.front().usage->has_states,
                                             contents.cells);
                       }));
        if (!wanted.empty() && name_of(*kins_.front().front().usage, log_) != wanted) return {};
        const Span board = kins_.front().front().held();
        const auto strays = std::remove_if(kins_.begin() + 1, kins_.end(),
                                           [&](const Kin& kin) { return !goes_with(kin.front(), board); });
        kins_.erase(strays, kins_.end());
        kins_.resize(std::min(kins_.size(), most_kins));
        return std::move(kins_);
    }

private:
    bool is_named(const Usages& group, std::string_view wanted) const {
        return name_of(*group.front(), log_) == wanted;
    }

    bool could_be_grid(const Usage& usage) const {
        if (usage.first_time == 0 || usage.contents.is_table_of_steps || usage.is_popped) return false;
        const bool is_list_of_cells = usage.shape == Shape::Keyed && usage.contents.kind == ObjectKind::List;
        if (!fill_.worklist || !fill_.worklist->is_taken_from(usage.object())) return true;
        if (is_list_of_cells) return usage.is_searched;
        // A set that is looped over as it grows is both the worklist and the marks.
        return usage.contents.kind == ObjectKind::Set &&
               (usage.is_searched || census_.most_worklists_a_run <= 1);
    }

    Kin fitted(const Usages& group) const {
        if (!fill_.has_cells()) return written_tables(group);
        const auto key_of = [&](const Usage& usage) {
            return fitting_key(usage.shape, usage.extent, fill_.uses_index());
        };
        std::map<int, std::vector<Observation>> pools;
        for (const Usage* usage : group) {
            std::vector<Observation>& pool = pools[key_of(*usage)];
            if (pool.size() < most_pooled_observations)
                pool.insert(pool.end(), usage->observations.begin(), usage->observations.end());
        }
        std::map<int, Agreement> agreements;
        for (auto& [key, pool] : pools)
            agreements[key] = best_fit(pool, group.front()->shape, fill_.uses_index());
        Kin grids;
        for (const Usage* usage : group) grids.push_back({usage, agreements[key_of(*usage)]});
        return grids;
    }

    /// A recursion that is given no cell may still write on a board, as n-queens does.
    static Kin written_tables(const Usages& group) {
        Kin grids;
        for (const Usage* usage : group) {
            const Contents& contents = usage->contents;
            const bool is_table = usage->shape == Shape::Nested && contents.is_full() &&
                                  contents.length > 1 && contents.span.high.b > 0 && !contents.holds_lists;
            if (is_table && usage->is_written()) grids.push_back({usage, {.exact = 1}});
        }
        return grids;
    }

    /// Grids that are in use at the same sites and at the same time, like two oceans' marks, are two kins.
    void add(Kin grids, bool is_wanted) {
        std::erase_if(grids, [&](const FittedGrid& grid) {
            const bool can_be_drawn = grid.usage->shape != Shape::Flat || grid.fit().row_length != 0;
            return !grid.agreement.holds() && !(is_wanted && can_be_drawn);
        });
        std::array<Kin, 2> kins;
        for (const FittedGrid& grid : grids) {
            const auto succeeds = [&](const Kin& kin) {
                if (kin.empty() || grid.usage->runs.empty()) return true;
                const Usage& last = *kin.back().usage;
                return last.last_time < grid.usage->first_time || last.runs.empty() ||
                       last.runs.back() < grid.usage->runs.front();
            };
            // More than two at once are copies, such as each call's own marks.
            kins[succeeds(kins[0]) || (!succeeds(kins[1])) ? 0 : 1].push_back(grid);
        }
        if (kins[1].size() > 1 && kins[1][1].usage->runs == kins[1][0].usage->runs)
            kins = {std::move(grids), {}};
        for (Kin& kin : kins) {
            if (std::ranges::any_of(kin, [](const FittedGrid& grid) { return !grid.usage->runs.empty(); }))
                kins_.push_back(std::move(kin));
        }
    }

    /// The fill stopped before it read its board. That is then the grid that its code names and that holds
    /// its cells.
    void add_untouched_board(const std::vector<Usages>& groups) {
        for (const Usages& group : groups) {
            const Usage& first = *group.front();
            const Span& span = first.contents.span;
            const auto holds = [&](Pair at) {
                return at.a >= -1 && at.b >= -1 && at.a <= span.high.a + 1 && at.b <= span.high.b + 1;
            };
            const bool is_untouched =
                std::ranges::all_of(group, [](const Usage* usage) { return usage->runs.empty(); });
            if (!is_untouched || first.shape != Shape::Nested || !first.contents.is_whole ||
                !first.contents.is_full() || first.contents.cells == 0)
                continue;
            if (census_.spreading_visits > 0 || !holds(census_.visited.low) || !holds(census_.visited.high))
                continue;
            Kin& kin = kins_.emplace_back();
            for (const Usage* usage : group)
                kin.push_back({usage, {.explained = 1, .at_local_sites = 1, .in_all = 1}});
        }
    }

    /// A list of cells that is not seen to be searched is the marks only if nothing else is. It may well be
    /// searched in a way of the program's own. By itself it is no board.
    void drop_spare_lists() {
        const auto is_spare = [](const Kin& kin) {
            return std::ranges::all_of(kin, [](const FittedGrid& grid) {
                return grid.usage->shape == Shape::Keyed && grid.usage->contents.kind == ObjectKind::List &&
                       !grid.usage->is_searched;
            });
        };
        // One that is made anew at each visit, of other cells than its own, is a path or the neighbours.
        std::erase_if(kins_, [&](const Kin& kin) {
            const Agreement& fit = kin.front().agreement;
            return is_spare(kin) && kin.size() > census_.runs.size() + 1 && 2 * fit.score < 5 * fit.explained;
        });
        const bool has_marks =
            std::ranges::any_of(kins_, [&](const Kin& kin) { return !is_spare(kin) && is_written(kin); });
        if (has_marks || std::ranges::all_of(kins_, is_spare)) std::erase_if(kins_, is_spare);
    }

    /// Three subscripts are a grid whose cells are lists, or a list of grids: whichever fits better.
    void drop_rows_of_grids() {
        const auto closeness = [](const FittedGrid& grid) {
            return static_cast<double>(grid.agreement.score) / std::max(1, grid.agreement.in_all);
        };
        std::map<ObjectId, double> nested;
        for (const Kin& kin : kins_) {
            for (const FittedGrid& grid : kin) {
                if (grid.usage->shape == Shape::Nested) nested[grid.usage->object()] = closeness(grid);
            }
        }
        std::set<ObjectId> lists_of_grids;
        for (const Kin& kin : kins_) {
            for (const FittedGrid& grid : kin) {
                const auto holder = nested.find(grid.usage->holder);
                if (grid.usage->shape == Shape::Nested && holder != nested.end() &&
                    closeness(grid) > holder->second)
                    lists_of_grids.insert(holder->first);
            }
        }
        std::erase_if(kins_, [&](const Kin& kin) {
            const Usage& usage = *kin.front().usage;
            if (lists_of_grids.contains(usage.object())) return true;
            if (usage.shape == Shape::Nested && lists_of_grids.contains(usage.holder)) return false;
            return (usage.shape != Shape::Keyed && nested.contains(usage.holder)) ||
                   (usage.shape == Shape::Flat && nested.contains(usage.object()));
        });
    }

    /// An array that is much smaller than the board fitted by chance. One that grows as it is written is
    /// spared.
    static bool goes_with(const FittedGrid& grid, const Span& board) {
        if (!grid.is_array() || (grid.usage->is_written() && grid.usage->shape == Shape::Nested)) return true;
        const Span held = grid.held();
        return !held.empty() && held.high.a + 2 >= board.high.a && held.high.b + 2 >= board.high.b &&
               (grid.usage->shape != Shape::Flat || held.area() >= board.area());
    }

    const RawLog& log_;
    const Fill& fill_;
    const Census& census_;
    std::vector<Kin> kins_;
};

}  // namespace

Span FittedGrid::in_fill_terms(Span span) const {
    if (span.empty()) return span;
    const Fit& fit = agreement.fit;
    if (usage->shape == Shape::Flat) {
        const int row = std::max(1, fit.row_length * fit.stride);
        span = {{is_array() ? 0 : span.low.b / row, 0}, {span.high.b / row, fit.row_length - 1}};
    }
    Span turned;
    for (const Pair corner : {span.low, span.high}) turned.add(fit.cell_at(Shape::Nested, corner));
    return turned;
}

bool FittedGrid::has_edges() const {
    const Contents& contents = usage->contents;
    return contents.cells > 0 &&
           (is_array() || (!holds_members() && contents.cells > 1 && contents.is_full()));
}

bool FittedGrid::is_array() const {
    return usage->shape == Shape::Nested ||
           (usage->shape == Shape::Flat && usage->contents.kind == ObjectKind::List);
}

bool FittedGrid::holds_members() const {
    return usage->shape != Shape::Nested &&
           (usage->contents.kind == ObjectKind::Set ||
            (usage->shape == Shape::Keyed && usage->contents.kind == ObjectKind::List));
}

Span FittedGrid::held() const {
    return in_fill_terms(usage->contents.span);
}

Span FittedGrid::written() const {
    return in_fill_terms(usage->written);
}

std::vector<Kin> find_grids(const RawLog& log, const Fill& fill, const Census& census,
                            std::string_view wanted) {
    return GridFinder(log, fill, census).find(wanted);
}

std::string name_of(const Usage& usage, const RawLog& log) {
    // A cell's attribute is written through another name, so a site that reads comes first.
    std::string_view name;
    for (const auto& [site, count] : usage.sites) {
        if (name.empty()) name = log.text(log.sites()[site].name).text;
    }
    return name.empty() ? "grid" : std::string(name);
}

bool is_written(const Kin& kin) {
    return std::ranges::any_of(kin, [](const FittedGrid& grid) { return grid.usage->is_written(); });
}

}  // namespace fillscope::capture
