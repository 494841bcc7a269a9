// What a board format is. Each has a file of its own and a row in the table in read_board.cpp.
#pragma once

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

/// Whether some content is in a format. The user is told of a Possible that loses to a Yes.
enum class Claim { No, Possible, Yes };

struct Format {
    std::string_view name;
    std::string_view title;  ///< Completes "it could also be …".
    /// Null for a format that is used only when asked for. Damaged content is a Yes, so that `read` can say
    /// what is wrong with it.
    Claim (*claim)(FileContent&) = nullptr;
    Board (*read)(FileContent&) = nullptr;
};

}  // namespace fillscope::formats
