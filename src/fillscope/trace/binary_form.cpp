// The compact form of a trace, as docs/trace-format.md describes it.
#include <fmt/core.h>

#include <optional>

#include "fillscope/trace/checked_builder.hpp"
#include "fillscope/trace/header_json.hpp"
#include "fillscope/trace/json_fields.hpp"
#include "fillscope/trace/zstd_stream.hpp"

namespace fillscope {
namespace {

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

std::uint32_t first_known_form(const Header& header) {
    return (header.has_frames ? note : single_form) + 1;
}

constexpr std::size_t max_remembered_forms = 65'535;
constexpr EventIndex events_between_reports = 1 << 16;

class BinaryWriter {
public:
    BinaryWriter(const Trace& trace, const ByteSink& sink) : trace_(trace), out_(sink) {}

    void write(Progress& progress) {
        out_.text(header_line(trace_.header()));
        out_.number(trace_.end().event);
        for (TextId text = 1; text < trace_.text_count(); ++text) {
            out_.number(new_text);
            out_.text(trace_.text(text));
        }
        for (const DatumText& text : std::span(trace_.program().texts()).subspan(1)) {
            out_.number(text.is_string ? value_string : value_word);
            out_.text(text.text);
        }
        Point last_cell;
        EventIndex next_flush = 16;
        trace_.for_each_with_notes(
            [&](Event event, const Position& after) {
                if (event.kind == EventKind::Reset) write_contents_up_to(event.value);
                event.cell = event.cell - std::exchange(last_cell, event.cell);
                write_form(event);
                if (after.event == next_flush) {
                    out_.flush();  // Ever less often, so that even a small file that is cut short has events.
                    next_flush *= 2;
                }
                if (after.event % events_between_reports == 0)
                    progress.advance(static_cast<double>(after.event) / trace_.end().event);
            },
            [&](const Note& each) { write_note(each); });
        out_.number(ending);
        out_.text(ending_line(trace_.header()));
        out_.finish();
    }

private:
    void write_contents_up_to(ContentId last) {
        for (; contents_written_ <= last; ++contents_written_) {
            const Content& content = trace_.content(contents_written_);
            out_.number(content.values ? new_grid : new_uniform_grid);
            out_.number(static_cast<std::uint32_t>(content.size.width));
            out_.number(static_cast<std::uint32_t>(content.size.height));
            for (const Value value :
                 content.values ? content.values->values() : std::span(&content.fill, 1)) {
                out_.signed_number(value);
            }
        }
    }

    void write_note(const Note& each) {
        out_.number(note);
        out_.number(static_cast<std::uint32_t>(each.kind));
        out_.signed_number(static_cast<std::int32_t>(
            each.subject - std::exchange(last_subjects_[is_about_object(each.kind) ? 1 : 0], each.subject)));
        if (each.kind != NoteKind::Object) {
            out_.signed_number(each.key.bits);
            return out_.signed_number(each.value.bits);
        }
        const Description description = trace_.program().description(each);
        out_.number(static_cast<std::uint32_t>(description.kind));
        out_.signed_number(description.class_name.bits);
        out_.signed_number(description.length);
        out_.number(static_cast<std::uint32_t>(description.items.size()));
        for (const Datum item : description.items) out_.signed_number(item.bits);
    }

    void write_form(const Event& form) {
        const std::size_t known = forms_.size();
        const FormId id = forms_.number(form);
        if (id != rare_form && id < known) return out_.number(first_known_form(trace_.header()) + id - 1);
        out_.number(id == rare_form ? single_form : new_form);
        out_.number(static_cast<std::uint32_t>(form.kind));
        out_.number(static_cast<std::uint32_t>(form.outcome));
        out_.number(form.subject);
        out_.number(form.site);
        out_.signed_number(form.cell.x);
        out_.signed_number(form.cell.y);
        out_.signed_number(form.value);
        out_.number(form.text);
    }

    const Trace& trace_;
    ZstdWriter out_;
    FormTable forms_;
    ContentId contents_written_ = 0;
    std::array<std::uint32_t, 2> last_subjects_{};  // Of calls, and of objects.
};

class BinaryReader {
public:
    explicit BinaryReader(Source& source) : in_(source, binary_trace_magic.size()) {}

