#include "fillscope/formats/read_board.hpp"

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {

BoardFile read_board(std::string_view bytes, const std::string& name, std::string_view /*format*/) {
    const auto rows = split_lines(bytes);
    if (rows.empty()) throw InputError(name, "the file is empty");
    const Size size =
        checked_size(static_cast<long long>(rows[0].size()), static_cast<long long>(rows.size()));
    const bool mines = bytes.find('*') != std::string_view::npos;
    Board board = mines ? blank_minefield(size) : Board{.cells = Grid<Block>(size)};
    for (const Point at : Points{size}) {
        const std::string& row = rows[static_cast<std::size_t>(at.y)];
        if (row.size() != rows[0].size())
            throw InputError(name, "line " + std::to_string(at.y + 1), "ragged row");
        board.cells[at] = add_type(board, block_type(row.substr(static_cast<std::size_t>(at.x), 1)));
    }
    return {board, "grid", ""};
}

BoardFile open_board(const std::filesystem::path& path, std::string_view format) {
    Source source(path);
    return read_board(source.read_all(std::size_t{1} << 28), source.name(), format);
}

}  // namespace fillscope
