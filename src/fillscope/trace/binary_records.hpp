// The records of a trace's compact form, as docs/trace-format.md describes them.
#pragma once

#include "fillscope/base/error.hpp"
#include "fillscope/trace/zstd_stream.hpp"

namespace fillscope::binary_records {

/// Each record begins with one of these. From first_known_form up, it repeats a remembered form.
enum Record : std::uint32_t {
    ending,
    new_text,
    new_grid,
    new_uniform_grid,
    new_form,
    single_form,
    value_string,  // These three are only in a trace with frames.
    value_word,
    note,
};

inline std::uint32_t first_known_form(const Header& header) {
    return (header.has_frames ? note : single_form) + 1;
}

constexpr EventIndex events_between_reports = 1 << 16;
constexpr const char* more_events_than_declared = "the trace holds more events than its header says";

template <class Field>
Field small_number(ZstdReader& in, std::size_t bound) {
    const std::uint32_t number = in.number();
    if (number >= bound) throw InputError("the trace is damaged: a field is out of range");
    return static_cast<Field>(number);
}

inline Size read_grid_size(ZstdReader& in) {
    const std::uint32_t width = in.number();
    return checked_size(width, in.number());
}

/// Its cell is the move from the event before.
inline Event read_form(ZstdReader& in) {
    const Event form{.kind = small_number<EventKind>(in, event_kind_names.size()),
                     .outcome = small_number<Outcome>(in, outcome_names.size()),
                     .subject = small_number<std::uint16_t>(in, max_functions),
                     .site = small_number<SiteId>(in, max_sites),
                     .cell = {in.signed_number(), in.signed_number()},
                     .value = in.signed_number(),
                     .text = in.number()};
    constexpr int farthest = 2 * max_coordinate;
    if (!Bounds{{-farthest, -farthest}, {farthest, farthest}}.contains(form.cell))
        throw InputError("the cell is more than a million away from the board");
    return form;
}

/// What a reader keeps of each form that later records may repeat.
template <class Kept>
class RememberedForms {
public:
    void add(const Kept& form) {
        constexpr std::size_t most = 65'535;
        if (forms_.size() == most) throw InputError("the trace is damaged: it has too many forms");
        forms_.push_back(form);
    }
    const Kept& operator[](std::uint32_t index) const {
        if (index >= forms_.size()) throw InputError("the trace is damaged: an event has an unknown form");
        return forms_[index];
    }
    std::span<const Kept> all() const { return forms_; }

private:
    std::vector<Kept> forms_;
};

}  // namespace fillscope::binary_records
