#include "fillscope/analysis/findings/walk.hpp"

#include <algorithm>
#include <bit>

namespace fillscope::findings {
namespace {

constexpr std::size_t few_leftovers = 1024, most_leftovers = 1 << 16;
/// An exception that unwinds from this deep may be an overflow that the program catches.
constexpr std::size_t overflow_depth = 200;

std::int16_t narrowed(int coordinate) {
    return static_cast<std::int16_t>(std::clamp(coordinate, -30'000, 30'000));
}

}  // namespace

Walk::Walk(const Trace& trace)
    : trace_(trace),
      hidden_rows_(trace.header().hidden_rows),
      stamps_(trace.largest_size()),
      is_true_(trace.text_count()),
      prune_at_(few_leftovers) {
    for (TextId id = 0; id < is_true_.size(); ++id)
        is_true_[id] = trace.text(id) == "True" || trace.text(id) == "true";
}

void Walk::subscribe(Detector& detector) {
    const unsigned interests = detector.interests();
    if (interests & Moves) on_moves_.push_back(&detector);
    if (interests & Reads) on_reads_.push_back(&detector);
    if (interests & Writes) on_writes_.push_back(&detector);
    if (interests & Visits) on_visits_.push_back(&detector);
    if (interests & Runs) on_runs_.push_back(&detector);
}

void Walk::run(Progress& progress) {
    const EventIndex end = trace_.end().event;
    while (at_.event < end) {
        if (at_.event % 65536 == 0) progress.advance(static_cast<double>(at_.event) / end);
        follow(trace_.read(at_));
    }
    const bool ended_well =
        header().ending == Ending::Finished && !header().cut_short && header().note(fill_cut_note).empty();
    if (ended_well) end_turn({});
    if (!stack_.empty() && header().ending != Ending::Finished && header().ending != Ending::Exception)
        get_stuck();
    run_.is_complete = run_.is_complete && ended_well && stack_.empty();
    end_run();
}

void Walk::follow(const Event& event) {
    switch (event.kind) {
        case EventKind::Call: return call(event);
        case EventKind::Return: return leave(event);
        case EventKind::Write: return write(event);
        case EventKind::Read: return read(event);
        case EventKind::Pop: return pop(event);
        case EventKind::Reset: return reset(event);
        case EventKind::Push:
            if (top_ != nullptr && top_->is_turn) move(event);
            return;
        case EventKind::Phase:
            end_turn(event);
            if (stack_.empty() || (at_root() && top_->hosts_loop)) end_run();
            return;
        case EventKind::Rest: return end_turn(event);
        case EventKind::Take: return take(event.cell, false);
        case EventKind::Line:
        case EventKind::Enter:
        case EventKind::Leave:
        case EventKind::Output: return;
    }
}

void Walk::call(const Event& event) {
    if (top_ != nullptr) {
        const bool helps =
            event.cell == top_->cell() && event.subject != top_->function && top_->helpers < 255;
        if (helps) {
            ++top_->helpers;
            return;
        }
        move(event);
    }
    begin_visit(event);
}

void Walk::leave(const Event& event) {
    if (event.outcome == Outcome::Unfinished) {
        run_.is_complete = false;
        if (stack_.size() >= overflow_depth) get_stuck();
    }
    if (is_true_[event.text] && top_ != nullptr) {
        habits_.is_search = habits_.is_search || top_->is_turn || top_->hosts_loop;
        const bool may_have_stopped = !at_root() || (top_->moved && skipped_by(*top_) != 0);
        if (!first_success_ && !went_on_after_success_ && may_have_stopped) first_success_ = top_->cell();
    }
    if (top_ != nullptr && top_->helpers == 0) end_turn(event);
    if (top_ == nullptr) return;
    if (top_->helpers > 0) {
        --top_->helpers;
        return;
    }
    end_visit(event);
    if (stack_.empty()) end_run();
}

void Walk::pop(const Event& event) {
    end_turn(event);
    if (top_ != nullptr) top_->hosts_loop = true;
    begin_visit(event);
    top_->is_turn = true;
    ++turns_;
}

void Walk::move(const Event& event) {
    for (Detector* detector : on_moves_) detector->on_move(*top_, event);
    top_->moved_twice = top_->moved;
    top_->moved = true;
    if (!is_near(event.cell - top_->cell())) habits_.jumps = true;
    if (taken_ahead_ == event.cell) taken_ahead_.reset();
    last_move_ = event.cell;
    probe(event.cell);
}

void Walk::probe(Point to) {
    const Ways way = way_of(to - top_->cell());
    if ((way & ~top_->probed) == 0) return;
    // Before its first turn, a loop's function reads cells for other reasons.
    if (!top_->is_turn && trace_.is_loop()) return;
    habits_.before[static_cast<std::size_t>(std::countr_zero(way))] |= top_->probed;
    habits_.ways |= way;
    habits_.goes_on = habits_.goes_on || has_spread_;
    run_.last_probe = at_.event;
    if (std::exchange(first_success_, std::nullopt)) went_on_after_success_ = true;
    top_->probed |= way;
}

void Walk::read(const Event& event) {
    for (Detector* detector : on_reads_) detector->on_read(event);
    habits_.reads = true;
    if (top_ == nullptr) return;
    if (event.cell == top_->cell()) top_->read_own = true;
    probe(event.cell);
}

void Walk::write(const Event& event) {
    const bool changes_value = trace_.history(event.subject).changes[changes_[event.subject]++].flip != 0;
    for (Detector* detector : on_writes_) detector->on_write(event, changes_value);
    if (top_ != nullptr) top_->wrote = true;
    if (event.fills()) {
        take(event.cell, true);
    } else if (event.frees()) {
        run_.unmarks = true;
    } else if (is_taken(event.cell)) {
        const Content* content = contents_[event.subject];
        const bool restores =
            content != nullptr && content->size.contains(event.cell) && (*content)[event.cell] == event.value;
        if (restores && changes_value) run_.unmarks = true;
    } else if (board_.contains(event.cell)) {
        stamps_[event.cell] = run_number_ << 1;
    }
}

void Walk::take(Point at, bool is_written) {
    const bool was_taken = is_taken(at);
    if (board_.contains(at)) stamps_[at] = run_number_ << 1 | 1;
    if (top_ == nullptr) return;
    if (at == top_->cell() || !board_.contains(top_->cell())) {
        habits_.tabulates = habits_.tabulates ||
                            (top_->moved && !top_->took_own && !top_->is_turn && !was_taken && is_written);
        top_->took_own = true;
    } else if (top_->is_turn || !trace_.is_loop()) {
        if (taken_ahead_) habits_.spans = true;
        if (!top_->moved || at != last_move_) taken_ahead_ = at;
    }
}

void Walk::reset(const Event& event) {
    contents_[event.subject] = &trace_.content(event.value);
    if (event.subject == 0 || board_.area() == 0) {
        board_ = contents_[event.subject]->size;
        run_.leftovers.clear();
        first_run_on_board_ = ++run_number_;
    }
    for (Detector* detector : on_runs_) detector->on_reset(event);
}

void Walk::begin_visit(const Event& event) {
    top_ = &stack_.emplace_back(Visit{narrowed(event.cell.x), narrowed(event.cell.y), event.subject});
}

bool Walk::has_looped_since_pop() const {
    for (Position at = at_; at.event > 0;) {
        const Event event = trace_.read_back(at);
        if (event.kind == EventKind::Pop) break;
        if (event.kind == EventKind::Line && header().sites[event.site].kind == SiteKind::Loop) return true;
    }
    return false;
}

void Walk::end_turn(const Event& last) {
    if (top_ == nullptr || !top_->is_turn) return;
    const bool breaks_off = last.kind == EventKind::Return || (top_->probed == 0 && !top_->moved);
    last_turn_ = breaks_off ? std::optional(top_->cell()) : std::nullopt;
    end_visit(last);
}

void Walk::end_visit(const Event& last) {
    const Visit visit = *top_;
    for (Detector* detector : on_visits_) detector->on_visit_end(visit, last);
    stack_.pop_back();
    top_ = stack_.empty() ? nullptr : &stack_.back();
    if (std::exchange(taken_ahead_, std::nullopt)) habits_.spans = true;
    if (last.outcome == Outcome::Unfinished) return;

    if (spreads(visit)) {
        has_spread_ = true;
        const Ways expected =
            std::popcount<Ways>(habits_.ways & slanting) >= 2 ? straight | slanting : straight;
        if ((expected & ~visit.probed) == 0) return;
        habits_.skipped |= skipped_by(visit);
        for (std::size_t way = 0; way < way_steps.size(); ++way) {
            if (((expected & ~visit.probed) >> way & 1) != 0)
                note_leftover(visit.cell(), visit.cell() + way_steps[way], false);
        }
    } else if (!visit.is_turn && !visit.wrote && !visit.moved && !visit.read_own && top_ != nullptr) {
        note_leftover(top_->cell(), visit.cell(), true);
    }
}

Ways Walk::skipped_by(const Visit& visit) const {
    Ways skipped = 0;
    for (std::size_t way = 0; way < 4; ++way) {
        const Point next = visit.cell() + way_steps[way];
        if ((visit.probed >> way & 1) == 0 && is_inside(next) && !is_taken(next))
            skipped |= static_cast<Ways>(1 << way);
    }
    return skipped;
}

bool Walk::began_alike(Point one, Point other) const {
    return std::ranges::all_of(contents_, [&](const Content* content) {
        if (content == nullptr || !content->size.contains(one) || !content->size.contains(other)) return true;
        return (*content)[one] == (*content)[other];
    });
}

void Walk::note_leftover(Point from, Point at, bool refused) {
    const auto is_untouched = [&](Point cell) { return stamps_[cell] >> 1 < first_run_on_board_; };
    if (!is_inside(at) || !is_untouched(at) || !is_taken(from) || !began_alike(from, at)) return;
    // A trace with no reads and a blank board cannot tell a wall from a cell that was passed over.
    if (!habits_.reads && (contents_[0] == nullptr || !contents_[0]->values)) return;
    std::vector<Leftover>& leftovers = run_.leftovers;
    if (leftovers.size() >= most_leftovers) return;
    leftovers.push_back({at, way_of(at - from), refused, at_});
    if (leftovers.size() < prune_at_) return;
    std::erase_if(leftovers, [&](const Leftover& leftover) { return !is_untouched(leftover.cell); });
    prune_at_ = std::max(few_leftovers, 2 * leftovers.size());
}

void Walk::end_run() {
    std::erase_if(run_.leftovers, [&](const Leftover& leftover) {
        return stamps_[leftover.cell] >> 1 >= first_run_on_board_;
    });
    for (Detector* detector : on_runs_) detector->on_run_end(run_);
    if (run_.is_complete && !habits_.goal)
        habits_.goal = at_.pending > pending_before_run_ ? last_turn_ : first_success_;
    habits_.is_search = habits_.is_search || first_success_.has_value();
    first_success_.reset();
    went_on_after_success_ = false;
    pending_before_run_ = at_.pending;
    turns_ = 0;
    last_turn_.reset();
    run_ = {};
    has_spread_ = false;
    prune_at_ = few_leftovers;
    ++run_number_;
}

void Walk::get_stuck() {
    if (std::exchange(was_stuck_, true)) return;
    for (Detector* detector : on_runs_) detector->on_stuck();
}

}  // namespace fillscope::findings
