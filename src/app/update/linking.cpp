// Copying a link to what is shown, and opening one.
#include <fmt/core.h>

#include "app/links/envelope.hpp"
#include "app/links/link_format.hpp"
#include "app/update/handlers.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

bool is_built_in(const tasks::Task& task) {
    return key_of(task) == task.name;
}

Viewpoint viewpoint_of(const State& state) {
    const Workspace& workspace = state.workspace();
    Viewpoint view{.overlays = workspace.overlays,
                   .camera = workspace.camera,
                   .stage = workspace.stage,
                   .panel = workspace.panel,
                   .rival = workspace.rival};
    if (!workspace.viewer) return view;
    const Header& header = workspace.viewer->trace().header();
    view.step = workspace.viewer->clock();
    if (!header.has_frames && header.listings.size() > 1)
        view.language = header.listings[listing_of(state)].language;
    return view;
}

Link link_to_program(const State& state, const Program& program) {
    const Document& document = program.document.value();
    Viewpoint view = viewpoint_of(state);
    // A step of code that has been edited since would be some other moment.
    if (!document.is_recorded()) view.step = program.first_step;
    return {LinkedProgram{{.name = program.name(),
                           .code = document.code.text(),
                           .task = program.task && is_built_in(*program.task) ? program.task->name : "",
                           .call = program.request.call,
                           .input = document.input.text(),
                           .arguments = document.arguments},
                          program.request.corrections},
            view};
}

Link link_to(const State& state) {
    const Workspace& workspace = state.workspace();
    if (state.document() != nullptr) return link_to_program(state, *state.program());
    if (const LessonRun* run = workspace.as<LessonRun>()) {
        const std::string& title = state.lessons[run->lesson].title;
        if (!state.lessons_from_files.contains(title)) return {LinkedPage{title, run->page}};
        throw InputError(
            "A link cannot hold a lesson from a file. Put the file on the site, and add ?lesson=FILE to the "
            "site's address.");
    }
    const SharedRecorded& recorded = workspace.viewer.value().recorded;
    // The setup of a saved trace is only a guess at how it was made.
    if (recorded->summary) return {recorded->setup.value(), viewpoint_of(state)};
    return {recorded, viewpoint_of(state)};
}

std::string fragment_of(const Link& link) {
    try {
        return write_link(link);
    } catch (const TooLargeForLink& limit) {
        const bool is_program = std::holds_alternative<LinkedProgram>(link.what);
        throw InputError(fmt::format(
            "This {} is too large for a link, which holds {}. {}",
            is_program                                 ? "program"
            : std::holds_alternative<Setup>(link.what) ? "board"
                                                       : "trace",
            limit.what(),
            is_program ? "Send its file instead."
                       : "Export the trace, put it on the site, and add ?trace=FILE to the site's address."));
    }
}

/// What the reader will not get, each as a sentence after a space.
std::string left_out_of_link(const State& state) {
    const Workspace& workspace = state.workspace();
    std::string sentences;
    if (workspace.viewer && workspace.viewer->rival && workspace.rival == nullptr)
        sentences += " The file that it is compared with is not in it.";
    if (state.document() == nullptr) return sentences;
    const Program& program = *state.program();
    if (program.files.size() > 1 || !program.request.input_file.empty())
        sentences += " The other files that the program reads are not in it.";
    if (program.task && !is_built_in(*program.task))
        sentences += " Its task is not built in, and is not in it.";
    return sentences;
}

void open_linked_page(State& state, const LinkedPage& linked) {
    const auto lesson = std::ranges::find(state.lessons, linked.title, &Lesson::title);
    if (lesson == state.lessons.end() || linked.page >= lesson->pages.size()) {
        throw InputError(fmt::format("This link is to page {} of the lesson “{}”, which is not here.",
                                     linked.page + 1, shortened(linked.title, 60)));
    }
    const auto index = static_cast<std::size_t>(lesson - state.lessons.begin());
    Workspace& workspace = state.workspace(Tab::Lessons);
    // Answers so far are kept.
    if (!workspace.is<LessonRun>() || workspace.as<LessonRun>()->lesson != index)
        workspace.subject = LessonRun{index};
    handle(state, ShowTab{Tab::Lessons});
    handle(state, GoToPage{linked.page});
}

}  // namespace

Commands handle(State& state, const CopyLink& /*action*/) {
    // The limit of the strictest chat programs.
    constexpr std::size_t longest_message = 2000;
    if (!can_be_linked(state)) {
        notify(state, "There is nothing to link to yet. Open a program or a lesson first.");
        return {};
    }
    const std::string& site = state.surroundings.site;
    std::string text = site + fragment_of(link_to(state));
    std::string notice =
        site.empty()
            ? "The link is copied. It opens in fillscope, or after the address of any fillscope site."
            : "The link is copied.";
    if (text.size() > longest_message)
        notice += fmt::format(" It has {} characters, and some chat programs cut a link that long.",
                              with_commas(std::ssize(text)));
    notify(state, notice + left_out_of_link(state));
    return {command::Copy{std::move(text)}};
}

void handle(State& state, const OpenLink& action) {
    const std::string_view text = trimmed(action.text);
    // A page's own address, with nothing after it.
    if (text.find('#') >= text.size() - 1 && !find_link(text)) return;
    start(state, state.tab, work::ReadLink{{}, action.text});
}

void finish(State& state, Tab /*tab*/, const work::ReadLink& /*work*/, const FollowedLink& followed) {
    const auto& [what, view] = followed.link;
    if (const auto* page = std::get_if<LinkedPage>(&what)) return open_linked_page(state, *page);
    if (const auto* program = std::get_if<LinkedProgram>(&what)) {
        open_linked_program(state, *program);
        state.program()->first_step = view.step;
        return take_viewpoint(state, view, nullptr);
    }
    state.dialog.reset();
    offer(state, Incoming{.what = std::get<SharedRecorded>(what), .view = view, .rival = followed.rival});
}

void take_viewpoint(State& state, const Viewpoint& view, const SharedRecorded& rival) {
    Workspace& workspace = state.workspace();
    workspace.overlays = view.overlays;
    workspace.camera = view.camera;
    workspace.stage = view.stage;
    workspace.language = view.language;
    workspace.rival = view.rival;
    handle(state, ShowPanel{view.panel});
    if (rival) workspace.viewer.value().compare_with(rival);
    if (view.step) go_to(state, *view.step);
}

}  // namespace fillscope::app
