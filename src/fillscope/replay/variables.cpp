#include "fillscope/replay/variables.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope {
namespace {

constexpr std::size_t longest_variable_name = 32;

/// Past any indent for a line that is blank or only a comment.
std::size_t indent_of(std::string_view line) {
    const std::string_view code = trimmed(line);
    return code.starts_with('#') || code.starts_with("//") ? std::string_view::npos
                                                           : line.find_first_not_of(" \t");
}

bool begins_function(std::string_view line) {
    return trimmed(line).starts_with("def ") || trimmed(line).starts_with("async ") ||
           line.find("function") != std::string_view::npos || trimmed(line).ends_with("=> {");
}

std::optional<Datum> value_named(const std::vector<Variable>& variables, std::string_view name) {
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return found == variables.end() ? std::nullopt : std::optional(found->value);
}

}  // namespace

struct Variables::Moment {
    EventIndex before, now;
    const std::set<std::string>& unfolded;
    std::unordered_set<ObjectId> altered;
    std::vector<VariableRow> rows;
};

std::optional<std::vector<InvocationId>> Variables::scopes_at(std::size_t listing, int line,
                                                              InvocationId frame) const {
    const Header& header = trace_.header();
    const ProgramHistory& history = trace_.program();
    const std::vector<std::string>& lines = header.listings[listing].lines;
    const auto begins_on = [&](const Function& function, int number) {
        return !function.is_top_level && header.line(function.entry, listing) == number;
    };
    std::vector<InvocationId> scopes;
    std::size_t indent = std::string_view::npos;
    // A trace has no function's last line, so blocks go by their indents.
    for (int number = std::min(line, static_cast<int>(lines.size())); number > 0 && indent > 0; --number) {
        const std::string& text = lines[static_cast<std::size_t>(number - 1)];
        if (indent_of(text) >= indent) continue;
        indent = indent_of(text);
        if (std::ranges::none_of(header.functions,
                                 [&](const Function& each) { return begins_on(each, number); })) {
            if (begins_function(text)) return std::nullopt;
            continue;
        }
        InvocationId open = frame;
        while (open != 0 && !begins_on(header.functions[history[open].function], number))
            open = history[open].caller;
        if (open != 0) scopes.push_back(open);
        if (open == 0 && (number != line || begins_function(text))) return std::nullopt;
    }
    if (listing == 0) scopes.push_back(0);
    return scopes;
}

bool Variables::holds_one_of(Datum value, const Moment& moment) {
    if (!value.is_object() || moment.altered.empty()) return false;
    std::unordered_set<ObjectId> reached{value.number()};
    for (std::vector<ObjectId> waiting{value.number()}; !waiting.empty();) {
        const ObjectId id = waiting.back();
        waiting.pop_back();
        if (moment.altered.contains(id)) return true;
        now_.object(id, moment.now).for_each([&](Datum, Datum item) {
            if (item.is_object() && reached.insert(item.number()).second) waiting.push_back(item.number());
        });
    }
    return false;
}

void Variables::add_row(Moment& moment, VariableRow row, Datum value, std::optional<Datum> old) {
    constexpr std::size_t most_items = 1000;
    const ProgramHistory& history = trace_.program();
    row.text = printable(now_.text(value, moment.now));
    row.has_changed = !old || !is_same_value(history, *old, value) || holds_one_of(value, moment);
    const int length = value.is_object() ? now_.object(value.number(), moment.now).length() : 0;
    if (length > 0)
        row.kind =
            moment.unfolded.contains(row.path) ? VariableRow::Kind::Unfolded : VariableRow::Kind::Folded;
    moment.rows.push_back(row);
    if (row.kind != VariableRow::Kind::Unfolded) return;

    const ObjectId id = value.number();
    const ObjectKind kind = now_.object(id, moment.now).kind();
    std::vector<std::pair<Datum, Datum>> items;
    now_.object(id, moment.now).for_each_while([&](Datum key, Datum item) {
        items.emplace_back(key, item);
        return items.size() < most_items;
    });
    for (const auto& [key, item] : items) {
        const std::string name = kind == ObjectKind::Record && key.is_text()
                                     ? "." + history.text(key).text
                                     : "[" + now_.text(key, moment.now, longest_variable_name) + "]";
        const ObjectState& earlier = before_.object(id, moment.before);
        const bool is_member = kind == ObjectKind::Set;
        add_row(moment,
                {.level = row.level + 1,
                 .name = is_member ? "" : printable(name),
                 .path = row.path + name,
                 .slot = Slot{true, id, key}},
                is_member ? key : item,
                earlier.contains(key) ? std::optional(is_member ? key : earlier.at(key)) : std::nullopt);
    }
    if (length > std::ssize(items))
        moment.rows.push_back(
            {.level = row.level + 1, .text = "and " + with_commas(length - std::ssize(items)) + " more"});
}

