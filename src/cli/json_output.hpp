// What --json prints. A small value is a Json; one that may hold millions of cells is streamed by JsonObject.
#pragma once

#include <iosfwd>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fillscope/analysis/findings.hpp"
#include "fillscope/base/escaping.hpp"
#include "fillscope/trace/trace.hpp"

namespace fillscope::cli {

using Json = nlohmann::ordered_json;

/// On one line, and safe to print in a terminal.
std::string json_text(const Json& json);

template <class T>
Json or_null(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}
/// The value of `findings`.
Json findings_json(const std::vector<PlacedFinding>& findings);

/// "[3,4]" and "[[3,4],[5,6]]".
std::string json_point(Point at);
std::string json_points(const std::vector<Point>& cells);

class JsonObject {
public:
    explicit JsonObject(std::ostream& out);

    /// Prints a key. The caller prints its value, as JSON, to the stream returned.
    std::ostream& key(std::string_view name);
    /// Prints each field of an object.
    void fields(const Json& object);
    void number(std::string_view name, std::int64_t value);
    void text(std::string_view name, std::string_view value);
    void texts(std::string_view name, const std::vector<std::string>& values);
    /// A layer as a list of rows.
    void grid(std::string_view name, const Trace& trace, const LayerState& layer);
    /// A list, with `as_json(item)` for each item.
    template <class Items, class AsJson>
    void list(std::string_view name, const Items& items, const AsJson& as_json) {
        std::string json;
        for (const auto& item : items) json.append(json.empty() ? "" : ",").append(as_json(item));
        raw(name, "[" + json + "]");
    }
    void raw(std::string_view name, std::string_view json);
    /// `calls`, `deepest`, `steps` and `ending`.
    void totals(const Trace& trace);

    /// Closes the object, and follows it with `after`.
    void close(std::string_view after = "\n");

private:
    std::ostream& out_;
    bool has_fields_ = false;
};

}  // namespace fillscope::cli
