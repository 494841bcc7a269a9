// Writes the compact form of a trace.
#include "fillscope/trace/binary_records.hpp"
#include "fillscope/trace/header_json.hpp"

namespace fillscope {
namespace {

using namespace binary_records;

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

    /// A recorder that overflowed may have named a text that it never got to write.
    void write_datum(Datum datum) {
        const bool is_lost = datum.is_text() && datum.number() >= trace_.program().texts().size();
        out_.signed_number((is_lost ? Datum{} : datum).bits);
    }

    void write_note(const Note& each) {
        out_.number(note);
        out_.number(static_cast<std::uint32_t>(each.kind));
        out_.signed_number(static_cast<std::int32_t>(
            each.subject - std::exchange(last_subjects_[is_about_object(each.kind) ? 1 : 0], each.subject)));
        if (each.kind != NoteKind::Object) {
            write_datum(each.key);
            return write_datum(each.value);
        }
        const Description description = trace_.program().description(each);
        out_.number(static_cast<std::uint32_t>(description.kind));
        write_datum(description.class_name);
        out_.signed_number(description.length);
        out_.number(static_cast<std::uint32_t>(description.items.size()));
        for (const Datum item : description.items) write_datum(item);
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

}  // namespace

void write_binary_trace(const Trace& trace, const ByteSink& sink, Progress& progress) {
    sink(binary_trace_magic);
    BinaryWriter(trace, sink).write(progress);
}

}  // namespace fillscope
