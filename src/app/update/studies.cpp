// Keeps the studies in step with what the view shows.
#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

std::vector<Study> wanted_studies(const State& state, const Workspace& workspace) {
    const Viewer& viewer = workspace.viewer.value();
    const Header& header = viewer.trace().header();
    std::vector<Study> wanted;
    wanted.reserve(viewer.breakpoints.size());
    for (const ArmedBreakpoint& armed : viewer.breakpoints) wanted.emplace_back(viewer.hits(armed));
    if (viewer.rival) wanted.emplace_back(study::Contrast{viewer.rival->recorded});
    if (viewer.inspected) wanted.emplace_back(study::Why{viewer.inspected->cell});

    // A panel's answer is kept for when it opens again.
    const auto want_for = [&](Panel panel, const Study& study) {
        if (workspace.panel == panel || viewer.studied(study) != nullptr) wanted.push_back(study);
    };
    want_for(Panel::Events, study::Select{state.event_filter});
    want_for(Panel::Output, printed_pieces);
    if (state.presenting && header.has_frames) wanted.emplace_back(printed_pieces);
    want_for(Panel::Findings, study::Findings{});
    if (const auto* findings = viewer.answer(study::Findings{}); findings != nullptr && findings->empty())
        want_for(Panel::Findings, study::Facts{});
    if ((&workspace == &state.workspace() && stage_of(state) == Stage::Tree) ||
        viewer.studied(study::Tree{}) != nullptr)
        wanted.emplace_back(study::Tree{});
    // Where there may be a fault, the panel's tab says so without being opened.
    if (!header.is_built_in() || !header.guards_off.empty() || header.ending != Ending::Finished)
        wanted.emplace_back(study::Findings{});
    return wanted;
}

void tend_studies(State& state, Tab tab) {
    Workspace& workspace = state.workspace(tab);
    if (!workspace.viewer) return;
    Viewer& viewer = *workspace.viewer;
    const std::vector<Study> wanted = wanted_studies(state, workspace);
    const auto is_wanted = [&](const Study& study) { return std::ranges::count(wanted, study) > 0; };
    const auto study_of = [&](const Job& job) {
        return job.tab == tab ? std::get_if<work::Examine>(&job.work) : nullptr;
    };

    std::erase_if(viewer.studies, [&](const Studied& over) { return !is_wanted(over.study); });
    std::erase_if(state.jobs, [&](const Job& job) {
        const work::Examine* examine = study_of(job);
        return examine != nullptr && (examine->recorded != viewer.recorded || !is_wanted(examine->study));
    });
    for (const Study& study : wanted) {
        const auto is_on_it = [&](const Job& job) {
            return study_of(job) != nullptr && study_of(job)->study == study;
        };
        if (viewer.studied(study) == nullptr && std::ranges::none_of(state.jobs, is_on_it))
            start(state, tab, work::Examine{{}, viewer.recorded, study});
    }
}

}  // namespace

void tend_studies(State& state) {
    for (std::size_t tab = 0; tab < state.workspaces.size(); ++tab)
        tend_studies(state, static_cast<Tab>(tab));
}

void finish(State& state, Tab tab, const work::Examine& work, const std::any& answer) {
    state.workspace(tab).viewer.value().studies.push_back({work.study, answer});
    if (work.study == Study(study::Tree{})) follow_in_tree(state);
}

}  // namespace fillscope::app
