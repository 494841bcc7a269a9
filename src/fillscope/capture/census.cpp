#include "fillscope/capture/census.hpp"

#include <algorithm>

#include "fillscope/board/point.hpp"
#include "fillscope/capture/cells.hpp"

namespace fillscope::capture {
namespace {

constexpr std::size_t most_variety = 10;
constexpr std::size_t most_fits = 64;
constexpr std::size_t most_sites = 32;
constexpr int shortest_flat_grid = 4;

bool are_near(Pair one, Pair other) {
    return std::abs(one.a - other.a) <= 1 && std::abs(one.b - other.b) <= 1;
}

/// Gathers the attributes of cells that are objects, leaving out those that only repeat the cell's place.
class FieldCount {
public:
    void add(const Object& cell, Pair at) {
        const std::span<const Word> words = cell.words();
        for (std::size_t index = 1; index < words.size() && index < 32; index += 2) {
            if (words[index].is_object() || !words[index - 1].is_text()) continue;
            Seen& seen = fields_[words[index - 1].bits];
            if (seen.values.size() < most_variety) seen.values.insert(words[index].bits);
            seen.is_a = seen.is_a && words[index] == Word::of_integer(at.a);
            seen.is_b = seen.is_b && words[index] == Word::of_integer(at.b);
        }
    }

    std::vector<Field> fields() const {
        std::vector<Field> kept;
        for (const auto& [name, seen] : fields_) {
            const bool is_place = (seen.is_a || seen.is_b) && seen.values.size() > 1;
            if (!is_place) kept.push_back({Word{name}, static_cast<int>(seen.values.size())});
        }
        return kept;
    }

private:
    struct Seen {
        std::set<std::int32_t> values;
        bool is_a = true, is_b = true;
    };
    std::map<std::int32_t, Seen> fields_;
};

Contents contents_of(const Heap& heap, ObjectId grid, Shape shape) {
    Contents contents{.kind = heap[grid].kind, .is_table_of_steps = is_table_of_steps(heap, grid)};
    FieldCount fields;
    std::map<std::pair<std::int32_t, char32_t>, std::size_t> counts;
    for_each_cell(heap, grid, shape, [&](Pair at, CellValue value) {
        if (contents.cells++ == 1) contents.starts_along_a = at.b == contents.span.low.b;
        contents.span.add(at);
        if (has_fields(heap[value.word])) fields.add(heap[value.word], at);
        if (counts.size() < most_variety) ++counts[{value.word.bits, value.character}];
    });
    std::size_t commonest = 0;
    for (const auto& [value, count] : counts) commonest = std::max(commonest, count);
    contents.is_varied = contents.cells >= commonest + 2;
    contents.fields = fields.fields();
    return contents;
}

class CensusTaker {
public:
    CensusTaker(const RawLog& log, const Fill& fill, Stage stage)
        : fill_(fill), follower_(log, fill, stage), index_(log.object_count() * shape_count, unused) {}

    Census take() && {
        while (follower_.next()) {
            const Record& record = follower_.playback().record();
            if (record.op == Op::Output) census_.last_output_time = follower_.playback().time();
            if (record.op == Op::Pop) note_pop(record);
            for (const Move& move : follower_.moves()) watch(move);
            for (const Access& access : follower_.playback().accesses()) watch(access, record);
        }
        census_.runs = follower_.runs();
        return std::move(census_);
    }

private:
    static constexpr int unused = -1;

    const Heap& heap() { return follower_.playback().heap(); }

    void note_pop(const Record& record) {
        const int index = index_[Access{heap().id_of(record.box()), Shape::Keyed}.surface()];
        if (index != unused) census_.usages[static_cast<std::size_t>(index)].is_popped = true;
    }

    void watch(const Move& move) {
        if (move.what == Move::What::Call && follower_.runs() > census_.runs) {
            census_.runs = follower_.runs();
            census_.drivers.insert(fill_.is_loop() ? move.frame.function : move.frame.caller);
            std::vector<ObjectId>& arguments = census_.arguments.emplace_back();
            const Record& record = follower_.playback().record();
            if (record.op == Op::Enter) {
                for (const Word argument : record.words) arguments.push_back(heap().id_of(argument));
            }
        }
        if (!move.cell || (move.what != Move::What::Call && move.what != Move::What::Push)) return;
        // A fill that looks before it leaps has just touched the cell that it now goes to.
        for (Access& access : recent_) {
            if (access.grid != 0 && match(access, *move.cell, false)) access.grid = 0;
        }
        if (const auto from = follower_.cell_before()) note_step(move.cell->b - from->b);
    }

    void note_step(int step) {
        if (fill_.uses_index() && flat_length_ != 0 && step != 0) ++census_.index_steps[flat_length_][step];
    }

    Usage& usage_of(const Access& access) {
        int& index = index_[access.surface()];
        if (index == unused) {
            index = static_cast<int>(census_.usages.size());
            census_.usages.push_back(
                {.id = access.surface(), .shape = access.shape, .first_time = follower_.playback().time()});
        }
        return census_.usages[static_cast<std::size_t>(index)];
    }

    /// Saves weighing each row of a large grid as a flat grid of its own.
    bool is_row_of_grid(const Object& list) const {
        constexpr int ample_matches = 50;
        const int index = index_[Access{list.found.box, Shape::Nested}.surface()];
        if (index == unused) return false;
        const Usage& grid = census_.usages[static_cast<std::size_t>(index)];
        return grid.matches >= ample_matches && 5 * grid.matches >= grid.accesses;
    }

