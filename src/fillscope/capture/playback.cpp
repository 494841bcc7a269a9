#include "fillscope/capture/playback.hpp"

namespace fillscope::capture {
namespace {

/// How far down the stack a paused generator is looked for, so that no record costs the stack's depth.
constexpr std::size_t frame_search_depth = 64;

}  // namespace

Playback::Playback(const RawLog& log, Stage stage) : log_(log), stage_(stage), heap_(log) {}

bool Playback::next() {
    apply();
    accesses_.clear();
    left_.clear();
    if (offset_ >= log_.size()) return false;
    if (++time_ % 65536 == 0) {
        const double done = static_cast<double>(offset_) / static_cast<double>(log_.size());
        stage_.progress.advance(stage_.from + (stage_.to - stage_.from) * done);
    }
    record_ = log_.read(offset_);
    applied_ = false;
    if (record_.op <= Op::Pause) {
        follow_stack();
    } else if (record_.op <= Op::Push) {
        find_accesses();
    }
    return true;
}

void Playback::apply() {
    if (applied_) return;
    applied_ = true;
    if (record_.op >= Op::Get) heap_.apply(record_, site_ == no_raw_site ? 0 : log_.sites()[site_].line);
}

Frame* Playback::running_frame(std::uint32_t function) {
    for (std::size_t down = 1; down <= std::min(stack_.size(), frame_search_depth); ++down) {
        Frame& frame = stack_[stack_.size() - down];
        if (frame.function == function) return &frame;
        if (frame.token == 0) break;
    }
    return nullptr;
}

void Playback::follow_stack() {
    switch (record_.op) {
        case Op::Line:
            site_ = record_.subject;
            running_ = log_.sites()[site_].function;
            if (Frame* frame = running_frame(running_)) frame->site = site_;
            break;
        case Op::Enter:
            stack_.push_back({.function = record_.subject, .caller = running_});
            running_ = record_.subject;
            break;
        case Op::Token:
            if (stack_.size() > 1) stack_.back().token = record_.words[0].bits;
            break;
        case Op::Result:
            if (Frame* frame = running_frame(log_.sites()[record_.subject].function)) {
                frame->result = record_.value();
                frame->result_site = record_.subject;
            }
            break;
        case Op::Leave: leave(record_.subject, record_.words[0].bits); break;
        default:
            if (const Frame* frame = running_frame(running_)) running_ = frame->caller;
    }
}

void Playback::leave(std::uint32_t function, std::int32_t token) {
    const std::size_t floor =
        stack_.size() - std::min(stack_.size() - 1, token != 0 ? frame_search_depth : stack_.size());
    std::size_t above = stack_.size();
    bool covered = false;
    for (; above > floor; --above) {
        const Frame& frame = stack_[above - 1];
        if (frame.function == function && frame.token == token) break;
        covered = covered || frame.token == 0;
    }
    if (above == floor) return;
    stack_[above - 1].ended = true;
    if (token != 0 && covered) return;

    running_ = stack_[above - 1].caller;
    while (stack_.size() >= above || stack_.back().ended) {
        left_.push_back(stack_.back());
        stack_.pop_back();
    }
    if (const Frame* frame = running_frame(running_)) site_ = frame->site;
}

int Playback::length_of(Word row) const {
    return row.is_text() ? static_cast<int>(log_.text(row).text.size()) : heap_[row].length();
}

void Playback::find_accesses() {
    const Word box = record_.box();
    const ObjectId id = heap_.id_of(box);
    const Object& object = heap_[id];
    const bool pushes = record_.op == Op::Push;
    const Word key = pushes ? record_.value() : record_.key();
    const bool writes = pushes || record_.op == Op::Set || record_.op == Op::Delete;
    const auto add = [&](ObjectId grid, Shape shape, Pair at, int row_length) {
        accesses_.push_back({grid, shape, writes, false, at, row_length, record_.subject});
    };

    // Searching a list treats it as a set, whose members are values rather than indexes.
    const bool by_value = pushes || (record_.op == Op::Has && object.is_sequence());
    if (!key.is_integer()) {
        const bool is_keyed = by_value || !object.is_sequence();
        if (const auto at = is_keyed && id != 0 ? heap_.pair_in(key) : std::nullopt)
            add(id, Shape::Keyed, *at, 0);
    } else if (!by_value && !box.is_missing()) {
        const Link row = heap_.found(box);
        if (row.box != 0) add(row.box, Shape::Nested, {row.key.integer(), key.integer()}, length_of(box));
        if (id != 0 && !heap_[record_.value()].is_sequence()) add(id, Shape::Flat, {0, key.integer()}, 0);
    }
    if (record_.op == Op::Set && object.home.box != 0) find_field_access(object);
}

void Playback::find_field_access(const Object& cell) {
    const auto add = [&](ObjectId grid, Shape shape, Pair at) {
        accesses_.push_back({grid, shape, true, true, at, heap_[cell.home.box].length(), record_.subject});
    };
    const auto place = heap_.place_of(cell);
    if (!cell.home.key.is_integer()) {
        if (place) add(cell.home.box, Shape::Keyed, *place);
        return;
    }
    if (place) add(heap_[cell.home.box].found.box, Shape::Nested, *place);
    if (!cell.is_sequence()) add(cell.home.box, Shape::Flat, {0, cell.home.key.integer()});
}

}  // namespace fillscope::capture