    std::string place() const { return builder_ ? fmt::format("event {}", builder_->size() + 1) : "header"; }

    Trace read(Progress& progress) {
        try {
            builder_.emplace(parse_header(in_.text()));
            const EventIndex events = in_.number();
            if (events > max_events) throw InputError("a trace has at most 200 million events");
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
                builder_->program().add_text({in_.text(), record == value_string});
            } else {
                if (builder_->size() == events)
                    throw InputError("the trace holds more events than its header says");
                add(record < first_known ? read_form(record) : known_form(record - first_known));
                if (builder_->size() % events_between_reports == 0)
                    progress.advance(static_cast<double>(builder_->size()) / events);
            }
        }
        if (builder_->size() != events) throw InputError("the trace holds fewer events than its header says");
    }

    void read_content(std::uint32_t record) {
        if (contents_.size() >= max_contents) throw InputError("a trace holds at most a million grids");
        const std::uint32_t width = in_.number();
        const Size size = checked_size(width, in_.number());
        if (record == new_uniform_grid) return contents_.push_back(builder_->keep(size, in_.signed_number()));
        Grid<Value> values(size);
        for (Value& value : values.values()) value = in_.signed_number();
        contents_.push_back(builder_->keep(std::move(values)));
    }

    template <class Field>
    Field small_number(std::uint32_t bound) {
        const std::uint32_t number = in_.number();
        if (number >= bound) throw InputError("the trace is damaged: a field is out of range");
        return static_cast<Field>(number);
    }

    void read_note(HistoryBuilder& program) {
        const auto kind = small_number<NoteKind>(note_kind_names.size());
        std::uint32_t& subject = last_subjects_[is_about_object(kind) ? 1 : 0];
        subject += static_cast<std::uint32_t>(in_.signed_number());
        if (kind != NoteKind::Object) {
            const Datum key{in_.signed_number()};
            return program.add(kind, subject, key, {in_.signed_number()});
        }
        Description description{small_number<ObjectKind>(object_kind_names.size()),
                                {in_.signed_number()},
                                std::max(0, in_.signed_number())};
        std::vector<Datum> items;
        for (auto count = small_number<std::uint32_t>(max_described_items); count > 0; --count)
            items.push_back({in_.signed_number()});
        description.items = items;
        program.describe(subject, description);
    }

    Event read_form(std::uint32_t record) {
        const Event form{.kind = small_number<EventKind>(event_kind_names.size()),
                         .outcome = small_number<Outcome>(outcome_names.size()),
                         .subject = small_number<std::uint16_t>(max_functions),
                         .site = small_number<SiteId>(max_sites),
                         .cell = {in_.signed_number(), in_.signed_number()},
                         .value = in_.signed_number(),
                         .text = in_.number()};
        constexpr int farthest = 2 * max_coordinate;
        if (!Bounds{{-farthest, -farthest}, {farthest, farthest}}.contains(form.cell)) {
            throw InputError("the cell is more than a million away from the board");
        }
        if (record == new_form) forms_.push_back(form);
        if (forms_.size() > max_remembered_forms)
            throw InputError("the trace is damaged: it has too many forms");
        return form;
    }

    const Event& known_form(std::uint32_t index) const {
        if (index >= forms_.size()) throw InputError("the trace is damaged: an event has an unknown form");
        return forms_[index];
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
    std::vector<Event> forms_;
    std::vector<ContentId> contents_;
    TextId texts_ = 0;
    std::array<std::uint32_t, 2> last_subjects_{};
    Point last_cell_;
};

}  // namespace

void write_binary_trace(const Trace& trace, const ByteSink& sink, Progress& progress) {
    sink(binary_trace_magic);
    BinaryWriter(trace, sink).write(progress);
}

Trace read_binary_trace(Source& source, Progress& progress) {
    if (source.peek(binary_trace_magic.size()) != binary_trace_magic) {
        throw InputError(source.name(), "the trace is damaged at its start; was it copied as text?");
    }
    BinaryReader reader(source);
    try {
        return reader.read(progress);
    } catch (const InputError& error) {
        throw InputError(source.name(), reader.place(), error.what());
    }
}

}  // namespace fillscope
