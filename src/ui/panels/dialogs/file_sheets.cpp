// Asking for a file, and asking before anything is run, replaced or dropped.
#include "fillscope/base/text.hpp"
#include "ui/panels/dialogs/sheet.hpp"

namespace fillscope::ui {
namespace {

void path_and_warning(const View& view, Sheet& sheet, const std::filesystem::path& path,
                      std::string_view warning) {
    const Rect line = sheet.line(theme::row_height);
    view.ui.text(line, printable(path.filename().string()),
                 {view.palette().text, theme::list_text, Font::Mono});
    if (!view.ui.in_browser) view.ui.tip(line, printable(path.string()));
    view.ui.paragraph(sheet.line(42), warning, {view.palette().soft_text});
}

}  // namespace

void sheet(const View& view, const app::dialog::File& file, Entries& entries) {
    const bool is_asking = view.state.job(app::Purpose::Ask) != nullptr;
    // A download needs no answer, and its sheet would only flash.
    if (is_asking && file.write && view.ui.in_browser) return;
    Sheet sheet(view,
                file.write                                  ? "Save as"
                : file.purpose == app::FilePurpose::Compare ? "Compare with a trace or a program"
                                                            : "Open a board, trace, lesson or program",
                620, 164);
    if (entries.just_opened && file.write) entries.first = file.write->path.string();
    if (is_asking) return empty_note(view, sheet.room, "Choose the file in the other window.");

    const bool entered =
        view.ui.text_field("path", sheet.line(), entries.first, "the file's path", entries.just_opened);
    if ((sheet.button("go", file.write ? "Save" : "Open") || entered) && !entries.first.empty())
        view.ui.emit(app::ChooseFile{entries.first});
    if (view.ui.in_browser) return;
    view.ui.text(sheet.foot, "You are in " + printable(view.state.surroundings.folder.string()),
                 {view.palette().soft_text, theme::small_text});
}

void sheet(const View& view, const app::dialog::Replace& replace, Entries& /*entries*/) {
    Sheet sheet(view, "Replace this file?", 540, 190);
    path_and_warning(view, sheet, replace.file.write.value().path,
                     "It exists already, and what is in it now would be lost.");
    if (sheet.button("keep", "Choose another name")) view.ui.emit(app::CloseDialog{});
    if (sheet.button("confirm", "Replace it", Emphasis::Plain)) view.ui.emit(app::Confirm{});
}

void sheet(const View& view, const app::dialog::Run& run, Entries& /*entries*/) {
    Sheet sheet(view, "Run this program?", 540, 190);
    path_and_warning(
        view, sheet, run.program,
        view.ui.in_browser
            ? "To record it, fillscope runs it in this browser."
            : "To record it, fillscope runs it with your rights, now and whenever it is saved. It "
              "can do all that you can.");
    if (sheet.button("confirm", "Run it")) view.ui.emit(app::Confirm{});
}

void sheet(const View& view, const app::dialog::Unsaved& unsaved, Entries& /*entries*/) {
    const bool is_code = unsaved.tab == app::Tab::Code;
    const app::Program* program = view.state.program();
    if (is_code && (program == nullptr || !program->document || !program->document->is_edited())) {
        Sheet sheet(view, "Your drafts could not be kept", 540, 160);
        view.ui.paragraph(sheet.line(42),
                          "Open each from the Your code tab and save it as a file, or it will be lost.",
                          {view.palette().soft_text});
        if (sheet.button("cancel", "Cancel")) view.ui.emit(app::CloseDialog{});
        if (sheet.button("confirm", "Close anyway", Emphasis::Plain)) view.ui.emit(app::Confirm{});
        return;
    }
    Sheet sheet(view,
                is_code                          ? "Save the program?"
                : unsaved.tab == app::Tab::Mines ? "Save the minefield?"
                                                 : "Save the board?",
                540, 160);
    view.ui.paragraph(sheet.line(42),
                      std::holds_alternative<app::Closing>(unsaved.loss)
                          ? "It has edits that are in no file, and the window is closing."
                          : "It has edits that are in no file, and another is about to take its place.",
                      {view.palette().soft_text});
    const bool saves = sheet.button("save", view.ui.in_browser ? "Download" : "Save…");
    if (sheet.button("cancel", "Cancel", Emphasis::Plain)) view.ui.emit(app::CloseDialog{});
    if (sheet.button("confirm", "Don't save", Emphasis::Plain)) view.ui.emit(app::Confirm{});
    if (saves || view.ui.take_key("Enter"))
        view.ui.emit(is_code ? app::AskForFile{app::FilePurpose::SaveCode, program->name()}
                             : app::AskForFile{app::FilePurpose::SaveBoard, "board.txt"});
}

void sheet(const View& view, const app::dialog::Changed& changed, Entries& /*entries*/) {
    Sheet sheet(view, "Another program has saved this file", 580, 190);
    path_and_warning(
        view, sheet, changed.program,
        "Nothing was written. Keep both by saving yours under another name, or load that version; "
        "Ctrl+Z then brings yours back.");
    const std::filesystem::path other =
        changed.program.stem().string() + "-mine" + changed.program.extension().string();
    if (sheet.button("other", "Save under another name…"))
        view.ui.emit(
            app::AskForFile{app::FilePurpose::SaveCode, (changed.program.parent_path() / other).string()});
    if (sheet.button("load", "Load its version", Emphasis::Plain)) view.ui.emit(app::RevertCode{});
}

void sheet(const View& view, const app::dialog::Delete& deleted, Entries& /*entries*/) {
    Sheet sheet(view, "Delete this draft?", 540, 190);
    const auto draft = view.state.drafts.find(deleted.draft_key);
    path_and_warning(view, sheet, draft != view.state.drafts.end() ? draft->second.name : "",
                     "What you typed is in no file, and would be lost.");
    if (sheet.button("keep", "Keep it")) view.ui.emit(app::CloseDialog{});
    if (sheet.button("confirm", "Delete it", Emphasis::Plain)) view.ui.emit(app::Confirm{});
}

}  // namespace fillscope::ui
