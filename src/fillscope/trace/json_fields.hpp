// Reading and writing the JSON in trace files. A field of the wrong type is an InputError that names it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::json_fields {

using Json = nlohmann::json;

/// Refuses anything but one object of modest depth.
Json parse_object(std::string_view line);
/// Bad UTF-8 becomes the replacement character.
std::string dump(const nlohmann::ordered_json& value);

/// Null if the field is missing or null.
const Json* find(const Json& object, const char* key);
int as_integer(const Json& value, const char* key, int low, int high);

int integer(const Json& object, const char* key, int low, int high);
int integer_or(const Json& object, const char* key, int low, int high, int fallback);
std::string as_text(const Json& value, const char* key);
/// A missing text is empty, and so is a missing list.
std::string text(const Json& object, const char* key);
const Json::array_t& list(const Json& object, const char* key);

template <class Table, class Enum>
Enum word_or(const Json& object, const char* key, const Table& names, Enum fallback) {
    if (find(object, key) == nullptr) return fallback;
    const std::string word = text(object, key);
    if (const auto value = names.find(word)) return *value;
    throw InputError(std::string("\"") + key + "\" is \"" + shortened(word, 40) + "\", not one of " +
                     names.listed());
}

}  // namespace fillscope::json_fields
