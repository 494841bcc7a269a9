// Opening, saving, exporting, copying and pasting.
#include "app/update/handlers.hpp"
#include "app/words/browser.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"
#include "fillscope/formats/read_board.hpp"

namespace fillscope::app {
namespace {

work::TraceFile view_to_export(const State& state, bool with_panes) {
    ExportOptions options{
        .step = state.viewer()->replay.step(),
        .theme = state.settings.theme,
        .colour_safe = state.settings.colour_safe,
        .overlays = state.workspace().overlays,
        .listing = listing_of(state),
        .panels = {stage_of(state) == Stage::Tree ? FigurePanel::Tree : FigurePanel::Board}};
    if (with_panes) {
        options.panels.insert({FigurePanel::Code, FigurePanel::Stack});
        if (state.viewer()->trace().header().has_frames) options.panels.insert(FigurePanel::Variables);
        options.size = {1920, 1080};
    }
    if (const std::optional<StepRange>& range = state.workspace().range) {
        options.from = static_cast<Step>(range->first);
        options.to = static_cast<Step>(range->last);
    }
    return {state.viewer()->recorded, options};
}

void choose(State& state, const std::filesystem::path& typed, bool may_replace) {
    if (state.dialog_as<dialog::File>() == nullptr) return;
    dialog::File asked = std::get<dialog::File>(*std::exchange(state.dialog, std::nullopt));
    // "-" would be a standard stream, which a window must not use.
    std::filesystem::path path = typed == "-" ? "./-" : typed;
    if (typed.string().starts_with("~/")) path = state.surroundings.home / typed.string().substr(2);
    if (asked.purpose == FilePurpose::Open) return handle(state, OpenFile{path});
    if (auto* code = asked.write ? std::get_if<work::CodeFile>(&asked.write->what) : nullptr) {
        const std::filesystem::path chosen = path;
        name_code_file(state, path, *code);
        may_replace = may_replace && path == chosen;
    }
    if (asked.write)
        return start(state, asked.tab, work::Write{{}, path, std::move(asked.write->what), may_replace});
    if (const auto reason = why_not_runnable(state, path)) throw InputError(*reason);
    if (state.workspace(asked.tab).viewer) start(state, asked.tab, work::OpenRival{{}, path});
}

}  // namespace

void handle(State& state, const AskForFile& action) {
    const Viewer* viewer = state.viewer();
    const auto* unsaved = state.dialog_as<dialog::Unsaved>();
    dialog::File file{action.purpose, unsaved != nullptr ? unsaved->tab : state.tab};
    const Workspace& workspace = state.workspace(file.tab);
    const bool needs_trace = action.purpose != FilePurpose::Open && action.purpose != FilePurpose::SaveCode;
    if (needs_trace && unsaved == nullptr && (viewer == nullptr || !visibility_of(state).future)) return;
    const auto then = unsaved != nullptr ? std::optional(unsaved->loss) : std::nullopt;
    if (action.purpose == FilePurpose::SaveCode) {
        if (!workspace.is<Program>() || !workspace.as<Program>()->document) return;
        work::CodeFile code = code_to_save(*workspace.as<Program>());
        code.then = then;
        file.write = {{}, action.suggested_name, std::move(code)};
    } else if (action.purpose == FilePurpose::SaveBoard) {
        if (!workspace.viewer || !workspace.viewer->recorded->setup) return;
        file.write = {{},
                      action.suggested_name,
                      work::BoardFile{board_to_save(workspace),
                                      workspace.setup ? workspace.setup->board : nullptr, then}};
    } else if (unsaved != nullptr ||
               (action.purpose == FilePurpose::Compare && !viewer->trace().has_board())) {
        return;
    }
    if (action.purpose == FilePurpose::Export)
        file.write = {{}, action.suggested_name, view_to_export(state, action.with_panes)};
    if (state.surroundings.has_file_dialog)
        start(state, file.tab, work::AskForPath{{}, action.suggested_name, file.write.has_value()});
    state.dialog = std::move(file);
}

void handle(State& state, const ChooseFile& action) {
    choose(state, action.path, false);
}

void finish(State& state, Tab /*tab*/, const work::AskForPath& /*work*/, const work::Chosen& chosen) {
    if (chosen.cancelled) state.dialog.reset();
    // The system's dialog has asked about replacing.
    if (!chosen.path.empty()) choose(state, chosen.path, true);
}

void finish(State& state, Tab tab, const work::Write& work, const work::Written& written) {
    const auto* board = std::get_if<work::BoardFile>(&work.what);
    const auto* code = std::get_if<work::CodeFile>(&work.what);
    if (!written) {
        const FilePurpose purpose = board != nullptr  ? FilePurpose::SaveBoard
                                    : code != nullptr ? FilePurpose::SaveCode
                                                      : FilePurpose::Export;
        state.closing = false;
        state.dialog = dialog::Replace{{purpose, tab, work}};
        if (code != nullptr && code->expected)
            std::tie(state.tab, state.dialog) = std::pair(tab, dialog::Changed{work.path});
        return;
    }
    notify(state, written_notice(state, work, *written));
    if (code != nullptr) {
        note_code_saved(state, work.path, *code);
        note_draft(state);
        if (code->then) offer(state, *code->then);
    }
    if (board == nullptr) return;
    Workspace& workspace = state.workspace(tab);
    if (History* history = workspace.history()) {
        // It may have been edited since.
        if (workspace.setup->board == board->edited) history->unsaved = false;
        // The file may have been the only one to hold an earlier board.
        for (auto* entries : {&history->undo, &history->redo}) {
            for (History::Entry& entry : *entries)
                entry.unsaved |= work.may_replace && entry.setup.board != board->edited;
        }
    }
    if (board->then) offer(state, *board->then);
}

void handle(State& state, const OpenFile& action) {
    state.dialog.reset();
    const Reach reach = state.surroundings.in_browser ? Reach::OwnFolder : Reach::Anywhere;
    if (!looks_like_program(action.path))
        return start(state, state.tab, work::Open{{}, action.path, action.step, reach});
    if (action.picked || why_not_runnable(state, action.path)) return open_program(state, action);
    state.dialog = dialog::Run{action.path};
}

void finish(State& state, Tab /*tab*/, const work::Open& /*work*/, const work::Opened& opened) {
    const auto* lesson = std::get_if<Lesson>(&opened);
    if (lesson == nullptr) return offer(state, std::get<Incoming>(opened));
    const auto index = static_cast<std::size_t>(
        std::ranges::find(state.lessons, lesson->title, &Lesson::title) - state.lessons.begin());
    state.lessons.resize(std::max(state.lessons.size(), index + 1));
    state.lessons[index] = *lesson;
    state.lessons_from_files.insert(lesson->title);
    handle(state, StartLesson{index});
}

void handle(State& state, const PasteBoard& action) {
    if (trimmed(action.text).empty()) return notify(state, "The clipboard has no text to paste.");
    const std::optional<std::string_view> language = language_of_pasted(action.text);
    // A program may have a link in a comment.
    if (!language && looks_like_link(action.text)) return handle(state, OpenLink{action.text});
    if (language && state.document() != nullptr && state.program()->task && !state.program()->has_file() &&
        language == state.program()->language()) {
        handle(state, PlaceCaret{Field::Code, 0});
        handle(state, PlaceCaret{Field::Code, longest_edited_text, true});
        return handle(state, TypeText{action.text});
    }
    if (language) return paste_program(state, action.text, *language);
    start(state, state.tab, work::ReadPasted{{}, action.text});
}

void finish(State& state, Tab /*tab*/, const work::ReadPasted& /*work*/, const Incoming& pasted) {
    offer(state, pasted);
}

Commands handle(State& state, const CopyBoard& /*action*/) {
    if (state.viewer() == nullptr || !state.viewer()->recorded->setup) return {};
    notify(state, "The board is copied as text.");
    return {command::Copy{board_file_text(*board_to_save(state.workspace()))}};
}

}  // namespace fillscope::app