void Variables::add_frame(Moment& moment, InvocationId frame) {
    const std::vector<Variable> earlier = before_.variables(frame, moment.before);
    const std::vector<Variable> variables = now_.variables(frame, moment.now);
    if (variables.empty() && !moment.rows.empty()) return;
    moment.rows.push_back({.kind = VariableRow::Kind::Heading, .name = invocation_text(trace_, frame)});
    const std::string function(function_name(trace_, frame));
    for (const Variable& variable : variables) {
        const std::string name(variable.name);
        add_row(moment,
                {.name = printable(shortened(name, longest_variable_name)),
                 .path = function + ' ' + name,
                 .slot = Slot{false, trace_.program()[frame].origin, variable.key},
                 .variable = Watched{function, name}},
                variable.value, value_named(earlier, name));
    }
}

std::vector<VariableRow> Variables::of_frame(InvocationId frame, Step step,
                                             const std::set<std::string>& unfolded) {
    const ProgramHistory& history = trace_.program();
    Moment moment{
        trace_.at_step(step - std::min<Step>(step, 1)).event, trace_.at_step(step).event, unfolded, {}, {}};
    const std::span<const Note> notes = history.notes();
    for (auto note = std::ranges::lower_bound(notes, moment.before, {}, &Note::event);
         note != notes.end() && (note->event < moment.now || step == trace_.steps()); ++note) {
        if (is_about_object(note->kind) &&
            alters_its_object(now_, static_cast<std::size_t>(note - notes.begin())))
            moment.altered.insert(note->subject);
    }
    add_frame(moment, frame);
    if (frame == 0) return std::move(moment.rows);
    const Header& header = trace_.header();
    const SiteId entry = header.functions[history[frame].function].entry;
    for (const InvocationId outer : scopes_at(header.listing_of(entry), header.line(entry), frame)
                                        .value_or(std::vector<InvocationId>{0})) {
        if (outer != frame) add_frame(moment, outer);
    }
    return std::move(moment.rows);
}

std::vector<VariableRow> Variables::of_call(const Replay& replay, int depth) {
    const Header& header = trace_.header();
    if (depth < 1 || !header.calls_have_cells) return {};
    const Position start = trace_.before_call(replay.position(), depth);
    const Point cell = trace_.event_after(start).cell;
    const bool is_new = start.steps + 1 == replay.step();
    std::vector<VariableRow> rows{{.kind = VariableRow::Kind::Heading, .name = call_text(trace_, start)}};
    const auto add = [&](std::string name, std::string text, bool has_changed) {
        rows.push_back({.name = std::move(name), .text = std::move(text), .has_changed = has_changed});
    };
    if (header.is_built_in()) {
        add("x", std::to_string(cell.x), is_new);
        add("y", std::to_string(cell.y), is_new);
    } else {
        add("cell", header.name_of(cell), is_new);
    }
    const std::optional<Event>& event = replay.event();
    for (std::size_t index = 0; index < header.layers.size(); ++index) {
        const auto layer = static_cast<LayerId>(index);
        const bool is_secret = header.layers[layer].role == LayerRole::Mines &&
                               !is_set(replay.layer_with(LayerRole::Open), cell);
        if (is_secret || !replay.layer(layer).contains(cell)) continue;
        add(printable(shortened(header.layers[layer].name, longest_variable_name)) +
                (header.is_built_in() ? "[y][x]" : " there"),
            value_name(trace_, layer, replay.layer(layer)[cell]),
            event && event->kind == EventKind::Write && event->subject == layer && event->cell == cell);
    }
    return rows;
}

std::string Variables::of_name(std::string_view name, std::size_t listing, int line, InvocationId frame,
                               Step step) {
    const ProgramHistory& history = trace_.program();
    const EventIndex now = trace_.at_step(step).event;
    const std::vector<std::string_view> parts = split(name, '.');
    for (const InvocationId scope : scopes_at(listing, line, frame).value_or(std::vector<InvocationId>{})) {
        std::optional<Datum> value = value_named(now_.variables(scope, now), parts.front());
        if (!value && !value_named(now_.variables(scope, max_events), parts.front())) continue;
        if (!value)
            return parts.size() > 1
                       ? ""
                       : printable(name) + " has no value yet in " + invocation_text(trace_, scope);
        for (const std::string_view field : std::span(parts).subspan(1)) {
            if (!value || !value->is_object()) return "";
            const ObjectState& object = now_.object(std::exchange(value, std::nullopt)->number(), now);
            if (object.kind() != ObjectKind::Record) return "";
            object.for_each([&](Datum key, Datum item) {
                if (history.text(key).text == field) value = item;
            });
        }
        if (!value) return "";
        return fmt::format("{} = {}, in {}", printable(name), printable(now_.text(*value, now)),
                           invocation_text(trace_, scope));
    }
    return "";
}

}  // namespace fillscope
