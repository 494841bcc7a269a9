// Opening, saving and exporting files.
#include "fillscope/base/files.hpp"

#include "app/handlers.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/export/export.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/system/atomic_file.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope::app {
namespace {

namespace fs = std::filesystem;

Tab tab_for(BoardKind kind) {
    return kind == BoardKind::Mines ? Tab::Mines : Tab::Blocks;
}

Effect showing_board(BoardFile file) {
    return [setup = setup_for(std::move(file.board)), note = file.note](State& state) {
        const Tab tab = tab_for(setup.board->kind);
        remember_board(state.workspace(tab));
        if (!note.empty()) notify(state, note);
        start_fill(state, tab, setup, Arrive::AtStart);
    };
}

Effect showing_trace(const SharedRecorded& recorded, std::optional<Step> step) {
    return [=](State& state) {
        const Header& header = recorded->trace.header();
        const bool built_in = recorded->setup && recorded->setup->algorithm->name == header.algorithm;
        state.tab = built_in ? tab_for(recorded->setup->board->kind) : Tab::Code;
        if (state.tab == Tab::Code) state.program.reset();
        if (state.tab == Tab::Mines) state.game = {};
        remember_board(state.workspace());
        state.workspace().rival = nullptr;
        show_recorded(state, state.tab, recorded, Arrive::AtStart);
        if (step) go_to(state, *step);
        if (header.cut_short) notify(state, "This trace is cut short. It opens up to its last whole event.");
    };
}

Effect showing_lesson(const Lesson& lesson) {
    return [lesson](State& state) {
        const auto index = static_cast<std::size_t>(
            std::ranges::find(state.lessons, lesson.title, &Lesson::title) - state.lessons.begin());
        state.lessons.resize(std::max(state.lessons.size(), index + 1));
        state.lessons[index] = lesson;
        handle(state, StartLesson{index});
    };
}

Effect open_by_content(const OpenFile& action, Progress& progress) {
    Source source(action.path);
    if (looks_like_trace(source))
        return showing_trace(adopt_trace(open_trace(source, progress), progress), action.step);
    if (looks_like_lesson(source.peek(1 << 16)))
        return showing_lesson(read_lesson(source.read_all(1 << 20), source.name()));
    if (action.path == "-")
        return showing_board(read_board(source.read_all(std::size_t{1} << 28), source.name()));
    return showing_board(open_board(action.path));
}

void compare_with_file(State& state, const fs::path& path) {
    start_job(state, "Opening", [path, tab = state.tab](Progress& progress) -> Effect {
        Trace trace = looks_like_program(path) ? record_program({.program = path}, progress)
                                               : open_trace(path, progress);
        return [path, tab, other = adopt_trace(std::move(trace), progress)](State& later) {
            Workspace& workspace = later.workspace(tab);
            if (!workspace.viewer) return;
            const Size own = workspace.viewer->trace().largest_size();
            if (!other->trace.has_board()) throw InputError(path.string(), "it has no board to compare");
            if (other->trace.largest_size() != own) {
                throw InputError(path.string(), "its board is " + to_text(other->trace.largest_size()) +
                                                    ", and this one is " + to_text(own));
            }
            workspace.rival = nullptr;
            workspace.viewer->compare_with(other);
        };
    });
}

void export_view(State& state, const fs::path& path) {
    const Viewer& viewer = *state.viewer();
    ExportOptions options{.theme = state.settings.theme,
                          .colour_safe = state.settings.colour_safe,
                          .overlays = state.workspace().overlays,
                          .listing = listing_of(state)};
    options.step = viewer.replay.step();
    if (const std::optional<StepRange>& range = state.workspace().range) {
        options.from = static_cast<Step>(range->first);
        options.to = static_cast<Step>(range->last);
    }
    start_job(state, "Exporting", [path, options, recorded = viewer.recorded](Progress& progress) -> Effect {
        return [done = export_trace(recorded->trace, path, options, progress)](State& later) {
            notify(later, done);
        };
    });
}

}  // namespace

void handle(State& state, const AskForFile& action) {
    const Viewer* viewer = state.viewer();
    if (action.purpose != FilePurpose::Open && (viewer == nullptr || hides_future(state))) return;
    if (action.purpose == FilePurpose::SaveBoard && !viewer->recorded->setup) return;
    if (action.purpose == FilePurpose::Compare && !viewer->trace().has_board()) return;
    state.file_request = {action.purpose, action.suggested_name};
    state.dialog = Dialog::ChooseFile;
}

void handle(State& state, const ChooseFile& action) {
    if (state.dialog != Dialog::ChooseFile) return;
    state.dialog = Dialog::None;
    // "-" would be standard input, which a window must not wait for.
    const fs::path path = action.path == "-" ? "./-" : action.path;
    if (state.file_request.purpose == FilePurpose::Open) return handle(state, OpenFile{path});
    if (state.viewer() == nullptr) return;
    if (state.file_request.purpose == FilePurpose::Compare) return compare_with_file(state, path);
    if (state.file_request.purpose == FilePurpose::Export) return export_view(state, path);
    if (const std::optional<Setup>& setup = state.viewer()->recorded->setup) {
        write_file(path, board_file_text(*setup->board));
        notify(state, "Saved the board as " + path.string());
    }
}

void handle(State& state, const OpenFile& action) {
    state.dialog = Dialog::None;
    if (!looks_like_program(action.path)) {
        return start_job(state, "Opening",
                         [action](Progress& progress) { return open_by_content(action, progress); });
    }
    if (!action.picked) {
        state.file_request = {FilePurpose::Open, action.path};
        state.dialog = Dialog::ConfirmRun;
        return;
    }
    open_program(state, action);
}

void handle(State& state, const PasteBoard& action) {
    if (trimmed(action.text).empty()) return notify(state, "The clipboard has no text to paste.");
    start_job(state, "Reading",
              [action](Progress&) { return showing_board(read_board(action.text, "the pasted text")); });
}

void handle(State& state, const Report& action) {
    state.notice = Notice{printable(action.error), true};
}

}  // namespace fillscope::app
