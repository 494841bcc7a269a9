// Reads a board. The content decides the format.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "fillscope/board/board.hpp"

namespace fillscope {

struct BoardFile {
    Board board;
    std::string format;  ///< As `--format` names it.
    std::string note;    ///< Something the user should be told about how it was read; usually empty.
};

/// `name` is for messages, and `format`, unless empty, overrides the guess. Throws InputError.
BoardFile read_board(std::string_view bytes, const std::string& name, std::string_view format = {});
/// "-" is standard input.
BoardFile open_board(const std::filesystem::path& path, std::string_view format = {});

}  // namespace fillscope
