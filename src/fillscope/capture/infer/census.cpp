#include "fillscope/capture/infer/census.hpp"

#include <algorithm>

namespace fillscope::capture {
namespace {

constexpr std::size_t most_observations_a_site = 100, most_moves_observed = 200, most_sites = 48,
                      most_awaiting = 16;

class CensusTaker {
public:
    CensusTaker(const RawLog& log, const Fill& fill, Stage stage)
        : log_(log),
          fill_(fill),
          follower_(log, fill, stage),
          index_(log.object_count() * shape_count, unused),
          named_(log.texts().size()) {
        for (RawSiteId id = 0; id < log.sites().size(); ++id) {
            const RawSite& site = log.sites()[id];
            if (fill.functions.contains(site.function) && site.name.is_text() && !site.name.is_missing() &&
                (site.function != top_level || fill.worklist->loop.contains(site.line)))
                sites_naming_[site.name.number()].push_back(id);
        }
    }

    Census take() && {
        while (follower_.next()) {
            const Record& record = follower_.playback().record();
            if (record.op != Op::Line) watch(record);
            for (const Cue& cue : follower_.cues()) watch(cue);
            for (const Access& access : follower_.playback().accesses()) watch(access, record);
        }
        return std::move(census_);
    }

private:
    static constexpr int unused = -1;

    struct OpenVisit {
        Pair cell;
        bool spreads = false;
        std::array<int, 3> usages{unused, unused, unused};  // The first few that it touched.
    };

    const Heap& heap() const { return follower_.playback().heap(); }
    std::size_t time() const { return follower_.playback().time(); }
    Usage& usage_at(int index) { return census_.usages[static_cast<std::size_t>(index)]; }

    void name(Datum label, Datum value) {
        if (value.is_object() && label.is_text() && label.number() < named_.size())
            named_[label.number()] = heap().id_of(value);
    }

    void watch(const Record& record) {
        if (record.op == Op::Assign) name(log_.sites()[record.subject].name, record.value());
        if (record.op == Op::Set) name(record.key(), record.value());
        if (record.op == Op::Enter) {
            const std::vector<Parameter>& parameters = log_.functions()[record.subject].parameters;
            for (std::size_t index = 0; index < std::min(parameters.size(), record.words.size()); ++index)
                name(parameters[index].name, record.words[index]);
        }
        if (record.op == Op::Output && printing_ != unused)
            usage_at(printing_).printing[printing_site_].lines +=
                static_cast<int>(std::ranges::count(record.text, '\n'));
        if (record.op == Op::Object && log_.is_compiled() && !follower_.in_run()) note_row(record.box());
        if (!record.has_box()) return;
        const ObjectId box = heap().id_of(record.box());
        if (printing_ != unused && usage_at(printing_).object() == box &&
            usage_at(printing_).shape == Shape::Nested)
            printing_ = unused;
        if (fill_.worklist && record.subject == fill_.worklist->site && record.op == fill_.worklist->op)
            note_take(record, box);
        // Lists that a visit pops are stacks, as Hanoi's pegs are, and no rows of a grid.
        if (const ObjectId holder = heap()[box].found.box;
            record.op == Op::Pop && !visits_.empty() && holder != 0)
            usage_at(index_of(surface_of(holder, Shape::Nested), Shape::Nested)).is_popped = true;
        if (!visits_.empty() && !(fill_.worklist && fill_.worklist->is_taken_from(box)))
            note_key(record, box);
    }

    void note_row(Datum row) {
        const Link place = heap()[row].found;
        if (place.box == 0 || !heap()[row].is_sequence() || heap()[place.box].at(place.key) != row) return;
        follower_.playback().apply();
        usage_at(index_of(surface_of(place.box, Shape::Nested), Shape::Nested))
            .footprint.note_row(heap(), row, place.key.integer());
        set_up_time_ = time();
    }

    void note_footprint(Usage& usage, const Access& access, const Record& record) {
        if (follower_.in_visit() && record.op != Op::Item) {
            usage.footprint.note_run(heap(), access, follower_.runs(), set_up_time_);
            if (access.writes) usage.footprint.note_fills_write(access.at);
        } else if (usage.footprint.note_idle(access, record.value()) && access.writes &&
                   !follower_.in_run()) {
            set_up_time_ = time();
        }
    }

    void note_key(const Record& record, ObjectId box) {
        if (record.op == Op::Has && record.value() == Datum::of_integer(0)) missed_ = {box, record.key()};
        if (box != missed_.box) return;
        const bool adds =
            (record.op == Op::Set && record.key() == missed_.key && heap()[box].kind() == ObjectKind::Set) ||
            (record.op == Op::Push && record.value() == missed_.key);
        census_.fresh_keys += adds ? 1 : 0;
        census_.dropped_keys += record.op == Op::Delete || record.op == Op::Pop ? 1 : 0;
    }

