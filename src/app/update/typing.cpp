// Typing in the editor, and in the box for standard input.
#include "app/update/handlers.hpp"

namespace fillscope::app {
namespace {

/// Null unless something in this tab has the keyboard.
TextBuffer* typed_buffer(State& state) {
    Document* document = state.document();
    return document != nullptr && document->typing ? &document->buffer(*document->typing) : nullptr;
}

std::string_view typed_language(const State& state) {
    return state.document()->typing == Field::Code ? state.program()->language() : "";
}

}  // namespace

void handle(State& state, const PlaceCaret& action) {
    Document* document = state.document();
    if (document == nullptr || (action.field == Field::Input && !document->shows_input)) return;
    document->typing = action.field;
    document->buffer(action.field).place(action.at, action.selects);
    state.workspace().mode = {};
    if (Viewer* viewer = state.viewer()) viewer->playback = {};
}

void handle(State& state, const StopTyping& /*action*/) {
    if (Document* document = state.document()) document->typing.reset();
}

void handle(State& state, const TypeText& action) {
    if (TextBuffer* buffer = typed_buffer(state)) type_into(*buffer, action.text, typed_language(state));
}

Commands handle(State& state, const EditText& action) {
    TextBuffer* buffer = typed_buffer(state);
    if (buffer == nullptr) return {};
    const bool copies = action.command == TextCommand::Copy || action.command == TextCommand::Cut;
    const std::string copied = copies ? buffer->selected() : "";
    carry_out(action.command, *buffer, action.selects, typed_language(state));
    return copied.empty() ? Commands{} : Commands{command::Copy{copied}};
}

void handle(State& state, const ToggleInput& /*action*/) {
    Document* document = state.document();
    if (document == nullptr) return;
    document->shows_input = !document->shows_input;
    document->typing.reset();
    if (document->shows_input) handle(state, PlaceCaret{Field::Input, document->input.text().size()});
}

void handle(State& state, const SetArguments& action) {
    if (Document* document = state.document()) document->arguments = editable_text(action.text);
}

}  // namespace fillscope::app
