// The table of findings. Each is defined in findings/.
#include "fillscope/analysis/findings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "fillscope/analysis/findings/walk.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace findings {

/// Returns null if the trace cannot hold that fault.
using MakeDetector = std::unique_ptr<Detector>(const Walk&);
MakeDetector aliased_rows, axes_swapped, negative_wrap, row_wrap, bounds_loose, same_colour, no_visited_check,
    too_deep, no_base_case, deep_recursion, late_mark, stale_state, bounds_tight, missing_direction,
    early_return, no_match_check;

namespace {

/// What a finding's proof rests on. Each needs all that those before it need.
enum class Basis {
    Calls,     ///< Only the program's calls, and not the guess at its fill.
    Moment,    ///< Something that the fill did, whatever came after.
    Circle,    ///< A circle that the fill had not left when the run ended.
    Whole,     ///< All that the fill did.
    Intention  ///< What the author meant, so it is never proved.
};

struct Row {
    std::string_view kind;
    Basis basis;
    MakeDetector* make;
    /// Findings below it that it may have caused. A suggestion is made only if nothing above it was found.
    std::string_view explains;
};

// clang-format off
constexpr Row table[] = {
    {"aliased-rows",      Basis::Moment,    aliased_rows,      "late-mark same-colour"},
    {"axes-swapped",      Basis::Intention, axes_swapped,      "bounds-loose no-visited-check same-colour late-mark row-wrap"},
    {"negative-wrap",     Basis::Whole,     negative_wrap,     "bounds-loose too-deep"},
    {"row-wrap",          Basis::Whole,     row_wrap,          "too-deep"},
    {"bounds-loose",      Basis::Whole,     bounds_loose,      "too-deep"},
    {"same-colour",       Basis::Circle,    same_colour,       "no-visited-check late-mark"},
    {"no-visited-check",  Basis::Circle,    no_visited_check,  "late-mark"},
    {"too-deep",          Basis::Whole,     too_deep,          "too-deep"},
    {"no-base-case",      Basis::Calls,     no_base_case,      "too-deep"},
    {"too-deep",          Basis::Calls,     deep_recursion,    ""},
    {"late-mark",         Basis::Whole,     late_mark,         ""},
    {"no-match-check",    Basis::Moment,    no_match_check,    ""},
    {"stale-state",       Basis::Intention, stale_state,       ""},
    {"bounds-tight",      Basis::Intention, bounds_tight,      ""},
    {"missing-direction", Basis::Intention, missing_direction, ""},
    {"early-return",      Basis::Intention, early_return,      ""},
};
// clang-format on

/// The most that a proof may rest on in this trace.
Basis firmest_basis(const Header& header) {
    const bool fill_is_cut = !header.note(fill_cut_note).empty();
    if (!header.note(poor_fit_note).empty()) return Basis::Calls;
    return header.cut_short ? Basis::Moment : fill_is_cut ? Basis::Circle : Basis::Whole;
}

bool applies(const Row& row, const Trace& trace) {
    const Header& header = trace.header();
    if (row.basis == Basis::Calls) return true;
    // What a fill never did means nothing if part of it is missing.
    const bool is_whole = !header.cut_short && header.note(fill_cut_note).empty();
    return trace.has_board() && (header.calls_have_cells || row.basis == Basis::Moment) &&
           (is_whole || row.basis != Basis::Intention || row.make == axes_swapped);
}

}  // namespace
}  // namespace findings

std::vector<Finding> diagnose(const Trace& trace, Progress& progress) {
    findings::Walk walk(trace);
    std::vector<std::unique_ptr<findings::Detector>> detectors;
    for (const findings::Row& row : findings::table) {
        if (detectors.emplace_back(applies(row, trace) ? row.make(walk) : nullptr))
            walk.subscribe(*detectors.back());
    }
    if (trace.has_board()) walk.run(progress);

    std::vector<Finding> found;
    std::set<std::string_view> explained;
    for (std::size_t index = 0; index < detectors.size(); ++index) {
        const findings::Row& row = findings::table[index];
        if (!detectors[index] || explained.contains(row.kind)) continue;
        const auto clue = row.basis == findings::Basis::Intention && !found.empty()
                              ? std::nullopt
                              : detectors[index]->conclude();
        if (!clue) continue;
        const bool is_proved = clue->is_proof && row.basis <= findings::firmest_basis(trace.header());
        found.push_back({std::string(row.kind), is_proved ? Certainty::Proved : Certainty::Suggested,
                         trace.header().line(clue->site), clue->step, clue->cell, clue->site,
                         printable(clue->message)});
        for (const std::string_view kind : split(row.explains, ' ')) explained.insert(kind);
    }
    return found;
}

std::vector<PlacedFinding> placed_findings(const Trace& trace, const std::string& file, Progress& progress) {
    const Header& header = trace.header();
    std::vector<PlacedFinding> placed;
    for (const Finding& finding : diagnose(trace, progress)) {
        const std::size_t listing = header.listing_of(finding.site);
        placed.push_back(
            {finding,
             listing == 0
                 ? file
                 : (std::filesystem::path(file).parent_path() / header.listings[listing].file).string(),
             trace.has_board() && finding.kind != "no-base-case"});
    }
    return placed;
}

std::string heading_of(const PlacedFinding& finding) {
    return fmt::format("{}{}: {} ({}), at step {}", printable(finding.file),
                       finding.line > 0 ? fmt::format(":{}", finding.line) : "", finding.kind,
                       certainty_names[finding.certainty], with_commas(finding.step));
}

}  // namespace fillscope
