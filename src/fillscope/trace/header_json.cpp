#include "fillscope/trace/header_json.hpp"

#include <fmt/core.h>

#include <limits>
#include <span>

#include "fillscope/trace/json_fields.hpp"

namespace fillscope {
namespace {

namespace fields = json_fields;
using fields::Json;
using OrderedJson = nlohmann::ordered_json;

constexpr int largest_int = std::numeric_limits<int>::max();

OrderedJson layer_to_json(const Layer& layer) {
    OrderedJson labels = OrderedJson::array();
    for (const Label& label : layer.labels) {
        labels.push_back(
            {{"value", label.value}, {"symbol", label.symbol}, {"name", label.name}, {"style", label.style}});
    }
    return {{"name", layer.name}, {"role", layer_role_names[layer.role]}, {"labels", labels}};
}

Layer layer_from_json(const Json& object) {
    Layer layer{
        fields::text(object, "name"), fields::word_or(object, "role", layer_role_names, LayerRole::Data), {}};
    if (fields::list(object, "labels").size() > 256) throw InputError("a layer has at most 256 labels");
    for (const Json& label : fields::list(object, "labels")) {
        layer.labels.push_back({fields::integer(label, "value", -largest_int, largest_int),
                                fields::text(label, "symbol"), fields::text(label, "name"),
                                fields::text(label, "style")});
    }
    return layer;
}

std::vector<std::string> texts_from_json(const Json& object, const char* key) {
    std::vector<std::string> texts;
    for (const Json& entry : fields::list(object, key)) texts.push_back(fields::as_text(entry, key));
    return texts;
}

Site site_from_json(const Json& object) {
    Site site{{}, fields::text(object, "guard"), fields::text(object, "sentence")};
    for (const Json& line : fields::list(object, "lines")) {
        site.lines.push_back(fields::as_integer(line, "lines", 0, largest_int));
    }
    return site;
}

SiteId site_id_from_json(const Json& object) {
    return static_cast<SiteId>(fields::integer_or(object, "site", 0, max_sites, no_site));
}

bool flag_from_json(const Json& object, const char* key, bool fallback = false) {
    const Json* flag = fields::find(object, key);
    if (flag != nullptr && !flag->is_boolean())
        throw InputError(fmt::format("\"{}\" must be true or false", key));
    return flag == nullptr ? fallback : flag->get<bool>();
}

OrderedJson function_to_json(const Function& function) {
    OrderedJson object{{"name", function.name}, {"site", function.entry}};
    if (function.is_helper) object["helper"] = true;
    if (function.is_top_level) object["top_level"] = true;
    if (function.is_straight) object["straight"] = true;
    return object;
}

OrderedJson site_to_json(const Site& site) {
    OrderedJson object{{"lines", site.lines}, {"guard", site.guard}, {"sentence", site.sentence}};
    if (site.kind != SiteKind::Plain) object["kind"] = site_kind_names[site.kind];
    if (site.last_line > 0) object["last_line"] = site.last_line;
    return object;
}

/// The keys that version 2 added. Version 1 ignores what it does not know, whatever that holds.
void read_frames_keys(const Json& object, Header& header) {
    header.has_frames = flag_from_json(object, "frames");
    header.calls_have_cells = flag_from_json(object, "calls_have_cells", true) || !header.has_frames;
    if (!header.has_frames) return;
    header.naming = {flag_from_json(object, "row_first"),
                     {fields::integer_or(object, "origin_x", -max_coordinate, max_coordinate, 0),
                      fields::integer_or(object, "origin_y", -max_coordinate, max_coordinate, 0)}};
    for (std::size_t id = 0; const Json& given : fields::list(object, "functions")) {
        Function& function = header.functions[id++];
        function.is_helper = flag_from_json(given, "helper");
        function.is_top_level = flag_from_json(given, "top_level");
        function.is_straight = flag_from_json(given, "straight");
    }
    for (std::size_t id = 1; const Json& given : fields::list(object, "sites")) {
        Site& site = header.sites[id++];
        site.kind = fields::word_or(given, "kind", site_kind_names, SiteKind::Plain);
        site.last_line = fields::integer_or(given, "last_line", 0, largest_int, 0);
    }
}

int checked_version(const Json& object) {
    if (fields::find(object, "fillscope") == nullptr) {
        throw InputError("this is not a trace: its first line must hold \"fillscope\": 1");
    }
    const int version = fields::integer(object, "fillscope", 1, largest_int);
    if (version > trace_version) {
        throw InputError(
            fmt::format("this trace has version {}, and this fillscope reads up to {}; update fillscope",
                        version, trace_version));
    }
    return version;
}

}  // namespace

int version_of(const Header& header) {
    return header.has_frames ? trace_version : 1;
}

std::string header_line(const Header& header) {
    OrderedJson object{
        {"fillscope", version_of(header)}, {"title", header.title}, {"algorithm", header.algorithm}};
    for (const Layer& layer : header.layers) object["layers"].push_back(layer_to_json(layer));
    for (const Function& function : header.functions) {
        object["functions"].push_back(function_to_json(function));
    }
    for (const Listing& listing : header.listings) {
        object["listings"].push_back(
            {{"language", listing.language}, {"file", listing.file}, {"lines", listing.lines}});
    }
    for (const Site& site : std::span(header.sites).subspan(1)) {
        object["sites"].push_back(site_to_json(site));
    }
    if (!header.guards_off.empty()) object["guards_off"] = header.guards_off;
    if (!header.order.empty()) object["order"] = order_text(header.order);
    if (header.hidden_rows > 0) object["hidden_rows"] = header.hidden_rows;
    if (header.has_frames) {
        object.update({{"frames", true},
                       {"calls_have_cells", header.calls_have_cells},
                       {"row_first", header.naming.row_first},
                       {"origin_x", header.naming.origin.x},
                       {"origin_y", header.naming.origin.y}});
    }
    for (const auto& [name, note] : header.notes) object["notes"][name] = note;
    return fields::dump(object);
}

std::string ending_line(const Header& header) {
    OrderedJson object{{"event", "end"}, {"ending", ending_names[header.ending]}};
    if (!header.ending_message.empty()) object["message"] = header.ending_message;
    if (header.ending_site != no_site) object["site"] = header.ending_site;
    if (header.cut_short) object["cut_short"] = 1;
    return fields::dump(object);
}

Header parse_header(std::string_view line) {
    const Json object = fields::parse_object(line);
    const int version = checked_version(object);
    // Before they are read, since an entry takes far more room than its text.
    for (const char* key : {"layers", "functions", "listings", "sites"}) {
        if (fields::list(object, key).size() > max_sites)
            throw InputError(fmt::format("\"{}\" has too many entries", key));
    }

    Header header{.title = fields::text(object, "title"), .algorithm = fields::text(object, "algorithm")};
    for (const Json& layer : fields::list(object, "layers")) header.layers.push_back(layer_from_json(layer));
    for (const Json& function : fields::list(object, "functions")) {
        header.functions.push_back({fields::text(function, "name"), site_id_from_json(function)});
    }
    for (const Json& listing : fields::list(object, "listings")) {
        header.listings.push_back({fields::text(listing, "language"), fields::text(listing, "file"),
                                   texts_from_json(listing, "lines")});
    }
    for (const Json& site : fields::list(object, "sites")) header.sites.push_back(site_from_json(site));
    header.guards_off = texts_from_json(object, "guards_off");
    if (const std::string order = fields::text(object, "order"); !order.empty())
        header.order = parse_order(order);
    header.hidden_rows = fields::integer_or(object, "hidden_rows", 0, max_side, 0);
    if (const Json* notes = fields::find(object, "notes")) {
        if (!notes->is_object()) throw InputError("\"notes\" must be an object");
        for (const auto& note : notes->items())
            header.notes[note.key()] = fields::as_text(note.value(), "notes");
    }
    if (version > 1) read_frames_keys(object, header);
    return header;
}

void read_ending(const Json& record, Header& header) {
    header.ending = fields::word_or(record, "ending", ending_names, Ending::Finished);
    header.ending_message = fields::text(record, "message");
    header.ending_site = site_id_from_json(record);
    header.cut_short = fields::integer_or(record, "cut_short", 0, 1, 0) == 1;
}

}  // namespace fillscope
