// Breakpoints, and what the inspector's panels show.
#include "app/update/handlers.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope::app {
namespace {

constexpr std::size_t most_breakpoints = 32;

/// As in any debugger, a line on which no step is hands its breakpoint to the next line that has one.
std::optional<int> line_with_steps(const Viewer& viewer, int line, std::size_t listing) {
    std::optional<int> nearest;
    for (std::size_t site = 1; site < viewer.survey().used_sites.size(); ++site) {
        const int its_line = viewer.trace().header().line(static_cast<SiteId>(site), listing);
        if (viewer.survey().used_sites[site] != 0 && its_line >= line && (!nearest || its_line < *nearest))
            nearest = its_line;
    }
    return nearest;
}

bool has_site_on(const Header& header, int line, std::size_t listing) {
    return std::ranges::any_of(header.sites, [&](const Site& site) {
        return listing < site.lines.size() && site.lines[listing] == line && !site.sentence.empty();
    });
}

}  // namespace

void handle(State& state, const ToggleBreakpoint& action) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr) return;
    const auto remove = [&](const Breakpoint& breakpoint) {
        return std::erase_if(viewer->breakpoints, [&](const ArmedBreakpoint& armed) {
                   return armed.breakpoint == breakpoint;
               }) > 0;
    };
    Breakpoint breakpoint = action.breakpoint;
    if (remove(breakpoint)) return;
    if (breakpoint.on == Breakpoint::On::CellCalled && !viewer->trace().header().calls_have_cells) return;
    if (breakpoint.on == Breakpoint::On::Line &&
        !has_site_on(viewer->trace().header(), breakpoint.number, breakpoint.listing)) {
        breakpoint.number =
            line_with_steps(*viewer, breakpoint.number, breakpoint.listing).value_or(breakpoint.number);
        if (remove(breakpoint)) return;
    }
    if (viewer->breakpoints.size() >= most_breakpoints)
        throw InputError("there can be at most 32 breakpoints");
    viewer->breakpoints.push_back({breakpoint});
}

void handle(State& state, const BreakOnCurrentLine& /*action*/) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr || !viewer->replay.event()) return;
    const int line = viewer->trace().header().line(viewer->site_in_view(), listing_of(state));
    if (line > 0) handle(state, ToggleBreakpoint{Breakpoint::at_line(line, listing_of(state))});
}

void handle(State& state, const AdjustBreakpoint& action) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr || action.index >= viewer->breakpoints.size()) return;
    viewer->breakpoints[action.index].enabled = action.enabled;
    viewer->breakpoints[action.index].first_hit = std::max(1U, action.first_hit);
}

void handle(State& state, const SelectFrame& action) {
    Viewer* viewer = state.viewer();
    // A fill's frame tells what its calls will do.
    if (viewer == nullptr || (!visibility_of(state).future && viewer->trace().header().calls_have_cells))
        return;
    viewer->playback = {};
    viewer->forget_picked_frame();
    const Position& now = viewer->replay.position();
    const int depth = action.depth.value_or(-1);
    if (viewer->trace().header().has_frames) {
        const std::vector<ProgramFrame> open = program_frames(viewer->trace(), now);
        if (depth < 0 || depth >= std::ssize(open)) return;
        viewer->picked_frame = open[static_cast<std::size_t>(depth)];
    } else if (depth >= 1 && depth <= now.depth) {
        viewer->picked_frame = {.site = frames(viewer->trace(), now, depth, 1).front().site,
                                .counted_depth = depth};
    }
    if (viewer->picked_depth() && state.workspace().follow && viewer->trace().header().calls_have_cells) {
        state.workspace().camera =
            geometry_of(state).showing(call_at(viewer->trace(), now, *viewer->picked_depth()).call.cell);
    }
}

void handle(State& state, const ShowListing& action) {
    Viewer* viewer = state.viewer();
    if (viewer == nullptr || action.index >= viewer->trace().header().listings.size()) return;
    viewer->chosen_listing = action.index;
    state.workspace().language.clear();
}

void handle(State& state, const JumpToChange& action) {
    const Viewer* viewer = state.viewer();
    if (viewer == nullptr || !viewer->trace().header().has_frames) return;
    const Step now = viewer->replay.step();
    std::optional<Step> step = last_change(viewer->trace(), action.slot, now);
    // From a change, it goes on to the one before.
    if (step == now && now > 0) step = last_change(viewer->trace(), action.slot, now - 1);
    step ? go_to(state, *step) : notify(state, "It has not changed before this step.");
}

void handle(State& state, const Inspect& action) {
    if (state.viewer() == nullptr || !state.viewer()->trace().has_board() || !visibility_of(state).future)
        return;
    state.viewer()->inspect(action.cell);
    state.workspace().panel = Panel::Cell;
}

void handle(State& state, const FilterEvents& action) {
    state.event_filter = action.filter;
}

void handle(State& state, const ShowFinding& action) {
    Viewer* viewer = state.viewer();
    const auto* findings = viewer != nullptr ? viewer->answer(study::Findings{}) : nullptr;
    if (findings == nullptr || action.index >= findings->size()) return;
    const Finding& finding = (*findings)[action.index];
    go_to(state, finding.step);
    viewer->forget_picked_frame();
    viewer->shown_finding = action.index;
    if (viewer->trace().header().calls_have_cells)
        state.workspace().camera = geometry_of(state).showing(finding.cell);
}

}  // namespace fillscope::app
