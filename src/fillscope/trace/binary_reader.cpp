// Reads the compact form of a trace.
#include <fmt/core.h>

#include <optional>

#include "fillscope/trace/binary_records.hpp"
#include "fillscope/trace/checked_builder.hpp"
#include "fillscope/trace/header_json.hpp"
#include "fillscope/trace/json_fields.hpp"
#include "fillscope/trace/limits.hpp"
#include "fillscope/trace/weighing.hpp"

namespace fillscope {
namespace {

using namespace binary_records;

class BinaryReader {
public:
    explicit BinaryReader(Source& source) : in_(source, binary_trace_magic.size()) {}

    std::string place() const { return builder_ ? fmt::format("event {}", builder_->size() + 1) : "header"; }

    Trace read(Progress& progress) {
        try {
            builder_.emplace(parse_header(in_.text()));
            const EventIndex events = in_.number();
            trace_limit::events.check(events);
            read_records(events, progress);
            read_ending(json_fields::parse_object(in_.text()), builder_->header());
            in_.finish();
        } catch (const StreamEnded&) {
            if (!builder_ || builder_->size() == 0)
                throw InputError("the trace is cut short before its first event");
            mark_cut_short(builder_->header());
        }
        return std::move(*builder_).finish();
    }

private:
    void read_records(EventIndex events, Progress& progress) {
        const std::uint32_t first_known = first_known_form(builder_->header());
        for (std::uint32_t record = in_.number(); record != ending; record = in_.number()) {
            if (record == new_text) {
                if (builder_->intern(in_.text()) != ++texts_)
                    throw InputError("the trace is damaged: a text comes twice");
            } else if (record == new_grid || record == new_uniform_grid) {
                read_content(record);
            } else if (record == note && record < first_known) {
                read_note(builder_->program());
            } else if (record >= value_string && record < first_known) {
                last_value_text_ = builder_->program().add_text({in_.text(), record == value_string});
            } else {
                if (builder_->size() == events) throw InputError(more_events_than_declared);
                add(record < first_known ? new_event(record) : forms_[record - first_known]);
                if (builder_->size() % events_between_reports == 0)
                    progress.advance(static_cast<double>(builder_->size()) / events);
            }
        }
        if (builder_->size() != events) throw InputError("the trace holds fewer events than its header says");
    }

    void read_content(std::uint32_t record) {
        trace_limit::grids.check(contents_.size() + 1);
        const Size size = read_grid_size(in_);
        if (record == new_uniform_grid) return contents_.push_back(builder_->keep(size, in_.signed_number()));
        Grid<Value> values(size);
        for (Value& value : values.values()) value = in_.signed_number();
        contents_.push_back(builder_->keep(std::move(values)));
    }

    Datum read_datum() {
        const Datum datum{in_.signed_number()};
        if (datum.is_text() && datum.number() > last_value_text_.number())
            throw InputError("the trace is damaged: a value names a text that it lacks");
        return datum;
    }

    void read_note(HistoryBuilder& program) {
        const auto kind = small_number<NoteKind>(in_, note_kind_names.size());
        std::uint32_t& subject = last_subjects_[is_about_object(kind) ? 1 : 0];
        subject += static_cast<std::uint32_t>(in_.signed_number());
        if (kind != NoteKind::Object) {
            const Datum key = read_datum();
            return program.add(kind, subject, key, read_datum());
        }
        Description description{small_number<ObjectKind>(in_, object_kind_names.size()), read_datum(),
                                in_.signed_number()};
        std::vector<Datum> items;
        for (auto count = small_number<std::uint32_t>(in_, trace_limit::items.most); count > 0; --count)
            items.push_back(read_datum());
        description.items = items;
        program.describe(subject, description);
    }

    Event new_event(std::uint32_t record) {
        const Event form = read_form(in_);
        if (record == new_form) forms_.add(form);
        return form;
    }

    void add(Event event) {
        event.cell = last_cell_ = last_cell_ + event.cell;
        if (event.kind == EventKind::Reset) {
            const auto index = static_cast<std::size_t>(event.value);
            event.value = index < contents_.size() ? contents_[index] : no_content;
        }
        builder_->add(event);
    }

    ZstdReader in_;
    std::optional<CheckedBuilder> builder_;
    RememberedForms<Event> forms_;
    std::vector<ContentId> contents_;
    TextId texts_ = 0;
    Datum last_value_text_;
    std::array<std::uint32_t, 2> last_subjects_{};
    Point last_cell_;
};

}  // namespace

Trace read_binary_trace(Source& source, Progress& progress) {
    if (source.peek(binary_trace_magic.size()) != binary_trace_magic) {
        throw InputError(source.name(), "the trace is damaged at its start; was it copied as text?");
    }
    weigh_binary_trace(source, progress);
    BinaryReader reader(source);
    try {
        return reader.read(progress);
    } catch (const InputError& error) {
        throw InputError(source.name(), reader.place(), error.what());
    }
}

}  // namespace fillscope
