#include "fillscope/algorithms/recorder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope {

Recorder::Recorder(Header its_header, int max_depth, const void* stack_floor, Progress& progress)
    : builder_(std::move(its_header)),
      progress_(progress),
      neighbours_(header().order.size()),
      first_neighbour_site_(first_neighbour_site(header())),
      max_depth_(max_depth),
      stack_floor_(stack_floor) {}

// These are kept out of line. Inlined, their temporaries would more than double each frame of a fill, and a
// stack millions of frames deep costs by the byte.

[[gnu::noinline]] void Recorder::add_unexpected(Gist gist, Point at) {
    builder_.expect(gist, at);
    if (!builder_.try_add(gist, at)) add_with_checks(gist.at(at));
}

[[gnu::noinline]] void Recorder::add_write(Gist gist, Point at) {
    if (builder_.try_write(gist, at)) return;
    builder_.expect(gist, at);
    if (!builder_.try_write(gist, at)) add_with_checks(gist.at(at));
}

[[gnu::noinline]] void Recorder::skip(LayerId id, Point at, Outcome why, SiteId site) {
    add_unexpected(Gist({EventKind::Read, why, id, site, at, layer(id).contains(at) ? layer(id)[at] : 0}),
                   at);
}

[[gnu::noinline]] void Recorder::add_with_checks(const Event& event) {
    // There is room below the floor for the calls of one block.
    if (running_ && __builtin_frame_address(0) < stack_floor_) {
        ran_out_of_stack_ = true;
        stop(Ending::StackOverflow, "", no_site);
    }
    if (builder_.size() >= next_check_ && !may_go_on()) return;
    builder_.add(event);
    builder_.allow(next_check_ - builder_.size());
}

bool Recorder::may_go_on() {
    if (builder_.size() >= event_limit_) {
        stop(Ending::Limit, fmt::format("the run was stopped after {}", counted(event_limit_, "event")),
             no_site);
    }
    if (progress_.cancelled()) stop(Ending::Limit, "cancelled", no_site);
    if (!running_) return false;

    constexpr double usual_events_a_cell = 9;
    constexpr EventIndex events_between_checks = 1 << 16;
    const double expected = usual_events_a_cell * static_cast<double>(layer(0).size().area() + 1);
    progress_.report(std::min(0.99, builder_.size() / expected));
    next_check_ = std::min(event_limit_, builder_.size() + events_between_checks);
    return true;
}

[[gnu::noinline]] void Recorder::overflow() {
    if (running_)
        stop(Ending::StackOverflow, "the stack overflowed at depth " + with_commas(max_depth_), caller_site_);
}

[[gnu::noinline]] void Recorder::fail_outside(Point at, SiteId site) {
    skip(0, at, Outcome::Outside, site);
    stop(Ending::Exception, fmt::format("the fill read {}, which is outside the board", to_text(at)), site);
}

void Recorder::limit_events(EventIndex limit) {
    event_limit_ = std::min(event_limit_, limit);
    next_check_ = 0;
    builder_.allow(0);
}

void Recorder::stop(Ending ending, std::string message, SiteId site) {
    if (!running_) return;
    running_ = false;
    neighbours_ = 0;
    next_check_ = 0;
    builder_.allow(0);
    builder_.header().ending = ending;
    builder_.header().ending_message = std::move(message);
    builder_.header().ending_site = site;
}

Trace Recorder::finish() && {
    if (progress_.cancelled()) throw Cancelled();
    return std::move(builder_).finish();
}

}  // namespace fillscope