    void note_take(const Record& record, ObjectId box) {
        if (record.op == Op::Item)
            census_.most_worklists_a_run =
                std::max(census_.most_worklists_a_run,
                         worklists_ += std::exchange(last_worklist_, box) != box ? 1 : 0);
        if (record.op != Op::Pop && record.op != Op::Delete) return;
        for (const Shape shape : {Shape::Keyed, Shape::Flat})
            usage_at(index_of(surface_of(box, shape), shape)).is_popped = true;
    }

    void watch(const Cue& cue) {
        switch (cue.what) {
            case Cue::What::Start: return start(cue);
            case Cue::What::Begin:
                awaiting_.clear();
                printing_ = unused;
                census_.visited.add(*cue.cell);
                return visits_.push_back({*cue.cell});
            case Cue::What::End: awaiting_.clear(); return visits_.pop_back();
            case Cue::What::Reach: return reach(*cue.cell);
            case Cue::What::Push:
                census_.pushes_in_place +=
                    cue.cell == follower_.cell() && !visits_.empty() && cue.site != fill_.worklist->site ? 1
                                                                                                         : 0;
                return;
            default: return;
        }
    }

    void start(const Cue& cue) {
        census_.runs.push_back({cue.cell, follower_.outermost_call()});
        worklists_ = 1;
        run_time_ = time();
        const std::vector<RawFrame>& frames = follower_.playback().stack().frames();
        for (std::size_t index = follower_.playback().stack().running(), look = 0; look < 3;
             index = frames[index].caller, ++look)
            if (frames[index].site != no_raw_site) census_.starting_sites.insert(frames[index].site);
        for (const auto& [label, sites] : sites_naming_) {
            if (cue.cell && label < named_.size() && named_[label] != 0)
                mention(named_[label], *cue.cell, sites);
        }
    }

    /// A run that ends at once may never touch its grids, though its code has names for them.
    void mention(ObjectId id, Pair cell, const std::vector<RawSiteId>& sites) {
        const Object& object = heap()[id];
        const Datum first = object.is_sequence() ? object.at(Datum::of_integer(0)) : Datum{};
        const bool has_rows = log_.text(first).is_string || heap()[first].kind() == ObjectKind::List;
        bool holds_start = false;
        if (object.kind() == ObjectKind::Set && object.length() == 1)
            object.for_each([&](Datum key, Datum) { holds_start = heap().pair_in(key) == cell; });
        if ((!has_rows && !holds_start) || (fill_.worklist && fill_.worklist->is_taken_from(id))) return;
        const Shape shape = has_rows ? Shape::Nested : Shape::Keyed;
        Usage& usage = usage_at(index_of(surface_of(id, shape), shape));
        for (const RawSiteId site : std::span(sites).first(usage.naming_runs.empty() ? sites.size() : 0))
            usage.sites.try_emplace(site);
        usage.naming_runs.push_back(follower_.runs());
        if (usage.first_time == 0) begin_use(usage);
        if (!holds_start) return;
        usage.observations.push_back({.cell = cell, .at = cell, .site = sites.front()});
        usage.is_tested = true;
        note_use(usage);
        ++usage.writes;
        usage.written.add(cell);
    }

    void reach(Pair to) {
        if (visits_.empty()) return;
        OpenVisit& visit = visits_.back();
        census_.runs.back().spread.add(visit.cell);
        census_.spreading_visits += std::exchange(visit.spreads, true) ? 0 : 1;
        for (const auto& [index, observation] : awaiting_)
            usage_at(index).observations[observation].target = to;
        awaiting_.clear();
        for (const int index : visit.usages) {
            if (fill_.uses_index() && index != unused &&
                usage_at(index).moves_observed++ < most_moves_observed)
                usage_at(index).observations.push_back({.cell = visit.cell, .target = to, .is_move = true});
        }
    }

    int index_of(SurfaceId surface, Shape shape) {
        int& index = index_[surface];
        if (index == unused) {
            index = static_cast<int>(census_.usages.size());
            census_.usages.push_back({.id = surface, .shape = shape});
        }
        return index;
    }

