// Writes the JSON Lines form of a trace.
#include <fmt/format.h>

#include <iterator>

#include "fillscope/trace/header_json.hpp"
#include "fillscope/trace/json_fields.hpp"
#include "fillscope/trace/note_json.hpp"
#include "fillscope/trace/trace_file.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope {
namespace {

class TextWriter {
public:
    explicit TextWriter(const Trace& trace) : trace_(trace), values_(trace) {
        for (const Function& function : trace.header().functions) functions_.push_back(function.name);
        for (const Layer& layer : trace.header().layers) layers_.push_back(layer.name);
        quote_names(functions_);
        quote_names(layers_);
    }

    void write(const Event& event, const Position& after, std::string& line) {
        const auto out = std::back_inserter(line);
        fmt::format_to(out, R"({{"event":"{}")", event_kind_names[event.kind]);
        const bool reads_or_writes = event.kind == EventKind::Write || event.kind == EventKind::Read;
        const bool is_call = opens_call(event.kind);
        if (is_call) fmt::format_to(out, R"(,"function":{})", functions_[event.subject]);
        if (reads_or_writes || event.kind == EventKind::Reset)
            fmt::format_to(out, R"(,"layer":{})", layers_[event.subject]);
        if (has_cell(event.kind) && event.kind != EventKind::Return &&
            (!is_call || trace_.header().calls_have_cells)) {
            fmt::format_to(out, R"(,"x":{},"y":{})", event.cell.x, event.cell.y);
        }
        if (event.kind == EventKind::Reset) {
            write_content(trace_.content(event.value), line);
        } else if (event.kind == EventKind::Phase) {
            fmt::format_to(out, R"(,"level":{})", event.value);
        } else if (reads_or_writes) {
            fmt::format_to(out, R"(,"value":{})", value_json(event.value));
        }
        if (event.outcome != Outcome::None)
            fmt::format_to(out, R"(,"outcome":"{}")", outcome_names[event.outcome]);
        if (event.site != no_site) fmt::format_to(out, R"(,"site":{})", event.site);
        const std::string text =
            is_call ? values_.arguments_text(event, after) : std::string(trace_.text(event.text));
        if (!text.empty()) fmt::format_to(out, R"(,"text":{})", json_fields::dump(text));
        line += "}\n";
    }

private:
    /// An entry whose name an earlier one has is written as its index.
    static void quote_names(std::vector<std::string>& names) {
        std::unordered_map<std::string, std::size_t> first;
        for (std::size_t id = 0; id < names.size(); ++id) {
            names[id] =
                first.try_emplace(names[id], id).second ? json_fields::dump(names[id]) : std::to_string(id);
        }
    }

    std::string value_json(Value value) const {
        return is_text(value) ? json_fields::dump(trace_.text(text_of(value))) : std::to_string(value);
    }

    void write_content(const Content& content, std::string& line) const {
        if (!content.values) {
            line += fmt::format(R"(,"width":{},"height":{},"value":{})", content.size.width,
                                content.size.height, value_json(content.fill));
            return;
        }
        for (const Point at : Points{content.size}) {
            line += at.x > 0 ? "," : at.y > 0 ? "],[" : R"(,"rows":[[)";
            line += value_json(content[at]);
        }
        line += "]]";
    }

    const Trace& trace_;
    Values values_;
    std::vector<std::string> functions_;
    std::vector<std::string> layers_;
};

}  // namespace

void write_text_trace(const Trace& trace, const ByteSink& sink, Progress& progress) {
    TextWriter writer(trace);
    std::string lines = header_line(trace.header()) + '\n';
    trace.for_each_with_notes(
        [&](const Event& event, const Position& after) {
            writer.write(event, after, lines);
            if (lines.size() < (1U << 16)) return;
            sink(lines);
            lines.clear();
            progress.advance(static_cast<double>(after.event) / trace.end().event);
        },
        [&](const Note& note) { lines += note_line(trace.program(), note); });
    sink(lines + ending_line(trace.header()) + '\n');
}

}  // namespace fillscope
