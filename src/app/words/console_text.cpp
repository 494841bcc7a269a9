#include "app/words/console_text.hpp"

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

std::string without_terminal_codes(std::string_view text) {
    constexpr std::string_view opening = "\x1b[";
    std::string kept;
    for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening)) {
        kept += text.substr(0, at);
        const std::size_t last = text.find_first_not_of("0123456789;?", at + opening.size());
        text.remove_prefix(last == std::string_view::npos ? text.size() : last + 1);
    }
    return kept.append(text);
}

}  // namespace

std::vector<std::string> console_lines(std::string_view printed, int columns) {
    std::vector<std::string> lines;
    for (const std::string& whole : split_lines(without_terminal_codes(printed))) {
        const std::string line = printable(replaced(whole, "\t", "    "));
        lines.emplace_back();
        int used = 0;
        for (std::string_view rest = line; !rest.empty();) {
            const std::string character = to_utf8(take_character(rest));
            const int width = display_width(character);
            if (used > 0 && used + width > columns) {
                lines.emplace_back();
                used = 0;
            }
            lines.back() += character;
            used += width;
        }
    }
    return lines;
}

}  // namespace fillscope::app
