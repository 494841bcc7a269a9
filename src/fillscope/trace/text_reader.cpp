// Reads the JSON Lines form of a trace, as docs/trace-format.md describes it.
#include <fmt/core.h>

#include <limits>
#include <optional>

#include "fillscope/base/line_reader.hpp"
#include "fillscope/trace/checked_builder.hpp"
#include "fillscope/trace/header_json.hpp"
#include "fillscope/trace/json_fields.hpp"
#include "fillscope/trace/note_json.hpp"
#include "fillscope/trace/trace_file.hpp"

namespace fillscope {
namespace {

namespace fields = json_fields;
using fields::Json;

/// Turns each record after the header into an event.
class RecordReader {
public:
    explicit RecordReader(Header header) : builder_(std::move(header)) {}

    bool ended() const { return ended_; }

    void read(const Json& record) {
        if (ended_) throw InputError("there is more after the \"end\" line");
        if (fields::find(record, "event") == nullptr) throw InputError("\"event\" is missing");
        if (fields::text(record, "event") == "end") {
            read_ending(record, builder_.header());
            builder_.header().ending_site = site_of(record);
            ended_ = true;
        } else if (const auto kind = note_kind_names.find(fields::text(record, "event"))) {
            notes_.read(*kind, record, builder_.program());
        } else {
            builder_.add(event_of(record));
        }
    }

    Trace finish() && {
        if (!ended_) mark_cut_short(builder_.header());
        return std::move(builder_).finish();
    }

private:
    Event event_of(const Json& record) {
        Event event{.kind = fields::word_or(record, "event", event_kind_names, EventKind::Line),
                    .outcome = fields::word_or(record, "outcome", outcome_names, Outcome::None),
                    .site = site_of(record)};
        const bool is_call = opens_call(event.kind);
        // With frames, a call's text only repeats its arguments.
        if (const Json* text = fields::find(record, "text");
            text != nullptr && !(is_call && builder_.header().has_frames))
            event.text = builder_.intern(spelled(*text, "text"));
        const bool needs_cell = has_cell(event.kind) && event.kind != EventKind::Return &&
                                event.kind != EventKind::Phase &&
                                (!is_call || builder_.header().calls_have_cells);
        if (needs_cell || fields::find(record, "x") != nullptr) {
            event.cell = {fields::integer(record, "x", -max_coordinate, max_coordinate),
                          fields::integer(record, "y", -max_coordinate, max_coordinate)};
        }
        if (is_call) {
            event.subject = function_of(record);
        } else if (event.kind == EventKind::Phase) {
            event.value = fields::integer_or(record, "level", major_phase, minor_phase, major_phase);
        } else if (event.kind == EventKind::Reset) {
            event.subject = layer_of(record);
            event.value = content_of(record);
        } else if (event.kind == EventKind::Write || event.kind == EventKind::Read) {
            event.subject = layer_of(record);
            event.value = cell_value_of(record, event);
        }
        return event;
    }

    SiteId site_of(const Json& record) {
        if (fields::find(record, "site") != nullptr)
            return static_cast<SiteId>(fields::integer(record, "site", 0, max_sites));
        return builder_.site_at_line(
            fields::integer_or(record, "line", 0, std::numeric_limits<int>::max(), 0));
    }

    FunctionId function_of(const Json& record) {
        const Json* function = fields::find(record, "function");
        if (function == nullptr) return builder_.function_named("fill");
        if (function->is_number())
            return static_cast<FunctionId>(fields::as_integer(*function, "function", 0, max_functions));
        return builder_.function_named(fields::as_text(*function, "function"));
    }

    LayerId layer_of(const Json& record) {
        const Json* layer = fields::find(record, "layer");
        const std::vector<Layer>& layers = builder_.header().layers;
        if (layer == nullptr && !layers.empty()) return 0;
        if (layer != nullptr && layer->is_number())
            return static_cast<LayerId>(fields::as_integer(*layer, "layer", 0, max_layers));
        return builder_.layer_named(layer == nullptr ? "cells" : fields::as_text(*layer, "layer"),
                                    layers.empty() ? LayerRole::Cells : LayerRole::Visited);
    }

    static std::string spelled(const Json& value, const char* key) {
        if (value.is_structured())
            throw InputError(fmt::format("\"{}\" must be a number, a text, true or false", key));
        return value.is_string() ? value.get<std::string>() : value.dump();
    }

    Value value_of(const Json& value) {
        if (value.is_number_integer()) {
            const auto number = value.get<double>();
            if (number >= std::numeric_limits<Value>::min() && number < first_text_value)
                return static_cast<Value>(number);
        }
        return text_value(builder_.intern(spelled(value, "value")));
    }

    /// A read may leave out the value that it found.
    Value cell_value_of(const Json& record, const Event& event) {
        if (record.contains("value")) return value_of(record["value"]);
        if (event.kind == EventKind::Write) throw InputError("\"value\" is missing");
        const bool readable =
            event.subject < max_layers && builder_.layer(event.subject).contains(event.cell);
        return readable ? builder_.layer(event.subject)[event.cell] : 0;
    }

    /// A row is a list of values, or a text with one character a cell.
    std::vector<Value> row_of(const Json& row) {
        std::vector<Value> values;
        if (row.is_array()) {
            checked_size(static_cast<long long>(row.size()), 1);
            for (const Json& value : row) values.push_back(value_of(value));
            return values;
        }
        const std::string text = fields::as_text(row, "rows");
        for (std::string_view rest = text; !rest.empty() && values.size() <= max_side;) {
            values.push_back(text_value(builder_.intern(to_utf8(take_character(rest)))));
        }
        return values;
    }

    ContentId content_of(const Json& record) {
        if (fields::find(record, "rows") == nullptr) {
            const Size size{fields::integer(record, "width", 1, max_side),
                            fields::integer(record, "height", 1, max_side)};
            return builder_.keep(size, record.contains("value") ? value_of(record["value"]) : 0);
        }
        const Json::array_t& rows = fields::list(record, "rows");
        const std::size_t width = rows.empty() ? 0 : row_of(rows.front()).size();
        Grid<Value> grid(checked_size(static_cast<long long>(width), static_cast<long long>(rows.size())));
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const std::vector<Value> row = row_of(rows[y]);
            if (row.size() != width) {
                throw InputError(
                    fmt::format("row {} has {} cells, and the first has {}", y, row.size(), width));
            }
            std::ranges::copy(row, grid.values().subspan(y * width).begin());
        }
        return builder_.keep(std::move(grid));
    }

    CheckedBuilder builder_;
    NoteReader notes_;
    bool ended_ = false;
};

}  // namespace

Trace read_text_trace(Source& source, Progress& progress) {
    constexpr std::size_t longest_line = std::size_t{160} << 20;
    LineReader lines(source, longest_line);
    std::optional<RecordReader> reader;
    try {
        while (const auto line = lines.next()) {
            if (lines.number() % 1024 == 0) progress.advance(source.fraction());
            if (trimmed(*line).empty()) continue;
            if (!reader) {
                reader.emplace(parse_header(*line));
            } else if (lines.was_ended() || reader->ended() || Json::accept(*line)) {
                reader->read(fields::parse_object(*line));
            }
        }
        if (!reader) throw InputError("the file is empty");
        return std::move(*reader).finish();
    } catch (const InputError& error) {
        throw InputError(source.name(), fmt::format("line {}", lines.number()), error.what());
    }
}

}  // namespace fillscope
