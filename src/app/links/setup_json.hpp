// A built-in fill, with its board and options, as a link has it.
#pragma once

#include "fillscope/algorithms/setup.hpp"
#include "fillscope/trace/json_fields.hpp"

namespace fillscope::app {

nlohmann::ordered_json json_of_setup(const Setup& setup);
/// Throws InputError. Recording it checks that its options suit its algorithm.
Setup setup_of_json(const json_fields::Json& object);

}  // namespace fillscope::app