    void begin_use(Usage& usage) {
        usage.contents = contents_of(heap(), usage.object(), usage.shape);
        usage.holder = heap()[usage.object()].found.box;
        if (usage.first_time != 0) return;
        usage.first_time = usage.last_time = time();
        usage.lists_neighbours =
            !visits_.empty() && is_table_of_neighbours(heap(), usage.object(), visits_.back().cell);
        const std::optional<Pair> start = census_.runs.back().first_cell;
        const auto is_by_start = [&](Pair at) { return start && (*start - at).reach() <= 1; };
        if (usage.ready_time == 0 ||
            (!is_by_start(usage.last_written) && !is_by_start(usage.last_written.swapped())))
            return;
        usage.ready_time = usage.earlier_write_time;
        usage.writes += usage.shape == Shape::Keyed || !usage.contents.is_varied ? 1 : 0;
    }

    void note_use(Usage& usage) {
        usage.last_time = time();
        if (usage.runs.empty() || usage.runs.back() != follower_.runs())
            usage.runs.push_back(follower_.runs());
    }

    void watch(const Access& access, const Record& record) {
        if (access.grid == 0 || access.is_too_short() || fill_.passes_over(access)) return;
        const bool in_visit = follower_.in_visit();
        // A list that the fill was handed is no row of whatever else holds it, such as a list of test cases.
        if (in_visit && access.row_time < run_time_) return;
        // A list that is only added to is no grid, and programs make them by the million.
        if ((record.op == Op::Push || record.op == Op::Pop) && index_[access.surface()] == unused &&
            !in_visit)
            return;
        if (const int known = index_[access.surface()]; known != unused && usage_at(known).is_popped) return;
        const int index = index_of(access.surface(), access.shape);
        Usage& usage = usage_at(index);
        if (log_.is_compiled() && access.shape == (fill_.is_flat ? Shape::Flat : Shape::Nested))
            note_footprint(usage, access, record);
        if (!in_visit || record.op == Op::Item) {
            note_idle(index, access);
            if (!access.writes || !follower_.in_run() || usage.first_time == 0) return;
        }
        if (usage.runs.empty() || (!usage.contents.is_whole && usage.observations.size() < most_awaiting))
            begin_use(usage);
        if (usage.runs.empty()) usage.extent = access.extent;
        note_use(usage);
        usage.is_searched = usage.is_searched || record.op == Op::Has;
        usage.has_states =
            usage.has_states || access.is_state || (access.writes_field && record.key().is_integer());
        usage.is_tested = usage.is_tested || !access.writes;
        if (access.writes) note_write(usage, access, record);
        if (!in_visit || (usage.sites.size() >= most_sites && !usage.sites.contains(access.site))) return;
        if (usage.sites[access.site]++ >= most_observations_a_site || visits_.empty()) return;
        if (awaiting_.size() < most_awaiting) awaiting_.emplace_back(index, usage.observations.size());
        usage.observations.push_back(
            {visits_.back().cell, std::nullopt, access.at, access.extent, access.site});
        auto& touched = visits_.back().usages;
        if (auto place =
                std::ranges::find_if(touched, [&](int each) { return each == index || each == unused; });
            place != touched.end())
            *place = index;
    }

    static void note_write(Usage& usage, const Access& access, const Record& record) {
        ++usage.writes;
        usage.written.add(access.at);
        if (access.writes_field && record.key().is_text()) usage.written_fields.insert(record.key().bits);
    }

    void note_idle(int index, const Access& access) {
        Usage& usage = usage_at(index);
        if (access.writes) {
            if (usage.first_time != 0) return;
            if (std::exchange(usage.last_written, access.at) != access.at)
                usage.earlier_write_time = usage.ready_time;
            usage.ready_time = time();
            return;
        }
        if (access.shape == Shape::Flat) return;
        Printing& printing = usage.printing[access.site];
        printing.scan.add(std::exchange(printing.last, access.at), access.at);
        printing_ = index;
        printing_site_ = access.site;
    }

    const RawLog& log_;
    const Fill& fill_;
    Follower follower_;
    Census census_;
    std::vector<int> index_;       // From a surface to its usage.
    std::vector<ObjectId> named_;  // By a name's text: the object that it was last given.
    std::map<std::uint32_t, std::vector<RawSiteId>> sites_naming_;
    std::vector<OpenVisit> visits_;
    std::vector<std::pair<int, std::size_t>> awaiting_;  // Observations since the visit's last cue.
    Link missed_;                                        // The last key that a visit looked for in vain.
    int printing_ = unused;
    RawSiteId printing_site_ = no_raw_site;
    ObjectId last_worklist_ = 0;
    std::size_t worklists_ = 0;
    std::size_t run_time_ = 0;
    std::size_t set_up_time_ = 0;  // Of the last write to any grid that was one of many.
};

}  // namespace

Census take_census(const RawLog& log, const Fill& fill, Stage stage) {
    return CensusTaker(log, fill, stage).take();
}

}  // namespace fillscope::capture
