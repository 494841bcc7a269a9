#include "fillscope/trace/checked_builder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/trace/limits.hpp"

namespace fillscope {
namespace {

[[noreturn]] void refuse(const char* cause) {
    throw InputError(cause);
}

/// The throw is kept apart so that this is inlined.
void require(bool condition, const char* cause) {
    if (!condition) refuse(cause);
}

void check_header(const Header& header) {
    require(header.layers.size() <= max_layers, "a trace has at most 16 layers");
    require(header.functions.size() <= max_functions, "a trace has at most 65,535 functions");
    require(!header.sites.empty() && header.sites.size() <= max_sites, "a trace has at most 65,534 sites");
    require(header.ending_site < header.sites.size(), "the ending names a site that the header lacks");
    require(header.hidden_rows >= 0 && header.hidden_rows <= max_side, "hidden_rows is out of range");
    for (const Function& function : header.functions) {
        require(function.entry < header.sites.size(), "a function names a site that the header lacks");
    }
    for (const Site& site : header.sites) {
        for (std::size_t listing = 0; listing < site.lines.size(); ++listing) {
            const int line = site.lines[listing];
            const bool listed = listing < header.listings.size();
            if (line < 0 ||
                (listed && static_cast<std::size_t>(line) > header.listings[listing].lines.size())) {
                throw InputError(fmt::format("line {} is not in the listing", line));
            }
        }
    }
}

}  // namespace

CheckedBuilder::CheckedBuilder(Header header) : builder_(std::move(header)) {
    const Header& given = builder_.header();
    check_header(given);
    for (std::size_t id = 0; id < given.functions.size(); ++id) {
        function_ids_.emplace(given.functions[id].name, static_cast<FunctionId>(id));
    }
}

FunctionId CheckedBuilder::function_named(std::string_view name) {
    std::vector<Function>& functions = header().functions;
    const auto [entry, added] =
        function_ids_.try_emplace(std::string(name), static_cast<FunctionId>(functions.size()));
    if (added) functions.push_back({std::string(name)});
    require(functions.size() <= max_functions, "a trace has at most 65,535 functions");
    return entry->second;
}

LayerId CheckedBuilder::layer_named(std::string_view name, LayerRole role_if_new) {
    std::vector<Layer>& layers = header().layers;
    const auto id = static_cast<LayerId>(std::ranges::find(layers, name, &Layer::name) - layers.begin());
    require(id < max_layers, "a trace has at most 16 layers");
    if (id == layers.size()) layers.push_back({std::string(name), role_if_new, {}});
    return id;
}

SiteId CheckedBuilder::site_at_line(int line) {
    if (line == 0) return no_site;
    const std::vector<Listing>& listings = header().listings;
    if (line < 0 || (!listings.empty() && static_cast<std::size_t>(line) > listings.front().lines.size())) {
        throw InputError(fmt::format("line {} is not in the listing", line));
    }
    std::vector<Site>& sites = header().sites;
    const auto [entry, added] = line_sites_.try_emplace(line, static_cast<SiteId>(sites.size()));
    if (added) sites.push_back({{line}, "", ""});
    require(sites.size() <= max_sites, "a trace has at most 65,534 sites");
    return entry->second;
}

TextId CheckedBuilder::intern(std::string_view text) {
    const std::size_t before = builder_.text_count();
    const TextId id = builder_.intern(text);
    if (builder_.text_count() > before) text_bytes_ += text.size() + sizeof(std::string);
    trace_limit::text_bytes.check(text_bytes_);
    return id;
}

ContentId CheckedBuilder::keep(Grid<Value> values) {
    checked_size(values.width(), values.height());
    trace_limit::grids.check(builder_.content_count() + 1);
    for (const Value value : values.values()) check_value(value);
    return builder_.keep(std::move(values));
}

ContentId CheckedBuilder::keep(Size size, Value fill) {
    trace_limit::grids.check(builder_.content_count() + 1);
    check_value(fill);
    return builder_.keep(checked_size(size.width, size.height), fill);
}

void CheckedBuilder::check_value(Value value) const {
    require(!is_text(value) || text_of(value) < builder_.text_count(),
            "a value names a text that the trace lacks");
}

void CheckedBuilder::add(Event event) {
    trace_limit::events.check(size() + 1);
    require(static_cast<std::size_t>(event.kind) < event_kind_names.size(), "unknown kind of event");
    require(static_cast<std::size_t>(event.outcome) < outcome_names.size(), "unknown outcome");
    require(event.site < header().sites.size(), "the event names a site that the header lacks");
    require(event.text < builder_.text_count(), "the event names a text that the trace lacks");
    constexpr Bounds allowed{{-max_coordinate, -max_coordinate}, {max_coordinate, max_coordinate}};
    require(allowed.contains(event.cell), "the cell is more than a million away from the board");

    if (!calls_.empty() && (event.kind == EventKind::Call || event.kind == EventKind::Push))
        calls_.back().spread = true;
    switch (event.kind) {
        case EventKind::Call:
            require(event.subject < header().functions.size(),
                    "the call names a function that the header lacks");
            trace_limit::open_calls.check(calls_.size() + 1);
            calls_.push_back({event.cell, event.subject, false, false, program_.running()});
            break;
        case EventKind::Enter:
            require(header().has_frames, "only a trace with \"frames\" has this event");
            require(event.subject < header().functions.size(),
                    "the call names a function that the header lacks");
            break;
        case EventKind::Leave:
            require(program_.running() != (calls_.empty() ? 0 : calls_.back().frame),
                    "a leave with no enter to leave");
            event.subject = program_.running_function();
            break;
        case EventKind::Take:
            require(header().has_frames, "only a trace with \"frames\" has this event");
            note_fill(event);
            break;
        case EventKind::Return: close_call(event); break;
        case EventKind::Push: ++pending_; break;
        case EventKind::Pop: require(pending_-- > 0, "a pop with nothing pushed"); break;
        case EventKind::Write:
        case EventKind::Read:
        case EventKind::Reset: check_layer_event(event); break;
        case EventKind::Phase:
            require(event.value == major_phase || event.value == minor_phase, "a phase's level is 0 or 1");
            break;
        case EventKind::Rest:
            require(header().has_frames, "only a trace with \"frames\" has this event");
            break;
        case EventKind::Line:
        case EventKind::Output: break;
    }
    builder_.add(event);
    if (header().has_frames) follow_frames(event);

    const bool resets_board = event.kind == EventKind::Reset && event.subject == 0;
    if (resets_board) ++board_number_;
    if (event.kind == EventKind::Reset && (resets_board || board_.area() == 0))
        board_ = layer(event.subject).size();
}

HistoryBuilder& CheckedBuilder::program() {
    require(header().has_frames, "only a trace with \"frames\" has variables and objects");
    return program_;
}

/// A loop at the top level counts as a call, but has no frame of its own.
void CheckedBuilder::follow_frames(const Event& event) {
    program_.advance_to(size());
    const bool counts = event.kind == EventKind::Call || event.kind == EventKind::Return;
    if (counts ? header().functions[event.subject].is_top_level : !opens_or_closes_helper(event.kind)) return;
    if (closes_call(event.kind)) return program_.close();
    program_.open(event);
    if (counts) calls_.back().frame = program_.running();
}

void CheckedBuilder::check_layer_event(const Event& event) {
    require(event.subject < header().layers.size(), "the event names a layer that the header lacks");
    if (event.kind == EventKind::Reset) {
        require(event.value >= 0 && static_cast<std::size_t>(event.value) < builder_.content_count(),
                "the reset names a grid that the trace lacks");
        return;
    }
    if (layer(event.subject).content_id() == no_content) {
        throw InputError(fmt::format("the layer \"{}\" is used before a reset gives it a size",
                                     shortened(header().layers[event.subject].name, 40)));
    }
    check_value(event.value);
    if (event.fills()) note_fill(event);
}

void CheckedBuilder::note_fill(const Event& write) {
    if (!calls_.empty()) calls_.back().filled = true;
    if (!board_.contains(write.cell)) return;
    if (!filled_on_.contains({board_.width - 1, board_.height - 1})) {
        // Growing by doubling keeps a run of ever larger boards cheap.
        const auto grown = [](int have, int need) {
            return need <= have ? have : std::min(max_side, std::max(need, 2 * have));
        };
        filled_on_ = Grid<std::uint32_t>(
            {grown(filled_on_.width(), board_.width), grown(filled_on_.height(), board_.height)});
    }
    filled_on_[write.cell] = board_number_;
}

void CheckedBuilder::close_call(Event& event) {
    require(!calls_.empty(), "a return with no call to return from");
    const OpenCall call = calls_.back();
    require(call.frame == program_.running(), "a return while a helper is still to be left");
    calls_.pop_back();
    event.cell = call.cell;
    event.subject = call.function;
    if (event.outcome == Outcome::None) event.outcome = outcome_of(call);
}

Outcome CheckedBuilder::outcome_of(const OpenCall& call) const {
    if (call.filled) return Outcome::Filled;
    if (call.spread || !builder_.header().calls_have_cells) return Outcome::Done;
    if (!board_.contains(call.cell)) return Outcome::Outside;
    const bool seen = filled_on_.contains(call.cell) && filled_on_[call.cell] == board_number_;
    return seen ? Outcome::Seen : Outcome::Different;
}

Trace CheckedBuilder::finish() && {
    check_header(header());
    if (header().has_frames) return std::move(builder_).finish(std::move(program_).finish());
    require(board_.area() > 0, "the trace has no board: no layer is ever reset");
    return std::move(builder_).finish();
}

}  // namespace fillscope
