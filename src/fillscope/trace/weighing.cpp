#include "fillscope/trace/weighing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <limits>
#include <utility>

#include "fillscope/trace/binary_records.hpp"
#include "fillscope/trace/checked_builder.hpp"
#include "fillscope/trace/header_json.hpp"
#include "fillscope/trace/limits.hpp"

namespace fillscope {
namespace {

using namespace binary_records;

/// What events add to the totals.
struct Weight {
    std::int64_t bytes = 0;
    std::int64_t depth = 0;
    std::int64_t deepest = 0;
    std::int64_t frames = 0;
    std::int64_t events = 0;

    void operator+=(const Weight& more) {
        bytes += more.bytes;
        deepest = std::max(deepest, depth + more.deepest);
        depth += more.depth;
        frames += more.frames;
        events += more.events;
    }
};

struct WeighedForm {
    Weight weight;
    Event form;
};

/// Two grids with the same likeness may be one to the builder.
struct GridLikeness {
    Size size;
    bool is_uniform = false;
    Value identity = 0;  ///< What fills a uniform grid, or the number of any other.

    friend bool operator==(const GridLikeness&, const GridLikeness&) = default;
};

bool has_large_fields(const Event& form) {
    return !Gist::fits({.value = form.value, .text = form.text});
}

bool can_allocate(std::uint64_t bytes) {
    if (bytes > std::numeric_limits<std::size_t>::max() / 2) return false;
    // No page of it is touched. Without volatile, the compiler would assume success.
    void* volatile block = std::malloc(static_cast<std::size_t>(bytes));
    const bool could = block != nullptr;
    std::free(block);
    return could;
}

/// Each count is at most what the builders would reach, so nothing is refused that would have opened.
class TraceWeigher {
public:
    TraceWeigher(Source& source, Progress& progress)
        : in_(source, binary_trace_magic.size()), progress_(progress) {}

    std::string place() const {
        return has_begun_ ? fmt::format("by event {}", total_.events + 1) : "header";
    }

    void weigh() {
        header_ = parse_header(in_.text());
        has_begun_ = true;
        declared_events_ = in_.number();
        trace_limit::events.check(declared_events_);
        const std::uint32_t first_known = first_known_form(header_);
        constexpr int records_between_checks = 1 << 16;
        for (int left = records_between_checks;; --left) {
            left -= weigh_run_of_repeats(first_known);
            if (left <= 0) {
                check();
                left = records_between_checks;
            }
            const std::uint32_t record = in_.number();
            if (record == ending) return;
            if (record >= first_known) {
                weigh_event(forms_[record - first_known]);
            } else {
                weigh_other(record);
            }
        }
    }

    void check() {
        progress_.advance(0);
        if (total_.events > declared_events_) throw InputError(more_events_than_declared);
        const auto deepest = static_cast<std::uint64_t>(total_.deepest);
        trace_limit::open_calls.check(deepest);
        trace_limit::frames.check(static_cast<std::uint64_t>(total_.frames));
        // The vector of open calls doubles.
        const std::uint64_t needed = static_cast<std::uint64_t>(total_.bytes) + other_bytes_ +
                                     std::bit_ceil(deepest) * sizeof(CheckedBuilder::OpenCall);
        if (needed <= known_room_) return;
        if (!can_allocate(needed))
            throw InputError(fmt::format(
                "the trace needs over {} MiB of memory, which is more than can be had", needed >> 20));
        known_room_ = needed;
    }

private:
    /// Nearly all of a trace is such one-byte records. Returns how many it took.
    int weigh_run_of_repeats(std::uint32_t first_known) {
        const std::span<const WeighedForm> forms = forms_.all();
        const std::size_t one_byte_forms = std::min<std::size_t>(forms.size(), 0x80 - first_known);
        Weight sum;
        for (const char byte : in_.unread()) {
            const std::uint32_t index = static_cast<unsigned char>(byte) - first_known;
            if (index >= one_byte_forms || forms[index].form.kind == EventKind::Reset) break;
            sum += forms[index].weight;
        }
        total_ += sum;
        in_.skip_bytes(static_cast<std::size_t>(sum.events));
        return static_cast<int>(sum.events);
    }

    void weigh_other(std::uint32_t record) {
        switch (record) {
            case new_text: return weigh_text(text_bytes_, sizeof(std::string), 2, trace_limit::text_bytes);
            case value_string:
            case value_word:
                return weigh_text(value_text_bytes_, sizeof(DatumText), 1, trace_limit::value_text_bytes);
            case new_grid:
            case new_uniform_grid: return weigh_grid(record == new_uniform_grid);
            case note: return weigh_note();
            default:
                const WeighedForm form = weighed(read_form(in_));
                if (record == new_form) forms_.add(form);
                weigh_event(form);
        }
    }

