// What each key does to text: moving, deleting and indenting.
#include "app/state/text_buffer.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

/// An accent goes with its letter.
std::size_t next_character(std::string_view text, std::size_t at, Way way) {
    const auto begins_one = [&] {
        std::string_view rest = text.substr(at);
        return !continues_character(text, at) && (static_cast<unsigned char>(rest.front()) < 0x80 ||
                                                  display_width(to_utf8(take_character(rest))) > 0);
    };
    if (at == (way == Way::Forward ? text.size() : 0)) return at;
    do {
        way == Way::Forward ? ++at : --at;
    } while (at > 0 && at < text.size() && !begins_one());
    return at;
}

std::size_t past_word(std::string_view text, std::size_t at, Way way) {
    while (way == Way::Forward ? at < text.size() && is_word_byte(text[at])
                               : at > 0 && is_word_byte(text[at - 1]))
        way == Way::Forward ? ++at : --at;
    return at;
}

std::size_t next_word(std::string_view text, std::size_t at, Way way) {
    while (way == Way::Forward ? at < text.size() && text[at] == ' ' : at > 0 && text[at - 1] == ' ')
        way == Way::Forward ? ++at : --at;
    const std::size_t past = past_word(text, at, way);
    return past != at ? past : next_character(text, at, way);
}

std::string_view margin_of(std::string_view line) {
    return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view line_at(const TextBuffer& buffer, std::size_t at) {
    return std::string_view(buffer.text())
        .substr(buffer.line_start(at), buffer.line_end(at) - buffer.line_start(at));
}

std::string_view before_selection(const TextBuffer& buffer) {
    return line_at(buffer, buffer.from()).substr(0, buffer.from() - buffer.line_start(buffer.from()));
}

bool opens_block(std::string_view line) {
    return trimmed(line).ends_with(':') || trimmed(line).ends_with('{');
}

/// As the text's first block has it.
std::string first_indent(const TextBuffer& buffer, std::string_view language) {
    std::string_view above;
    for (const std::string_view line : split(buffer.text(), '\n')) {
        if (opens_block(above) && margin_of(above).empty() && !margin_of(line).empty() &&
            !trimmed(line).empty())
            return std::string(margin_of(line));
        above = line;
    }
    return language == "javascript" ? "  " : "    ";
}

std::string indent_step(TextBuffer& buffer, std::string_view language) {
    if (buffer.indent_step.empty()) buffer.indent_step = first_indent(buffer, language);
    return buffer.indent_step;
}

std::size_t one_step_of(std::string_view margin, std::string_view step) {
    return margin.empty()          ? 0
           : margin.back() == '\t' ? 1
                                   : (margin.size() - 1) % (step == "\t" ? 4 : step.size()) + 1;
}

void start_new_line(TextBuffer& buffer, std::string_view language) {
    const std::string_view before = before_selection(buffer), code = trimmed(before);
    std::string margin(language.empty() ? "" : margin_of(before));
    const std::string step = indent_step(buffer, language);
    const std::string_view first_word = code.substr(0, past_word(code, 0, Way::Forward));
    const bool is_whole = std::ranges::count(code, '(') == std::ranges::count(code, ')');
    const bool ends_block =
        language == "python" && is_whole &&
        (first_word == "return" || first_word == "pass" || first_word == "break" || first_word == "continue");
    if (!language.empty() && opens_block(before)) {
        margin += step;
    } else if (ends_block) {
        margin.resize(margin.size() - one_step_of(margin, step));
    }
    buffer.replace(buffer.from(), buffer.to(), '\n' + margin);
}

void shift_lines(TextBuffer& buffer, Way way, std::string_view step) {
    const bool has_selection = buffer.to() > buffer.from();
    const std::size_t first = buffer.line_start(buffer.from());
    const std::size_t last = buffer.line_end(buffer.to() - (has_selection ? 1 : 0));
    const std::size_t after_caret = last - std::min(last, buffer.caret());
    std::string shifted;
    for (const std::string_view line :
         split(std::string_view(buffer.text()).substr(first, last - first), '\n')) {
        if (way == Way::Forward && !line.empty()) shifted += step;
        shifted.append(line.substr(way == Way::Forward ? 0 : one_step_of(margin_of(line), step))) += '\n';
    }
    shifted.pop_back();
    buffer.place(first);
    buffer.replace(first, last, shifted);
    buffer.place(has_selection ? first : first + shifted.size() - std::min(shifted.size(), after_caret));
    if (has_selection) buffer.place(first + shifted.size(), true);
}

void indent(TextBuffer& buffer, std::string_view step) {
    if (buffer.to() > buffer.from()) return shift_lines(buffer, Way::Forward, step);
    buffer.replace(buffer.from(), buffer.to(), step.substr(before_selection(buffer).size() % step.size()));
}

/// The selection, or else from the caret to there.
void delete_to(TextBuffer& buffer, std::size_t place) {
    if (buffer.to() > buffer.from()) return buffer.replace(buffer.from(), buffer.to(), "");
    buffer.replace(std::min(place, buffer.caret()), std::max(place, buffer.caret()), "");
}

}  // namespace

