#include "fillscope/formats/puyo_field.hpp"

#include <fmt/core.h>

#include <array>
#include <charconv>

#include "fillscope/base/text.hpp"

namespace fillscope::formats {

Board puyo_field(std::string_view symbols, FieldShape shape, const FileContent& content) {
    const Size size = content.checked(shape.width, shape.visible_rows + shape.hidden_rows);
    while (symbols.size() > size.area() && symbols.starts_with('.')) symbols.remove_prefix(1);
    if (symbols.size() > size.area()) {
        content.refuse(fmt::format("it has {}, and a {} Puyo field holds {}",
                                   counted(std::ssize(symbols), "cell"), to_text(size), size.area()));
    }
    Board board{.cells = Grid<Block>(size), .hidden_rows = shape.hidden_rows};
    std::array<Block, 256> blocks{};
    auto cell = board.cells.values().last(symbols.size()).begin();
    for (const char symbol : symbols) {
        Block& block = blocks[static_cast<unsigned char>(symbol)];
        if (block == empty_block && symbol != '.') block = add_type(board, puyo_type({&symbol, 1}));
        *cell++ = block;
    }
    return board;
}

std::string address_with(const FileContent& content, std::string_view part) {
    constexpr std::size_t longest_text = 1 << 16;
    constexpr std::string_view around = " \t\r\n\"'<>";
    const std::string_view text = content.text();
    const std::size_t found = text.size() > longest_text ? std::string_view::npos : text.find(part);
    if (found == std::string_view::npos) return {};
    std::string_view word = text.substr(0, text.find_first_of(around, found));
    word.remove_prefix(word.find_last_of(around) + 1);

    std::string address;
    for (std::size_t at = 0; at < word.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = word.data() + at + 1;
        const bool escaped = word[at] == '%' && at + 2 < word.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        address += escaped ? static_cast<char>(byte) : word[at];
        if (escaped) at += 2;
    }
    // A sentence or a Markdown link may close right after it.
    address.erase(address.find_last_not_of(".,)") + 1);
    return address;
}

}  // namespace fillscope::formats