    WeighedForm weighed(const Event& form) {
        const bool is_top_level = form.kind == EventKind::Call && form.subject < header_.functions.size() &&
                                  header_.functions[form.subject].is_top_level;
        const bool opens_frame = header_.has_frames && opens_call(form.kind) && !is_top_level;
        std::size_t bytes = sizeof(FormId);
        // The builder changes the cell of the other kinds, so their forms here say nothing.
        const bool keeps_form = has_cell(form.kind) && form.kind != EventKind::Return;
        if (keeps_form ? numbered_.number(form) == rare_form : has_large_fields(form)) bytes += sizeof(Event);
        if (form.kind == EventKind::Write) bytes += sizeof(Change);
        if (form.kind == EventKind::Reset) bytes += sizeof(Epoch);
        if (form.kind == EventKind::Phase && form.value == major_phase) bytes += sizeof(EventIndex);
        if (opens_frame) bytes += sizeof(Invocation) + sizeof(std::uint32_t);
        const int depth = form.kind == EventKind::Call ? 1 : form.kind == EventKind::Return ? -1 : 0;
        return {{static_cast<std::int64_t>(bytes), depth, std::max(depth, 0), opens_frame ? 1 : 0, 1}, form};
    }

    void weigh_event(const WeighedForm& event) {
        total_ += event.weight;
        const Event& form = event.form;
        const auto index = static_cast<std::size_t>(form.value);
        if (form.kind != EventKind::Reset || form.subject >= max_layers || index >= grids_.size()) return;
        const GridLikeness& grid = grids_[index];
        if (std::exchange(layers_[form.subject], grid) == grid) return;
        trace_limit::reset_cells.check(reset_cells_ += grid.size.area());
        std::size_t& own_cells = own_cells_[form.subject];
        if (!grid.is_uniform) return;
        other_bytes_ += grid.size.area() * sizeof(Value);
        other_bytes_ -= std::exchange(own_cells, grid.size.area()) * sizeof(Value);
    }

    void weigh_text(std::uint64_t& total, std::size_t overhead, std::uint64_t copies,
                    const TraceLimit& limit) {
        const std::uint32_t size = in_.text_size();
        limit.check(total += size + overhead);
        other_bytes_ += copies * (size + overhead);
        progress_.advance(0);
        in_.skip_bytes(size);
    }

    void weigh_grid(bool is_uniform) {
        trace_limit::grids.check(grids_.size() + 1);
        const Size size = read_grid_size(in_);
        grids_.push_back(
            {size, is_uniform, is_uniform ? in_.signed_number() : static_cast<Value>(grids_.size())});
        if (is_uniform) return;
        trace_limit::kept_cells.check(kept_cells_ += size.area());
        other_bytes_ += size.area() * sizeof(Value);
        progress_.advance(0);
        in_.skip_numbers(size.area());
    }

    void weigh_note() {
        trace_limit::changes.check(++notes_);
        other_bytes_ += sizeof(Note) + sizeof(std::uint32_t);
        const bool describes = in_.number() == static_cast<std::uint32_t>(NoteKind::Object);
        for (int field = describes ? 4 : 3; field > 0; --field) in_.number();
        if (!describes) return;
        const std::uint32_t items = in_.number();
        trace_limit::items.check(items_ + items);
        items_ += description_head + items;
        other_bytes_ += (description_head + items) * sizeof(Datum);
        in_.skip_numbers(items);
    }

    ZstdReader in_;
    Progress& progress_;
    Header header_;
    bool has_begun_ = false;
    std::uint32_t declared_events_ = 0;
    RememberedForms<WeighedForm> forms_;
    FormTable numbered_;
    std::vector<GridLikeness> grids_;
    std::array<GridLikeness, max_layers> layers_{};
    std::array<std::size_t, max_layers> own_cells_{};
    Weight total_;
    std::uint64_t other_bytes_ = 0, notes_ = 0, items_ = 0, kept_cells_ = 0, reset_cells_ = 0;
    std::uint64_t text_bytes_ = 0, value_text_bytes_ = 0;
    std::uint64_t known_room_ = 64 << 20;  ///< A smaller trace fails soon enough by itself.
};

}  // namespace

void weigh_binary_trace(Source& source, Progress& progress) {
    constexpr std::size_t most_peeked = 64 << 20;
    Source start(source.name(), std::string(source.peek(most_peeked)));
    TraceWeigher weigher(start, progress);
    try {
        try {
            weigher.weigh();
        } catch (const StreamEnded&) {
            // What was counted so far must fit all the same.
        }
        weigher.check();
    } catch (const InputError& error) {
        throw InputError(source.name(), weigher.place(), error.what());
    }
}

}  // namespace fillscope
