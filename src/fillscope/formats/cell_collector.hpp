// Makes a board of blocks from symbols, row by row, and holds it to the limits as it grows.
#pragma once

#include <array>
#include <unordered_map>

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

class CellCollector {
public:
    /// `ragged_hint` ends the message about a row of another length.
    explicit CellCollector(const FileContent& content, std::string ragged_hint = "");

    void begin_row(std::size_t line);
    /// "", " ", "." and "□" are empty.
    void add(std::string_view symbol) {
        const Block known =
            symbol.size() == 1 ? by_byte_[static_cast<unsigned char>(symbol[0])] : empty_block;
        cells_.push_back(known != empty_block || symbol == "." ? known : block_for(symbol));
        if (++rows_.back().width > max_side) refuse_wide_row();
    }

    /// Refuses a board without cells, or with rows of different lengths.
    Board finish() &&;

private:
    struct Row {
        std::size_t line = 0;
        int width = 0;
    };

    Block block_for(std::string_view symbol);
    Block add_symbol(std::string_view symbol);
    void check_symbol(std::string_view symbol) const;
    [[noreturn]] void refuse_wide_row() const;
    void refuse_ragged_rows() const;

    const FileContent& content_;
    std::string ragged_hint_;
    Board board_;
    std::vector<Block> cells_;
    std::vector<Row> rows_;
    std::array<Block, 256> by_byte_{};
    std::unordered_map<std::string, Block> by_symbol_;
};

}  // namespace fillscope::formats
