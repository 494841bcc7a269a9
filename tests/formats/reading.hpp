// Short ways to read a board in a test.
#pragma once

#include "fillscope/base/files.hpp"
#include "fillscope/formats/read_board.hpp"
#include "support/support.hpp"

namespace fillscope::test {

using Rows = std::vector<std::string>;

inline BoardFile reading(std::string_view bytes, std::string_view format = {}) {
    return read_board(bytes, "b.txt", format);
}

inline Rows rows_read(std::string_view bytes, std::string_view format = {}) {
    return board_rows(reading(bytes, format).board);
}

inline std::string refusal(std::string_view bytes, std::string_view format = {}) {
    return error_of([&] { reading(bytes, format); });
}

inline std::string board_fixture(const std::string& name) {
    return read_file(test_file("data/boards/" + name), std::size_t{1} << 20);
}

}  // namespace fillscope::test
