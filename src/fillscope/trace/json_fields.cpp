#include "fillscope/trace/json_fields.hpp"

#include <fmt/core.h>

namespace fillscope::json_fields {
namespace {

/// A tree of values takes many times the room of its text, so a line is measured before it is parsed.
void refuse_excess(std::string_view line) {
    constexpr int max_nesting = 8;
    constexpr std::size_t max_containers = 500'000;
    constexpr std::size_t max_values = 17'000'000;
    int nesting = 0;
    std::size_t containers = 0;
    std::size_t values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char c = line[at];
        if (c == '"') in_string = !in_string;
        if (in_string) {
            if (c == '\\') ++at;
        } else if (c == '[' || c == '{') {
            if (++nesting > max_nesting) throw InputError("the JSON is nested too deeply");
            ++containers;
        } else if (c == ']' || c == '}') {
            --nesting;
        } else if (c == ',') {
            ++values;
        }
    }
    if (containers > max_containers || values > max_values) {
        throw InputError("the line holds more values than the largest board");
    }
}

}  // namespace

Json parse_object(std::string_view line) {
    refuse_excess(line);
    Json object = Json::parse(line, nullptr, false);
    if (object.is_discarded()) throw InputError("this is not valid JSON: " + shortened(line, 40));
    if (!object.is_object()) throw InputError("expected a JSON object, not " + shortened(line, 40));
    return object;
}

std::string dump(const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json* find(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

int as_integer(const Json& value, const char* key, int low, int high) {
    const double number = value.is_number() ? value.get<double>() : 0.5;
    if (number < low || number > high || number != static_cast<int>(number)) {
        throw InputError(fmt::format("\"{}\" must be a whole number from {} to {}", key, low, high));
    }
    return static_cast<int>(number);
}

int integer(const Json& object, const char* key, int low, int high) {
    const Json* value = find(object, key);
    if (value == nullptr) throw InputError(fmt::format("\"{}\" is missing", key));
    return as_integer(*value, key, low, high);
}

int integer_or(const Json& object, const char* key, int low, int high, int fallback) {
    return find(object, key) == nullptr ? fallback : integer(object, key, low, high);
}

std::string as_text(const Json& value, const char* key) {
    if (!value.is_string()) throw InputError(fmt::format("\"{}\" must be text", key));
    return value.get<std::string>();
}

std::string text(const Json& object, const char* key) {
    const Json* value = find(object, key);
    return value == nullptr ? "" : as_text(*value, key);
}

const Json::array_t& list(const Json& object, const char* key) {
    static const Json::array_t none;
    const Json* value = find(object, key);
    if (value == nullptr) return none;
    if (!value->is_array()) throw InputError(fmt::format("\"{}\" must be a list", key));
    return value->get_ref<const Json::array_t&>();
}

}  // namespace fillscope::json_fields
