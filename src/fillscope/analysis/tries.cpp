#include "fillscope/analysis/tries.hpp"

#include <map>

namespace fillscope {
namespace {

Tries::Place place_of(const findings::Walk& walk, const Event& read) {
    Tries::Place place{read.site};
    if (!walk.header().has_frames) return place;
    const ProgramHistory& program = walk.trace().program();
    const EventIndex now = walk.position().event;
    // Bounded, since the way from the newest call to the running one can be as long as the stack was deep.
    InvocationId id = program.opened_by(now);
    for (std::size_t turn = 0, known = 1; id != 0 && turn < 32 && known < place.size(); ++turn) {
        if (!walk.header().functions[program[id].function].is_helper) break;
        if (program[id].until > now) place.at(known++) = program[id].called_from;
        id = program[id].caller;
    }
    return place;
}

/// Whether the fill calls, pushes or takes the cell before it looks at another, or a loop comes round.
bool goes_straight_to(const findings::Walk& walk, Point cell) {
    constexpr int farthest_look = 200;
    const Trace& trace = walk.trace();
    const Point own = is_in_fill(walk) ? walk.visit()->cell() : cell;
    // A loop's start may be noticed only once that loop has begun.
    const bool may_begin_loop = trace.is_loop() && !is_in_fill(walk);
    Position at = walk.position();
    for (int look = 0; look < farthest_look && at.event < trace.end().event; ++look) {
        const Event next = trace.read(at);
        if (next.kind == EventKind::Call || next.kind == EventKind::Push) return next.cell == cell;
        if (next.fills() && next.cell == cell && cell != own) return true;
        if (next.kind == EventKind::Return || next.kind == EventKind::Pop ||
            (next.kind == EventKind::Read && next.cell != cell && next.cell != own) ||
            (next.kind == EventKind::Line && !may_begin_loop &&
             trace.header().sites[next.site].kind == SiteKind::Loop))
            break;
    }
    return false;
}

struct ReadWatch : findings::Detector {
    explicit ReadWatch(const findings::Walk& walk) : Detector(walk, findings::Reads) {}

    void on_read(const Event& read) override {
        const Tries::Place place = place_of(walk(), read);
        if (!gates.contains(place) && goes_straight_to(walk(), read.cell)) gates.insert(place);
        if (looks_around || !is_in_fill(walk())) return;
        const Point step = read.cell - walk().visit()->cell();
        if (step == Point{}) return;
        looks_around =
            first_steps.try_emplace(place, step).first->second != step || (step.x != 0 && step.y != 0);
    }

    std::optional<findings::Clue> conclude() const override { return std::nullopt; }

    std::set<Tries::Place> gates;
    bool looks_around = false;
    std::map<Tries::Place, Point> first_steps;
};

}  // namespace

bool is_in_fill(const findings::Walk& walk) {
    return walk.visit() != nullptr && (walk.visit()->is_turn || !walk.trace().is_loop());
}

Tries::Tries(const Trace& trace, Progress& progress) {
    findings::Walk walk(trace);
    ReadWatch watch(walk);
    walk.subscribe(watch);
    walk.run(progress);
    looks_around_ = watch.looks_around;
    gates_ = std::move(watch.gates);
}

bool Tries::includes(const findings::Walk& walk, const Event& read) const {
    // Where each direction has a test of its own, one may never let a cell through.
    return (is_in_fill(walk) && !looks_around_) || gates_.contains(place_of(walk, read));
}

}  // namespace fillscope