    void watch(const Access& access, const Record& record) {
        const Object& grid = heap()[access.grid];
        if (access.shape == Shape::Flat && grid.kind != Kind::Set && grid.length() < shortest_flat_grid)
            return;
        if (access.shape == Shape::Flat && is_row_of_grid(grid)) return;
        Usage& usage = usage_of(access);
        if (usage.sites.size() < most_sites) usage.sites.insert(access.site);
        usage.last_time = follower_.playback().time();
        usage.is_searched = usage.is_searched || record.op == Op::Has;
        if (access.shape == Shape::Flat) usage.row_of = grid.found.box;
        if (follower_.in_run()) recent_[accesses_++ % recent_.size()] = access;

        const auto cell = follower_.cell();
        if (!cell) return note_scan(usage, access);
        ++usage.accesses;
        usage.near += access.shape != Shape::Flat &&
                      (are_near(access.at, *cell) || are_near(access.at, cell->swapped()));
        if (usage.runs.empty() || usage.runs.back() != follower_.runs())
            usage.runs.push_back(follower_.runs());
        if (access.writes) note_write(usage, access, record);
        usage.steps_along_a = usage.steps_along_b = 0;
        match(access, *cell, true);
        if (access.shape == Shape::Flat && usage.matches > 0) note_step(access.at.b - cell->b);
    }

    static void note_write(Usage& usage, const Access& access, const Record& record) {
        usage.is_written = true;
        ++usage.writes;
        usage.written.add(access.at);
        if (access.writes_field && record.key().is_text()) usage.written_fields.insert(record.key().bits);
    }

    static void note_scan(Usage& usage, const Access& access) {
        if (access.writes) return;
        const Pair before = std::exchange(usage.last_read, access.at);
        usage.steps_along_a += access.at == Pair{before.a + 1, before.b};
        usage.steps_along_b += access.at == Pair{before.a, before.b + 1};
    }

    /// Whether `access` was to `cell`, under some way of fitting the two together.
    bool match(const Access& access, Pair cell, bool is_current) {
        Usage& usage = usage_of(access);
        const bool matched = fill_.uses_index()            ? is_index_of(access, cell.b)
                             : access.shape == Shape::Flat ? fit_flat(usage, access.at.b, cell, is_current)
                                                           : fit_pair(usage, access.at, cell);
        if (!matched) return false;
        if (usage.matches++ == 0) usage.contents = contents_of(heap(), access.grid, access.shape);
        if (usage.runs.empty()) usage.runs.push_back(follower_.runs());
        if (access.shape == Shape::Flat && usage.contents.kind == Kind::List &&
            !usage.contents.is_table_of_steps) {
            flat_length_ = usage.contents.cells;
        }
        return true;
    }

    static bool is_index_of(const Access& access, int index) {
        return access.shape != Shape::Keyed &&
               access.at.a * std::int64_t{access.row_length} + access.at.b == index;
    }

    static bool fit_pair(Usage& usage, Pair at, Pair cell) {
        if (at != cell && at != cell.swapped()) return false;
        if (at.a != at.b) usage.fits[{.swapped = at != cell}] += exact_votes;
        return true;
    }

    bool fit_flat(Usage& usage, int index, Pair cell, bool is_current) {
        const Object& list = heap()[usage.object()];
        if (!list.is_sequence()) return fit_members(usage, index, cell);
        if (usage.accesses > accesses_to_fit) return false;
        bool matched = false;
        for (const int stride : flat_strides) {
            const int cells = list.length() % stride == 0 ? list.length() / stride : 0;
            for (int row_length = 2; row_length <= std::min(cells, max_side); ++row_length) {
                if (cells % row_length != 0) continue;
                for (const bool swapped : {false, true}) {
                    const Pair at{index / stride / row_length, index / stride % row_length};
                    const Pair wanted = swapped ? cell.swapped() : cell;
                    matched = matched || at == wanted;
                    const int votes = at == wanted ? exact_votes : is_current && are_near(at, wanted);
                    if (votes > 0) usage.fits[{swapped, row_length, stride}] += votes;
                }
            }
        }
        return matched;
    }

    /// A set of indexes has no length for a row's to divide.
    static bool fit_members(Usage& usage, int index, Pair cell) {
        bool matched = false;
        for (const int stride : flat_strides) {
            for (const bool swapped : {false, true}) {
                const Pair at = swapped ? cell.swapped() : cell;
                const Fit fit{swapped, row_length_for(index / stride, at), stride};
                const bool counts =
                    fit.row_length != 0 && (usage.fits.size() < most_fits || usage.fits.contains(fit));
                if (counts) usage.fits[fit] += exact_votes;
                matched = matched || counts || (at.a == 0 && at.b == index / stride);
            }
        }
        return matched;
    }

    const Fill& fill_;
    Follower follower_;
    Census census_;
    std::vector<int> index_;  // From a surface to its usage.
    std::array<Access, 8> recent_{};
    std::size_t accesses_ = 0;
    std::size_t flat_length_ = 0;
};

}  // namespace

void Span::add(Pair at) {
    low = {std::min(low.a, at.a), std::min(low.b, at.b)};
    high = {std::max(high.a, at.a), std::max(high.b, at.b)};
}

void Span::add(const Span& other) {
    if (other.empty()) return;
    add(other.low);
    add(other.high);
}

Fit Usage::best_fit() const {
    const auto best = std::ranges::max_element(fits, {}, [](const auto& each) { return each.second; });
    return best == fits.end() ? Fit{} : best->first;
}

Census take_census(const RawLog& log, const Fill& fill, Stage stage) {
    return CensusTaker(log, fill, stage).take();
}

}  // namespace fillscope::capture
