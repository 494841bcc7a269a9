#include "fillscope/trace/program_history.hpp"

#include <algorithm>
#include <numeric>

#include "fillscope/base/error.hpp"
#include "fillscope/trace/limits.hpp"

namespace fillscope {
namespace {

/// Objects are numbered as they are met, apart from a few that are never described.
constexpr std::size_t object_numbering_slack = 1 << 20;

}  // namespace

InvocationId ProgramHistory::opened_by(EventIndex event) const {
    return static_cast<InvocationId>(std::ranges::upper_bound(invocations_, event, {}, &Invocation::from) -
                                     invocations_.begin() - 1);
}

InvocationId ProgramHistory::running_at(EventIndex event) const {
    InvocationId id = opened_by(event);
    while (invocations_[id].until <= event) id = invocations_[id].caller;
    return id;
}

Description ProgramHistory::description(const Note& note) const {
    const Datum* head = descriptions_.begin() + note.key.bits;
    return {static_cast<ObjectKind>(head[0].bits),
            head[1],
            head[2].bits,
            {head + description_head, static_cast<std::size_t>(head[3].bits)}};
}

std::size_t ProgramHistory::bytes() const {
    std::size_t total = invocations_.bytes() + notes_.bytes() + descriptions_.bytes();
    for (const Index* index : {&by_call_, &by_object_})
        total += (index->starts.capacity() + index->notes.capacity()) * sizeof(std::uint32_t);
    for (const DatumText& text : texts_) total += sizeof(DatumText) + text.text.capacity();
    return total;
}

HistoryBuilder::HistoryBuilder() {
    history_.invocations_.push_back({});
}

Datum HistoryBuilder::add_text(DatumText text) {
    trace_limit::value_text_bytes.check(text_bytes_ += sizeof(DatumText) + text.text.size());
    history_.texts_.push_back(std::move(text));
    return Datum::of_text(static_cast<std::uint32_t>(history_.texts_.size() - 1));
}

void HistoryBuilder::open(const Event& call) {
    const auto id = static_cast<InvocationId>(history_.invocations_.size());
    trace_limit::frames.check(id);
    history_.invocations_.push_back({.from = events_,
                                     .caller = running_,
                                     .origin = id,
                                     .depth = history_[running_].depth + 1,
                                     .function = call.subject,
                                     .called_from = call.site});
    running_ = id;
}

void HistoryBuilder::close() {
    Invocation& closed = history_.invocations_[running_];
    closed.until = events_;
    running_ = closed.caller;
}

void HistoryBuilder::append(NoteKind kind, std::uint32_t subject, Datum key, Datum value) {
    trace_limit::changes.check(history_.notes_.size() + 1);
    if (is_about_object(kind)) {
        if (subject == 0 || subject > history_.notes_.size() + object_numbering_slack)
            throw InputError("objects must be numbered from 1, as they are met");
        objects_ = std::max(objects_, subject + 1);
    }
    history_.notes_.push_back({kind, subject, key, value, events_ - (follows_its_event(kind) ? 1 : 0)});
}

void HistoryBuilder::add(NoteKind kind, std::uint32_t subject, Datum key, Datum value) {
    if (is_about_object(kind)) return append(kind, subject, key, value);
    if (follows_its_event(kind)) {
        const bool is_late = !history_.notes_.empty() && history_.notes().back().event == events_;
        if (running_ == 0 || history_[running_].from != events_ || is_late)
            throw InputError("an argument or a resume must come straight after its call");
    }
    if (kind == NoteKind::Argument || kind == NoteKind::Result) subject = running_;
    if (subject >= history_.invocations_.size()) throw InputError("there is no such frame yet");
    subject = history_[subject].origin;
    if (kind == NoteKind::Resume) history_.invocations_[running_].origin = subject;
    append(kind, subject, key, value);
}

void HistoryBuilder::describe(ObjectId object, const Description& description) {
    GrowingArray<Datum>& pool = history_.descriptions_;
    trace_limit::items.check(pool.size() + description.items.size());
    append(NoteKind::Object, object, {static_cast<std::int32_t>(pool.size())}, {});
    for (const std::int32_t head :
         {static_cast<std::int32_t>(description.kind), description.class_name.bits,
          std::max(0, description.length), static_cast<std::int32_t>(description.items.size())})
        pool.push_back({head});
    for (const Datum item : description.items) pool.push_back(item);
}

ProgramHistory::Index HistoryBuilder::index(bool of_objects, std::size_t subjects) const {
    const std::span<const Note> notes = history_.notes();
    ProgramHistory::Index made{std::vector<std::uint32_t>(subjects + 1), {}};
    for (const Note& note : notes) {
        if (is_about_object(note.kind) == of_objects) ++made.starts[note.subject];
    }
    std::partial_sum(made.starts.begin(), made.starts.end(), made.starts.begin());
    made.notes.resize(made.starts.back());
    for (auto at = static_cast<std::uint32_t>(notes.size()); at-- > 0;) {
        if (is_about_object(notes[at].kind) == of_objects) made.notes[--made.starts[notes[at].subject]] = at;
    }
    return made;
}

ProgramHistory HistoryBuilder::finish() && {
    history_.by_call_ = index(false, history_.invocations_.size());
    history_.by_object_ = index(true, objects_);
    history_.invocations_.shrink_to_fit();
    history_.notes_.shrink_to_fit();
    history_.descriptions_.shrink_to_fit();
    return std::move(history_);
}

}  // namespace fillscope
