// Colours one line of Python, JavaScript or C++: enough to read by, with no parser.
#include <cctype>

#include "fillscope/base/text.hpp"
#include "ui/panels/panels.hpp"

namespace fillscope::ui {
namespace {

bool is_word_byte(char byte) {
    return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' ||
           static_cast<unsigned char>(byte) >= 0x80;
}

bool is_among(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

struct Token {
    std::size_t length;
    Colour colour;
};

Token first_token(std::string_view code, std::string_view language, const Palette& palette) {
    if (code.starts_with(language == "python" ? "#" : "//")) return {code.size(), palette.comment};
    if (code.front() == '"' || code.front() == '\'' || code.front() == '`') {
        std::size_t end = 1;
        while (end < code.size() && code[end] != code.front()) end += code[end] == '\\' ? 2 : 1;
        return {std::min(end + 1, code.size()), palette.literal};
    }
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(code, is_word_byte) - code.begin());
    if (length == 0) return {1, palette.text};
    const std::string_view word = code.substr(0, length);
    if (std::isdigit(static_cast<unsigned char>(word.front())) != 0 ||
        is_among(word, "True False None true false null"))
        return {length, palette.literal};
    constexpr std::string_view keywords =
        "and auto bool break class const continue def elif else for from function if import in int is let "
        "new not of or "
        "return var void while yield";
    return {length, is_among(word, keywords) ? palette.keyword : palette.text};
}

}  // namespace

void draw_code_line(Widgets& ui, Rect rect, std::string_view code, std::string_view language, float size,
                    bool dim) {
    while (!code.empty() && rect.width() > 0) {
        const Token token = first_token(code, language, ui.palette);
        const TextStyle style{dim ? ui.palette.faint_text : token.colour, size, Font::Mono};
        const std::string_view piece = code.substr(0, token.length);
        code.remove_prefix(token.length);
        const float width = ui.exact_width_of(piece, style);
        const float ellipsis = ui.exact_width_of("…", style);
        if (width + (code.empty() ? 0 : 2 * ellipsis) > rect.width() + 1) {
            ui.text(rect, std::string(piece) + std::string(code), style);
            return;
        }
        ui.text(rect, piece, style);
        rect.take_left(width);
    }
}

}  // namespace fillscope::ui
