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

/// Past any indent for a line that cannot begin a block: a blank, a comment, or the rest of a heading.
std::size_t indent_of(std::string_view line) {
    const std::string_view code = trimmed(line);
    const bool is_aside = code.starts_with("//") || code.find_first_of("#)]{") == 0;
    return is_aside ? std::string_view::npos : line.find_first_not_of(" \t");
}

bool begins_function(std::string_view line, bool is_python) {
    const std::string_view code = trimmed(line);
    const std::string_view word(code.begin(), std::ranges::find_if_not(code, is_word_byte));
    if (is_python) return word == "def" || code.starts_with("async def ");
    const bool is_control = word.empty() || word == "if" || word == "else" || word == "for" ||
                            word == "while" || word == "switch" || word == "catch";
    return (!is_control && code.ends_with(") {")) || word == "function" || code.ends_with("=> {");
}

/// As a keyword argument, or as a parameter of a function that is written within the line.
bool has_own_meaning(std::string_view line, std::string_view name) {
    const std::string tight = replaced(std::string(line), " ", "");
    const auto has = [&](std::string_view before, std::string_view after) {
        return tight.find(fmt::format("{}{}{}", before, name, after)) != std::string::npos;
    };
    const auto is_keyword = [&](std::string_view before) { return has(before, "=") && !has(before, "=="); };
    const std::size_t lambda = line.find("lambda ");
    const bool is_lambdas =
        lambda != std::string_view::npos &&
        line.substr(lambda + 6, line.find(':', lambda) - lambda - 6).find(name) != std::string_view::npos;
    return is_lambdas || has("(", "=>") || has("(", ")=>") || has(",", ")=>") ||
           (trimmed(line).substr(0, 4) != "def " && tight.find('(') < tight.rfind(std::string(name) + "=") &&
            !tight.starts_with("for(") && (is_keyword("(") || is_keyword(",")));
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

bool Variables::has_made(InvocationId outer, InvocationId inner) const {
    const ProgramHistory& history = trace_.program();
    bool is_by_name = true;
    SiteId checked = no_site;
    for (InvocationId id = inner; id != outer && is_by_name; id = history[id].caller) {
        if (std::exchange(checked, history[id].called_from) != checked)
            is_by_name =
                trace_.header().code(checked).find(function_name(trace_, id)) != std::string_view::npos;
    }
    return is_by_name || std::ranges::count(history.invocations().subspan(1, inner), history[outer].function,
                                            &Invocation::function) == 1;
}

std::vector<InvocationId> Variables::scopes_at(std::size_t listing, int line, InvocationId frame) const {
    const Header& header = trace_.header();
    const ProgramHistory& history = trace_.program();
    if (listing >= header.listings.size()) return {};
    const std::vector<std::string>& lines = header.listings[listing].lines;
    std::vector<InvocationId> scopes;
    std::size_t indent = std::string_view::npos;
    // A trace has no function's last line, so blocks go by their indents.
    for (int number = std::min(line, static_cast<int>(lines.size())); number > 0 && indent > 0; --number) {
        const std::string& text = lines[static_cast<std::size_t>(number - 1)];
        if (indent_of(text) >= indent) continue;
        indent = indent_of(text);
        std::vector<bool> begins_here;
        begins_here.reserve(header.functions.size());
        for (const Function& each : header.functions)
            begins_here.push_back(!each.is_top_level && header.line(each.entry, listing) == number);
        const bool is_known = std::ranges::count(begins_here, true) > 0;
        InvocationId open = !is_known ? 0 : scopes.empty() ? frame : scopes.back();
        while (open != 0 && !begins_here[history[open].function]) open = history[open].caller;
        if (open != 0 && (scopes.empty() || has_made(open, scopes.back()))) {
            scopes.push_back(open);
        } else if ((is_known && number != line) ||
                   begins_function(text, header.listings[listing].language == "python")) {
            return scopes;
        }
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
                 .path = fmt::format("{} {}", function, name),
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
    for (const InvocationId outer : scopes_at(header.listing_of(entry), header.line(entry), frame)) {
        if (outer != frame && outer != 0) add_frame(moment, outer);
    }
    add_frame(moment, 0);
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
    const std::vector<InvocationId> scopes = scopes_at(listing, line, frame);
    const std::vector<std::string>& lines = trace_.header().listings.at(listing).lines;
    if (line < 1 || line > std::ssize(lines) ||
        has_own_meaning(lines[static_cast<std::size_t>(line - 1)], parts.front()))
        return "";
    for (const InvocationId scope : scopes) {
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
