#include "cli/json_output.hpp"

#include <fmt/format.h>

#include <ostream>

#include "fillscope/base/text.hpp"

namespace fillscope::cli {

std::string json_point(Point at) {
    return fmt::format("[{},{}]", at.x, at.y);
}

std::string json_points(const std::vector<Point>& cells) {
    std::string json;
    for (const Point at : cells) json.append(json.empty() ? "" : ",").append(json_point(at));
    return "[" + json + "]";
}

std::string json_text(const Json& json) {
    const std::string text = json.dump(-1, ' ', false, Json::error_handler_t::replace);
    // JSON allows DEL and the C1 controls as they are, but a terminal would act on them.
    return text.find_first_of("\x7f\xc2") == std::string::npos
               ? text
               : json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

Json findings_json(const std::vector<PlacedFinding>& findings) {
    Json list = Json::array();
    for (const PlacedFinding& finding : findings) {
        list.push_back({{"kind", finding.kind},
                        {"certainty", certainty_names[finding.certainty]},
                        {"file", finding.file},
                        {"line", finding.line > 0 ? Json(finding.line) : Json()},
                        {"step", finding.step},
                        {"cell", finding.has_cell ? Json{finding.cell.x, finding.cell.y} : Json()},
                        {"message", finding.message}});
    }
    return list;
}

JsonObject::JsonObject(std::ostream& out) : out_(out) {
    out_ << '{';
}

std::ostream& JsonObject::key(std::string_view name) {
    return out_ << (std::exchange(has_fields_, true) ? "," : "") << json_string(name) << ':';
}

void JsonObject::fields(const Json& object) {
    for (const auto& field : object.items()) key(field.key()) << json_text(field.value());
}

void JsonObject::number(std::string_view name, std::int64_t value) {
    key(name) << value;
}

void JsonObject::text(std::string_view name, std::string_view value) {
    key(name) << json_string(value);
}

void JsonObject::texts(std::string_view name, const std::vector<std::string>& values) {
    list(name, values, json_string);
}

void JsonObject::raw(std::string_view name, std::string_view json) {
    key(name) << json;
}

void JsonObject::grid(std::string_view name, const Trace& trace, const LayerState& layer) {
    key(name) << '[';
    for (int y = 0; y < layer.size().height; ++y) {
        std::string row = y == 0 ? "[" : ",[";
        for (int x = 0; x < layer.size().width; ++x) {
            const Value value = layer[{x, y}];
            if (x > 0) row += ',';
            row += is_text(value) ? json_string(trace.text(text_of(value))) : fmt::format_int(value).str();
        }
        out_ << row << ']';
    }
    out_ << ']';
}

void JsonObject::totals(const Trace& trace) {
    number("calls", trace.calls());
    number("deepest", trace.deepest());
    number("steps", trace.steps());
    text("ending", ending_names[trace.header().ending]);
}

void JsonObject::close(std::string_view after) {
    out_ << '}' << after;
}

}  // namespace fillscope::cli
