// Reads a board. The content decides the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "fillscope/board/board.hpp"

namespace fillscope {

struct BoardFile {
    Board board;
    std::string format;  ///< As `--format` names it.
    std::string note;    ///< Something the user should be told about how it was read; usually empty.
};

/// `name` is for messages, and `format`, unless empty, overrides the guess. The format `favoured` wins only
/// where the content could be read two ways. `wanted_case` picks one of several boards, from 1. Throws
/// InputError.
BoardFile read_board(std::string_view bytes, const std::string& name, std::string_view format = {},
                     std::string_view favoured = {}, std::optional<std::size_t> wanted_case = {});
/// "-" is standard input.
BoardFile open_board(const std::filesystem::path& path, std::string_view format = {},
                     std::string_view favoured = {}, std::optional<std::size_t> wanted_case = {});

/// The names that `format` takes.
std::vector<std::string_view> board_format_names();

/// The plainest text that reads back as `board`: its kind, its symbols, an image's colours, a game's open
/// cells and flags, and the hidden row of a 6×13 Puyo field. A replay's moves are left out.
std::string board_file_text(const Board& board);

}  // namespace fillscope