void carry_out(TextCommand command, TextBuffer& buffer, bool selects, std::string_view language) {
    using enum TextCommand;
    const std::string& text = buffer.text();
    const std::size_t caret = buffer.caret();
    const bool drops_selection = buffer.to() > buffer.from() && !selects;
    const std::size_t first_word = buffer.line_start(caret) + margin_of(line_at(buffer, caret)).size();
    switch (command) {
        case Left:
            return buffer.place(drops_selection ? buffer.from() : next_character(text, caret, Way::Backward),
                                selects);
        case Right:
            return buffer.place(drops_selection ? buffer.to() : next_character(text, caret, Way::Forward),
                                selects);
        case WordLeft: return buffer.place(next_word(text, caret, Way::Backward), selects);
        case WordRight: return buffer.place(next_word(text, caret, Way::Forward), selects);
        case LineStart:
            return buffer.place(caret == first_word ? buffer.line_start(caret) : first_word, selects);
        case LineEnd: return buffer.place(buffer.line_end(caret), selects);
        case Start: return buffer.place(0, selects);
        case End: return buffer.place(text.size(), selects);
        case SelectWord:
        case SelectAll:
            buffer.place(command == SelectAll ? 0 : past_word(text, caret, Way::Backward));
            return buffer.place(command == SelectAll ? text.size() : past_word(text, caret, Way::Forward),
                                true);
        case Backspace:
            if (!language.empty() && buffer.from() == buffer.to() && caret <= first_word &&
                caret > buffer.line_start(caret))
                return delete_to(
                    buffer, caret - one_step_of(before_selection(buffer), indent_step(buffer, language)));
            return delete_to(buffer, next_character(text, caret, Way::Backward));
        case Delete: return delete_to(buffer, next_character(text, caret, Way::Forward));
        case BackspaceWord: return delete_to(buffer, next_word(text, caret, Way::Backward));
        case DeleteWord: return delete_to(buffer, next_word(text, caret, Way::Forward));
        case NewLine: return start_new_line(buffer, language);
        case Indent: return indent(buffer, indent_step(buffer, language));
        case Outdent: return shift_lines(buffer, Way::Backward, indent_step(buffer, language));
        case Undo: return buffer.undo(Way::Backward);
        case Redo: return buffer.undo(Way::Forward);
        case Cut: return delete_to(buffer, caret);
        case Copy: break;
    }
}

void type_into(TextBuffer& buffer, std::string_view text, std::string_view language) {
    const std::string_view before = before_selection(buffer);
    const bool closes_block =
        !language.empty() && language != "python" && text == "}" && trimmed(before).empty();
    const std::size_t dropped = closes_block ? one_step_of(before, indent_step(buffer, language)) : 0;
    buffer.replace(buffer.from() - dropped, buffer.to(), editable_text(text));
    if (text.find('\n') != std::string_view::npos) buffer.indent_step.clear();
}

}  // namespace fillscope::app
