// The header as JSON, which both file forms share. docs/trace-format.md describes it.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "fillscope/trace/header.hpp"

namespace fillscope {

/// One number for both file forms.
constexpr int trace_version = 2;

/// One line each, without its end. The ending is apart because a recorder learns it last.
/// Version 1 unless the trace has frames, so that what read a built-in fill's trace still does.
int version_of(const Header& header);

std::string header_line(const Header& header);
std::string ending_line(const Header& header);

/// These throw InputError with a cause alone.
Header parse_header(std::string_view line);
void read_ending(const nlohmann::json& record, Header& header);

}  // namespace fillscope
