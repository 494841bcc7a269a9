// Programs that begin here, and the drafts that keep whatever is typed.
#include <fmt/core.h>

#include "app/state/examples.hpp"
#include "app/update/handlers.hpp"
#include "app/words/browser.hpp"
#include "fillscope/base/hash.hpp"
#include "fillscope/base/resources.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/judging/starter.hpp"
#include "fillscope/judging/task_file.hpp"

namespace fillscope {

Resources embedded_gallery();

namespace app {
namespace {

std::string extension_for(std::string_view language) {
    return language == "javascript" ? ".js" : ".py";
}

/// A declaration of a grid is a board, so there must be a statement too.
std::optional<std::string_view> compiled_language_of(const std::vector<std::string_view>& lines) {
    const auto has_line = [&](std::initializer_list<std::string_view> beginnings,
                              std::string_view part = "") {
        return std::ranges::any_of(lines, [&](std::string_view line) {
            return line.find(part) != std::string_view::npos &&
                   std::ranges::any_of(
                       beginnings, [&](std::string_view each) { return trimmed(line).starts_with(each); });
        });
    };
    if (has_line({"import java", "public class ", "public static ", "public int ", "public void "}) ||
        has_line({"public ", "private ", "static void main"}, ") {"))
        return "java";
    if (!has_line({"#include", "public:"}) && !has_line({"int ", "void ", "bool ", "int** "}, ") {"))
        return std::nullopt;
    const bool is_cpp = has_line({"public:", "using ", "class "}) || has_line({""}, "std::") ||
                        has_line({""}, "vector<") || has_line({"#include <c"}, "cstd");
    return is_cpp ? "cpp" : "c";
}

/// Opens `fresh`, or the draft that was made of it. Nothing is run.
Document& open_without_file(State& state, const std::string& key, const Draft& fresh) {
    const Draft draft = state.drafts.contains(key) ? state.drafts.at(key) : fresh;
    Program& program = begin_program(state, {.program = draft.name});
    program.task = task_for(state, draft.task);
    program.document = {.draft_key = key,
                        .origin = draft.origin,
                        .own_call = fresh.call,
                        .own_input = fresh.input,
                        .own_arguments = fresh.arguments};
    take_up(program, draft);
    find_given_board(state.workspace());
    return *program.document;
}

std::string new_key(State& state) {
    return spare_key(state.drafts, state.seeds.next());
}

}  // namespace

SharedTask task_for(const State& state, const std::string& key, std::string_view code) {
    for (const Lesson& lesson : state.lessons) {
        for (const Page& page : lesson.pages) {
            if (page.task && key_of(*page.task) == key) return page.task;
        }
    }
    const auto plain = [](std::string_view text) { return replaced(lowercase(text), "_", ""); };
    for (const tasks::Task& task : judging::built_in_tasks()) {
        const std::string heading = plain(task.functions.front()) + "(grid";
        if (task.name == key || plain(code).find("def " + heading) != std::string::npos ||
            plain(code).find("function " + heading) != std::string::npos)
            return std::make_shared<const tasks::Task>(task);
    }
    return nullptr;
}

void take_up(Program& program, const Draft& draft) {
    Document& document = program.document.value();
    document.code = TextBuffer(draft.code);
    program.is_held = draft.is_held;
    if (program.request.call.empty()) program.request.call = draft.call;
    if (program.request.input_file.empty()) document.input = TextBuffer(draft.input);
    if (program.request.arguments.empty()) document.arguments = draft.arguments;
    document.shows_input = !document.input.text().empty();
}

bool has_unkept_drafts(const State& state) {
    const Drafts& kept = state.surroundings.drafts;
    return state.job(Purpose::Remember) == nullptr &&
           std::ranges::any_of(state.drafts, [&](const auto& draft) {
               return !kept.contains(draft.first) || kept.at(draft.first) != draft.second;
           });
}

void set_draft_aside(State& state, const std::string& key) {
    auto node = state.drafts.extract(key);
    if (!node) return;
    node.key() = new_key(state);
    node.mapped().file.clear();
    node.mapped().origin.clear();
    state.drafts.insert(std::move(node));
}

void note_draft(State& state) {
    const Program* program = state.program();
    if (program == nullptr || !program->document) return;
    const Document& document = *program->document;
    // A file's call and arguments may be the command line's.
    const bool is_set_up = !program->has_file() && (program->request.call != document.own_call ||
                                                    document.arguments != document.own_arguments);
    if (!document.is_edited() && !is_set_up && document.input.text() == document.own_input) {
        state.drafts.erase(document.draft_key);
        return;
    }
    // A browser's copy of a file is gone after a reload, so there the draft stands alone.
    const bool keeps_file = program->has_file() && !state.surroundings.in_browser;
    Draft& draft = state.drafts[document.draft_key];
    draft = {editable_text(program->name()),
             document.code.text(),
             document.origin,
             keeps_file ? editable_text(absolute_path(state, program->request.program).string()) : "",
             program->task ? key_of(*program->task) : draft.task,
             editable_text(program->request.call),
             document.input.text(),
             document.arguments,
             program->is_held};
}

void handle(State& state, const NewProgram& /*action*/) {
    open_without_file(state, new_key(state), {.name = "untitled" + extension_for(state.settings.language)})
        .typing = Field::Code;
}

void paste_program(State& state, const std::string& text, std::string_view language) {
    TextBuffer pasted;
    pasted.replace_all(editable_text(text));
    open_without_file(
        state, new_key(state),
        {.name = (language != "python" && language != "javascript" ? "pasted." + std::string(language)
                                                                   : "pasted" + extension_for(language)),
         .code = pasted.text()});
    if (why_not_runnable(state, state.program()->request.program)) return;
    notify(state, state.surroundings.in_browser
                      ? "Ctrl+Enter runs it. Read it first if it is not yours."
                      : "Ctrl+Enter runs it, with your rights. Read it first if it is not yours.");
}

void open_linked_program(State& state, const LinkedProgram& linked) {
    Draft fresh = linked.draft;
    // So a link that is only looked at leaves no draft, however often it is opened.
    fresh.origin = fresh.code;
    fresh.is_held = true;
    // The same link finds the reader's edits again, as it must when its page is reloaded.
    const std::string content = fmt::format("{}\n{}\n{}\n{}\n{}\n{}", fresh.name, fresh.task, fresh.call,
                                            fresh.arguments, fresh.input, fresh.code);
    Document& document = open_without_file(state, fmt::format("link {:016x}", hash_of(content)), fresh);
    if (document.is_edited())
        notify(state, "This has your edits to the link's code. Start again, under its name, drops them.");
    // All that the run will be given is in sight.
    document.shows_input |= !fresh.arguments.empty();
    state.program()->request.corrections = linked.corrections;
    state.presenting = false;
}

void handle(State& state, const OpenExample& action) {
    if (action.index >= examples.size()) return;
    const std::string name =
        std::string(examples[action.index].stem) + extension_for(state.settings.language);
    const std::string code(resource(embedded_gallery(), name));
    // The gallery always has the example itself.
    set_draft_aside(state, "example " + name);
    open_without_file(state, "example " + name, {name, code, code});
    run_program(state);
}

void handle(State& state, const StartExercise& action) {
    const std::string extension = extension_for(state.settings.language), key = key_of(*action.task);
    const judging::Starter starter = judging::starter_of(*action.task, extension.substr(1));
    // A task's name is any text, and this becomes a file's.
    std::string stem = shortened(editable_text(action.task->name), 40);
    std::ranges::replace_if(stem, std::not_fn(is_word_byte), '_');
    const std::string code = editable_text(starter.code);
    Document& document = open_without_file(state, "task " + key + extension,
                                           {(stem.empty() ? "task" : stem) + extension, code, code, "", key,
                                            starter.call, editable_text(starter.input)});
    state.program()->task = action.task;
    document.typing = Field::Code;
    if (document.is_edited()) return;
    // What is typed takes the place of the line that stands in for it.
    const std::size_t last_line = document.code.line_start(code.size() - (code.ends_with("}\n") ? 3 : 1));
    document.code.place(code.find_first_not_of(' ', last_line));
    document.code.place(document.code.line_end(last_line), true);
}

void handle(State& state, const OpenDraft& action) {
    const auto found = state.drafts.find(action.key);
    if (found == state.drafts.end()) return;
    if (!found->second.file.empty() && !state.surroundings.in_browser)
        return open_program(state, OpenFile{found->second.file}, false);
    const bool had_task = !found->second.task.empty();
    open_without_file(state, action.key, {}).typing = Field::Code;
    if (had_task && !state.program()->task)
        notify(state, "This is a lesson's exercise. Open it from that lesson to have it judged.");
}

void handle(State& state, const DeleteDraft& action) {
    if (state.drafts.contains(action.key) && state.program() == nullptr)
        state.dialog = dialog::Delete{action.key};
}

void handle(State& state, const CloseProgram& /*action*/) {
    if (state.tab != Tab::Code) return;
    empty_tab(state, Tab::Code);
    state.presenting = false;
}

std::optional<std::string_view> language_of_pasted(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 16> beginnings{
        {{"def ", "python"},
         {"from ", "python"},
         {"function ", "javascript"},
         {"async function", "javascript"},
         {"export ", "javascript"},
         {"console.log(", "javascript"},
         {"for (", "javascript"},
         {"while (", "javascript"},
         {"if (", "javascript"},
         {"import {", "javascript"},
         {"print(", "python"},
         {"import ", "python"},
         {"for ", "python"},
         {"while ", "python"},
         {"class ", "python"},
         {"if ", "python"}}};
    const auto is_sign_of_code = [](std::string_view line, std::string_view beginning) {
        // A board may have a title such as "from the second round".
        return line.starts_with(beginning) && (line.find_first_of("(:<{") != std::string_view::npos ||
                                               line.find("import ") != std::string_view::npos);
    };
    const std::vector<std::string_view> lines = split(text.substr(0, longest_edited_text), '\n');
    if (const auto compiled = compiled_language_of(lines)) return compiled;
    const bool has_function_value =
        text.find("=>") != std::string_view::npos || text.find("= function") != std::string_view::npos;
    if (std::ranges::any_of(lines, [](std::string_view line) {
            const std::string_view code = trimmed(line);
            return code.ends_with(':') &&
                   (code.starts_with("for ") || code.starts_with("while ") || code.starts_with("if "));
        }))
        return "python";
    for (const auto& [beginning, language] : beginnings) {
        if (beginning == "from " && has_function_value && text.find('(') != std::string_view::npos)
            return "javascript";
        if (std::ranges::any_of(lines, [&, start = beginning](std::string_view line) {
                return is_sign_of_code(trimmed(line), start);
            }))
            return language;
    }
    return std::nullopt;
}

}  // namespace app
}  // namespace fillscope
