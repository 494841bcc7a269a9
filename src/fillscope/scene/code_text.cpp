#include "fillscope/scene/code_text.hpp"

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/fonts.hpp"

namespace fillscope {
namespace {

constexpr int tab_columns = 4;

bool is_listed(std::string_view word, std::string_view words) {
    for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
        if (at > 0 && words[at - 1] == ' ' && words[at + word.size()] == ' ') return true;
    }
    return false;
}

std::string_view keywords_of(std::string_view language) {
    if (language == "python")
        return " and as assert async await break class continue def del elif else except finally for from "
               "global if import in is lambda nonlocal not or pass raise return try while with yield ";
    if (language == "cpp" || language == "c")
        return " auto bool break case catch char class const continue default define delete do double else "
               "enum float for if include int long namespace new private public return short sizeof static "
               "struct switch template this throw try typedef typename unsigned using void while ";
    if (language == "java")
        return " boolean break byte case catch char class continue default do double else enum extends final "
               "finally float for if implements import instanceof int interface long new package private "
               "protected public record return short static switch this throw throws try var void while ";
    return " async await break case catch class const continue default do else export extends finally for "
           "from "
           "function if import in let new of return switch this throw try typeof var while yield ";
}

/// Takes one character off `rest`, and gives what is drawn for it.
std::string take_shown(std::string_view& rest) {
    const std::string_view from = rest;
    if (take_character(rest) == U'\t') return std::string(tab_columns, ' ');
    return printable(from.substr(0, from.size() - rest.size()));
}

int take_columns(std::string_view& rest) {
    if (rest.front() < ' ' || rest.front() > '~') return display_width(take_shown(rest));
    rest.remove_prefix(1);
    return 1;
}

int columns_in(std::string_view text) {
    int columns = 0;
    while (!text.empty()) columns += take_columns(text);
    return columns;
}

/// Just past `closer`, or nothing.
std::optional<std::size_t> past_closer(std::string_view line, std::size_t at, std::string_view closer) {
    for (; at < line.size(); at += line[at] == '\\' && closer != "*/" ? 2 : 1) {
        if (line.substr(at).starts_with(closer)) return at + closer.size();
    }
    return std::nullopt;
}

/// What would end the string or comment that `code` begins with, if it does.
std::string_view closer_for(std::string_view code, bool is_python) {
    if (is_python && (code.starts_with(R"(""")") || code.starts_with("'''"))) return code.substr(0, 3);
    if (!is_python && code.starts_with("/*")) return "*/";
    return code.substr(
        0, code.front() == '"' || code.front() == '\'' || (!is_python && code.front() == '`') ? 1 : 0);
}

}  // namespace

CodeText::CodeText(std::vector<std::string> lines, std::string_view language,
                   const std::function<int(int)>& columns)
    : lines_(std::move(lines)) {
    if (lines_.empty()) lines_.emplace_back();
    for (const std::string& text : lines_) syntax_.emplace_back(text.size());
    if (!language.empty() && is_listed(language, " python javascript cpp c java ")) colour(language);
    for (int number = 1; number <= std::ssize(lines_); ++number) wrap(number, std::max(12, columns(number)));
}

void CodeText::colour(std::string_view language) {
    const bool is_python = language == "python";
    std::string_view closer;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
        const std::string_view text = lines_[index];
        for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
            const std::string_view rest = text.substr(at);
            const bool was_open = !closer.empty();
            if (!was_open) closer = closer_for(rest, is_python);
            Syntax syntax = Syntax::Plain;
            if (!closer.empty()) {
                syntax = closer == "*/" ? Syntax::Comment : Syntax::Literal;
                const auto past = past_closer(text, at + (was_open ? 0 : closer.size()), closer);
                end = past.value_or(text.size());
                if (past || closer == "\"" || closer == "'") closer = {};
            } else if (rest.starts_with(is_python ? "#" : "//")) {
                std::tie(syntax, end) = std::pair(Syntax::Comment, text.size());
            } else {
                const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_word_byte));
                end = at + std::max<std::size_t>(1, word.size());
                if (word.empty()) continue;
                if (is_listed(word, keywords_of(language))) syntax = Syntax::Keyword;
                if ((word[0] >= '0' && word[0] <= '9') ||
                    is_listed(word, " True False None true false null "))
                    syntax = Syntax::Literal;
            }
            std::ranges::fill(std::span(syntax_[index]).subspan(at, end - at), syntax);
        }
    }
}

void CodeText::wrap(int number, int columns) {
    const std::string_view text = line(number);
    const std::size_t margin = std::min(text.size(), text.find_first_not_of(" \t"));
    Row row{number};
    int used = 0;
    std::size_t after_space = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        used += take_columns(rest);
        if (used > columns && text[at] != ' ') {
            row.to = after_space > std::max(row.from, margin) ? after_space : at;
            rows_.push_back(row);
            row = {number, row.to, 0,
                   std::min(columns_in(text.substr(0, margin)) + tab_columns, columns / 2)};
            used = row.indent + columns_in(text.substr(row.from, text.size() - rest.size() - row.from));
        }
        if (text[at] == ' ' || text[at] == ',') after_space = at + 1;
    }
    row.to = text.size();
    rows_.push_back(row);
}

std::size_t CodeText::row_of(int line, std::size_t byte) const {
    const auto after = std::ranges::upper_bound(rows_, std::pair(std::max(1, line), byte), {},
                                                [](const Row& row) { return std::pair(row.line, row.from); });
    return static_cast<std::size_t>(after - rows_.begin() - 1);
}

int CodeText::column_of(const Row& row, std::size_t byte) const {
    return row.indent + columns_in(std::string_view(line(row.line))
                                       .substr(row.from, std::clamp(byte, row.from, row.to) - row.from));
}

std::size_t CodeText::byte_at(const Row& row, float column) const {
    std::string_view rest = std::string_view(line(row.line)).substr(row.from, row.to - row.from);
    for (auto left = static_cast<float>(row.indent); !rest.empty();) {
        const std::size_t at = row.to - rest.size();
        const auto width = static_cast<float>(take_columns(rest));
        // The end of a row that carries on is the start of the next.
        if ((width > 0 && column < left + width / 2) || (rest.empty() && row.to < line(row.line).size()))
            return at;
        left += width;
    }
    return row.to;
}

std::string CodeText::name_at(const Row& row, float column) const {
    const std::string& text = line(row.line);
    std::size_t from = byte_at(row, column - 0.5F), to = from;
    if (column < static_cast<float>(row.indent) || column >= static_cast<float>(column_of(row, row.to)) ||
        from >= text.size() || !is_word_byte(text[from]))
        return "";
    const Syntax syntax = syntax_[static_cast<std::size_t>(row.line - 1)][from];
    while (to < text.size() && is_word_byte(text[to])) ++to;
    while (from > 0 && (is_word_byte(text[from - 1]) || text[from - 1] == '.')) --from;
    return syntax == Syntax::Literal || syntax == Syntax::Comment ? "" : text.substr(from, to - from);
}

void CodeText::add_row(Scene& scene, const Row& row, Vec2 at, float size, float advance,
                       const Palette& palette, std::optional<Colour> ink) const {
    const std::array colours{palette.text, palette.keyword, palette.literal, palette.comment};
    const std::vector<Syntax>& syntax = syntax_[static_cast<std::size_t>(row.line - 1)];
    std::string_view rest = std::string_view(line(row.line)).substr(row.from, row.to - row.from);
    const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~'; };
    // Word by word, and other scripts letter by letter, so that each stands in its column in any font.
    for (int column = row.indent; !rest.empty();) {
        const Syntax first = syntax[row.to - rest.size()];
        const bool is_word = is_plain(rest.front());
        std::string piece = take_shown(rest);
        for (; is_word && !rest.empty() && is_plain(rest.front()) && syntax[row.to - rest.size()] == first;
             rest.remove_prefix(1))
            piece += rest.front();
        const Vec2 place = at + Vec2{advance * static_cast<float>(column), 0};
        column += display_width(piece);
        if (!piece.starts_with(' '))
            scene.emplace_back(shape::Text{place, std::move(piece), size,
                                           ink.value_or(colours[static_cast<std::size_t>(first)]),
                                           Font::Mono});
    }
}

float code_size_for(const std::vector<std::string>& lines, float width, float smallest, float largest) {
    std::vector<int> lengths{1};
    for (const std::string& line : std::span(lines).first(std::min<std::size_t>(lines.size(), 500)))
        lengths.push_back(columns_in(std::string_view(line).substr(0, 400)));
    std::ranges::sort(lengths);
    const auto usual = static_cast<float>(lengths[(lengths.size() - 1) * 9 / 10]);
    return std::clamp(std::floor(width / (mono_advance * usual)), std::min(smallest, largest), largest);
}

float add_cut_text(Scene& scene, const Rect& row, std::string_view text, float size, Colour colour,
                   Align align) {
    size = std::round(size);
    const auto columns = static_cast<int>(row.width() / (mono_advance * size));
    if (columns < 2 || text.empty()) return 0;
    std::string shown = shortened(text, static_cast<std::size_t>(columns));
    for (int kept = columns - 1; kept > 1 && display_width(shown) > columns; --kept)
        shown = shortened(text, static_cast<std::size_t>(kept));
    const float width = mono_advance * size * static_cast<float>(display_width(shown));
    const float x = align == Align::Left ? row.left : align == Align::Right ? row.right : row.centre().x;
    scene.emplace_back(shape::Text{{x, row.centre().y}, std::move(shown), size, colour, Font::Mono, align});
    return width;
}

}  // namespace fillscope
