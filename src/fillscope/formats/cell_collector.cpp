#include "fillscope/formats/cell_collector.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "fillscope/base/text.hpp"

namespace fillscope::formats {
namespace {

constexpr std::size_t longest_symbol = 48;

bool is_hex_colour(std::string_view text) {
    return text.size() == 7 && text[0] == '#' && has_only(text.substr(1), "0123456789abcdefABCDEF");
}

/// "1" for 1.0 or 1.000e+00, which is how NumPy and spreadsheets save it.
std::optional<std::string> whole_number_in(std::string_view symbol) {
    if (symbol.find_first_of(".+") == std::string_view::npos || symbol.starts_with('.')) return std::nullopt;
    // Not from_chars, which libc++ lacks for double.
    std::istringstream text{std::string(symbol)};
    text.imbue(std::locale::classic());
    double number = 0;
    if (symbol.starts_with('+') || !(text >> number) || !text.eof() || std::abs(number) >= 1e15 ||
        number != std::trunc(number))
        return std::nullopt;
    return std::to_string(static_cast<long long>(number));
}

/// One form for symbols that look the same: full-width ASCII, or an emoji with its variation selector.
std::string usual_form(std::string_view symbol) {
    std::string usual;
    for (std::string_view rest = symbol; !rest.empty();) {
        const char32_t c = take_character(rest);
        if (c != 0xFE0F) usual += to_utf8(c >= 0xFF01 && c <= 0xFF5E ? c - 0xFF01 + '!' : c);
    }
    return usual;
}

/// The types of a line "# colours: a=#ff0000 b=#0000ff", in its order.
std::vector<BlockType> listed_colours(const FileContent& content) {
    std::vector<BlockType> types;
    for (const std::string_view entry : split(content.setting("colours").substr(0, 1 << 14), ' ')) {
        if (entry.empty()) continue;
        const std::size_t equals = entry.rfind('=');
        const std::string colour = lowercase(entry.substr(equals + 1));
        if (equals == std::string_view::npos || equals == 0 || !is_hex_colour(colour)) return {};
        types.push_back({std::string(entry.substr(0, equals)), colour, colour});
    }
    return types.size() <= max_block_types ? types : std::vector<BlockType>{};
}

/// A board of standard types numbers them as a new board does, so that it reads back equal.
void number_standard_types(Board& board) {
    const std::vector<BlockType> standard = blank_blocks({1, 1}).types;
    std::vector<Block> numbers;
    for (const BlockType& type : board.types) {
        const auto found = std::ranges::find(standard, type);
        if (found == standard.end()) return;
        numbers.push_back(static_cast<Block>(found - standard.begin()));
    }
    for (Block& block : board.cells.values()) block = numbers[block];
    board.types = standard;
}

}  // namespace

CellCollector::CellCollector(const FileContent& content, std::string ragged_hint)
    : content_(content),
      ragged_hint_(std::move(ragged_hint)),
      by_symbol_{{"", empty_block}, {".", empty_block}, {" ", empty_block}, {"□", empty_block}} {
    for (const BlockType& type : listed_colours(content)) add_type(board_, type);
}

void CellCollector::begin_row(std::size_t line) {
    if (rows_.size() == max_side) content_.refuse(line, fmt::format("a board has at most {} rows", max_side));
    rows_.push_back({line});
}

Block CellCollector::block_for(std::string_view symbol) {
    if (symbol.size() > longest_symbol) check_symbol(symbol);
    if (const auto known = by_symbol_.find(std::string(symbol)); known != by_symbol_.end())
        return known->second;

    const std::string spelling = whole_number_in(symbol).value_or(std::string(symbol));
    const auto [usual, is_new] = by_symbol_.try_emplace(usual_form(spelling));
    if (is_new) usual->second = add_symbol(spelling);
    const Block block = usual->second;
    // Endless spellings of one number must not fill the memory.
    if (by_symbol_.size() < 4 * max_block_types) by_symbol_.emplace(symbol, block);
    return block;
}

Block CellCollector::add_symbol(std::string_view symbol) {
    check_symbol(symbol);
    BlockType type = block_type(symbol);
    if (is_hex_colour(symbol)) type.name = type.style = lowercase(symbol);
    if (board_.types.size() > max_block_types &&
        std::ranges::count(board_.types, symbol, &BlockType::symbol) == 0) {
        content_.refuse(rows_.back().line,
                        fmt::format("a board has at most {} types of block, and {} is one more",
                                    max_block_types, excerpt(symbol)));
    }
    const Block block = add_type(board_, type);
    if (symbol.size() == 1) by_byte_[static_cast<unsigned char>(symbol[0])] = block;
    return block;
}

void CellCollector::check_symbol(std::string_view symbol) const {
    const auto refuse_cell = [&](const std::string& fault) {
        content_.refuse(rows_.back().line, fmt::format("cell {} {}", rows_.back().width + 1, fault));
    };
    if (symbol.size() > longest_symbol) refuse_cell("is too long for a symbol: " + excerpt(symbol));
    for (std::string_view rest = symbol; !rest.empty();) {
        if (take_character(rest) == replacement_character)
            refuse_cell("is not UTF-8 text; save the file as UTF-8");
    }
    if (printable(symbol) != symbol) refuse_cell("holds a control character: " + excerpt(symbol));
}

void CellCollector::refuse_wide_row() const {
    content_.refuse(rows_.back().line, fmt::format("a row has at most {} cells", max_side));
}

void CellCollector::refuse_ragged_rows() const {
    std::map<int, int> rows_of_width;
    for (const Row& row : rows_) ++rows_of_width[row.width];
    const Row& usual =
        *std::ranges::max_element(rows_, {}, [&](Row row) { return rows_of_width[row.width]; });
    for (const Row& row : rows_) {
        if (row.width == usual.width) continue;
        const bool shares_line = row.line == usual.line;
        const auto name = [&](const Row& named) {
            return shares_line ? fmt::format("row {}", &named - rows_.data() + 1) : std::string("this row");
        };
        content_.refuse(row.line,
                        fmt::format("{} has {}, but {} has {}{}", name(row), counted(row.width, "cell"),
                                    shares_line ? name(usual) : "the usual row", usual.width,
                                    &row == rows_.data() ? ragged_hint_ : ""));
    }
}

Board CellCollector::finish() && {
    if (cells_.empty()) content_.refuse("there is no board in it: it has no cells");
    refuse_ragged_rows();
    board_.cells = Grid<Block>({rows_.front().width, static_cast<int>(rows_.size())});
    std::ranges::copy(cells_, board_.cells.values().begin());
    number_standard_types(board_);
    return std::move(board_);
}

}  // namespace fillscope::formats
