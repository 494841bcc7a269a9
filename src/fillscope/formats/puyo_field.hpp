// What the Puyo formats share: a field whose cells are given from some point on, to the bottom right.
#pragma once

#include "fillscope/formats/content.hpp"

namespace fillscope::formats {

struct FieldShape {
    int width = 6;
    int visible_rows = 12;
    int hidden_rows = 1;
};

/// `symbols` has one byte a cell: "." or a symbol that puyo_type() knows.
Board puyo_field(std::string_view symbols, FieldShape shape, const FileContent& content);

/// The first word of a short text that holds `part`, with its %-escapes decoded; or else empty.
std::string address_with(const FileContent& content, std::string_view part);

}  // namespace fillscope::formats
