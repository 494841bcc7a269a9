// The editor and its file: reading that, saving it, and never writing over what another program saved.
#include "app/update/handlers.hpp"
#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/record.hpp"

namespace fillscope::app {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Nothing unless saving it would keep all but any line ends that are unlike its first.
std::optional<std::string> code_in(std::string_view bytes) {
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    std::string code = editable_text(bytes);
    const bool is_kept = code == replaced(replaced(std::string(bytes), "\r\n", "\n"), "\r", "\n");
    return is_kept ? std::optional(std::move(code)) : std::nullopt;
}

std::string draft_key_of(const State& state, const std::filesystem::path& file) {
    return "file " + editable_text(absolute_path(state, file).string());
}

std::string arguments_text(const std::vector<std::string>& arguments) {
    std::string text;
    for (const std::string& each : arguments) {
        const bool is_plain = !each.empty() && each.find_first_of(" \t\n\"'") == std::string::npos;
        text += (text.empty() ? "" : " ") + (is_plain ? each : "'" + replaced(each, "'", "'\"'\"'") + "'");
    }
    return editable_text(text);
}

void open_document(State& state, const std::optional<std::string>& code, const std::string& bytes) {
    Program& program = *state.program();
    const std::string key = draft_key_of(state, program.request.program);
    const auto draft = state.drafts.find(key);
    if (code)
        program.document = {
            key, TextBuffer(*code), TextBuffer(), arguments_text(program.request.arguments), *code, bytes};
    if (code) program.task = task_for(state, draft != state.drafts.end() ? draft->second.task : "", *code);
    if (draft == state.drafts.end()) return;
    if (draft->second.origin == code || draft->second.code == code) {
        take_up(program, draft->second);
        if (program.document->is_edited())
            notify(
                state,
                state.surroundings.in_browser
                    ? "This has the edits that you made here. Start again, under the file's name, drops them."
                    : "This has the edits that you had not saved. Revert, under the file's name, drops "
                      "them.");
        return;
    }
    set_draft_aside(state, key);
    notify(state,
           program.name() + " is not as it was when you edited it here. Those edits are among your drafts.");
}

}  // namespace

std::filesystem::path absolute_path(const State& state, const std::filesystem::path& path) {
    const std::filesystem::path whole = seen_from(state.surroundings.folder, path);
    return is_on_share(whole) ? whole : whole.lexically_normal();
}

void finish(State& state, Tab /*tab*/, const work::ReadProgram& work,
            const std::optional<std::string>& bytes) {
    Program& program = *state.program();
    const std::optional<std::string> code = bytes ? code_in(*bytes) : std::nullopt;
    std::optional<Document>& document = program.document;
    // What is being painted may have moved in the text.
    if (Workspace& workspace = state.workspace(Tab::Code);
        workspace.is<Painting>() && (!document || code != document->code.text()))
        workspace.mode = {};
    if (!document) {
        open_document(state, code, bytes.value_or(""));
    } else if (code && (work.drops_edits || !document->is_edited() || code == document->code.text())) {
        if (work.drops_edits && code != document->code.text())
            notify(state, "Ctrl+Z brings your edits back.");
        document->code.replace_all(*code);
        document->code.indent_step.clear();
        std::tie(document->origin, document->file_bytes, document->file_has_changed) =
            std::tuple(*code, *bytes, false);
    } else if (!document->is_edited()) {
        document.reset();
        program.marking.reset();
        program.task.reset();
    } else {
        document->file_has_changed = bytes != document->file_bytes;
        if (document->file_has_changed) return;
    }
    if (work.then_runs) run_program(state);
}

void handle(State& state, const RevertCode& /*action*/) {
    Document* document = state.document();
    if (document == nullptr) return;
    state.dialog.reset();
    state.workspace().mode = {};
    if (state.program()->has_file() && !state.surroundings.in_browser)
        return start(state, Tab::Code, work::ReadProgram{{}, state.program()->request.program, true});
    if (document->origin.empty() || !document->is_edited()) return;
    notify(state, "Ctrl+Z brings your edits back.");
    document->code.replace_all(document->origin);
}

work::CodeFile code_to_save(const Program& program) {
    const Document& document = program.document.value();
    const std::string& old = document.file_bytes;
    const std::size_t first_end = old.find('\n');
    const bool has_crlf = first_end != std::string::npos && first_end > 0 && old[first_end - 1] == '\r';
    return {std::string(old.starts_with(byte_order_mark) ? byte_order_mark : "") +
                replaced(document.code.text(), "\n", has_crlf ? "\r\n" : "\n"),
            document.code.text(), document.draft_key, program.request.program.extension().string(),
            std::nullopt};
}

void name_code_file(const State& state, std::filesystem::path& path, work::CodeFile& file) {
    if (!path.has_extension()) path += file.extension;
    if (!looks_like_program(path) || lowercase(path.extension().string()) == ".ipynb")
        throw InputError(path.string(), "a program's name must end in .py, .js, .c, .cpp or .java");
    if (state.surroundings.in_browser) return;
    const Program* program = state.program();
    if (program != nullptr && program->document && draft_key_of(state, path) == program->document->draft_key)
        file.expected = program->document->file_bytes;
}

void handle(State& state, const Save& /*action*/) {
    const Program* program = state.workspace().as<Program>();
    if (program == nullptr || !program->document)
        return handle(state, AskForFile{FilePurpose::SaveBoard, "board.txt"});
    if (!program->has_file() || state.surroundings.in_browser)
        return handle(state, AskForFile{FilePurpose::SaveCode, program->name()});
    // Two at once could end in either order.
    if (std::ranges::any_of(state.jobs, [](const Job& job) {
            const auto* write = std::get_if<work::Write>(&job.work);
            return write != nullptr && std::holds_alternative<work::CodeFile>(write->what);
        }))
        return;
    work::CodeFile file = code_to_save(*program);
    file.expected = program->document->file_bytes;
    start(state, Tab::Code, work::Write{{}, program->request.program, std::move(file)});
}

void note_code_saved(State& state, const std::filesystem::path& path, const work::CodeFile& file) {
    // A download is out of our reach, so the draft is still all that outlives a reload.
    if (state.surroundings.in_browser) return;
    Program* program = state.program();
    if (program == nullptr || !program->document || program->document->draft_key != file.draft_key) return;
    Document& document = *program->document;
    std::tie(document.origin, document.file_bytes, document.file_has_changed) =
        std::tuple(file.code, file.bytes, false);
    const std::string key = draft_key_of(state, path);
    if (key == document.draft_key) return;
    set_draft_aside(state, key);
    state.drafts.erase(std::exchange(document.draft_key, key));
    // A run that is under way is of the old name.
    const Job* job = state.job(Purpose::Record, Tab::Code);
    if (job != nullptr && !std::holds_alternative<work::Judge>(job->work))
        cancel(state, Purpose::Record, Tab::Code);
    program->request.program = path;
    program->files = {path};
    program->seen.clear();
    program->failure.clear();
}

}  // namespace fillscope::app
