#include "fillscope/analysis/findings/places.hpp"

#include <algorithm>
#include <bit>

namespace fillscope::findings {
namespace {

constexpr int farthest_look = 64;

}  // namespace

bool is_written_in(const Header& header, std::string_view language) {
    return !header.is_built_in() && !header.listings.empty() && header.listings.front().language == language;
}

bool is_compiled_program(const Header& header) {
    return header.has_frames && !is_written_in(header, "python") && !is_written_in(header, "javascript");
}

SiteId guard_site(const Header& header, std::string_view guard, SiteId otherwise) {
    for (std::size_t site = 0; site < header.sites.size(); ++site) {
        const auto id = static_cast<SiteId>(site);
        if (header.sites[site].guard == guard && header.line(id) > 0) return id;
    }
    return otherwise;
}

SiteId line_before(const Trace& trace, Position after) {
    if (after.event == 0) return no_site;
    const SiteId own = trace.read_back(after).site;
    for (int look = 0; look < farthest_look && after.event > 0; ++look) {
        const Event event = trace.read_back(after);
        if (event.kind == EventKind::Line && event.site != own)
            return trace.header().has_frames && trace.header().sites[event.site].kind == SiteKind::Plain
                       ? own
                       : event.site;
        if (is_step(event.kind) && event.kind != EventKind::Line && !opens_or_closes_helper(event.kind))
            break;
    }
    return own;
}

SiteId first_line_of_call(const Trace& trace, Position after) {
    const Event call = trace.event_before(after);
    if (after.event < trace.end().event && trace.event_after(after).kind == EventKind::Line)
        return trace.event_after(after).site;
    const SiteId entry =
        call.kind == EventKind::Call ? trace.header().functions[call.subject].entry : no_site;
    return entry != no_site ? entry : call.site;
}

int call_depth_of(const Walk& walk, const std::deque<Visit>::const_iterator& visit) {
    int depth = 1;
    for (auto outer = walk.stack().begin(); outer != visit; ++outer)
        depth += outer->helpers + (outer->is_turn ? 0 : 1);
    return std::min(depth, walk.position().depth);
}

Clue clue_at(const Walk& walk, Point cell, SiteId site, std::string message) {
    return {walk.position().steps, cell, site, std::move(message)};
}

std::string_view edge_name(Ways way) {
    constexpr std::array<std::string_view, 4> names{"the right column", "the left column", "the bottom row",
                                                    "the top row"};
    return names[static_cast<std::size_t>(std::countr_zero(way)) % names.size()];
}

}  // namespace fillscope::findings
