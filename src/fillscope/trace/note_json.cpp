#include "fillscope/trace/note_json.hpp"

#include <fmt/core.h>

namespace fillscope {
namespace {

std::string datum_json(const ProgramHistory& history, Datum datum) {
    if (datum.is_integer()) return std::to_string(datum.integer());
    if (datum.is_pair()) return fmt::format("[{},{}]", datum.first(), datum.second());
    if (datum.is_object()) return fmt::format(R"({{"object":{}}})", datum.number());
    if (datum.is_missing()) return "null";
    const auto& [text, is_string] = history.text(datum);
    return is_string ? json_fields::dump(text) : fmt::format(R"({{"word":{}}})", json_fields::dump(text));
}

}  // namespace

std::string note_line(const ProgramHistory& history, const Note& note) {
    std::string line = fmt::format(R"({{"event":"{}")", note_kind_names[note.kind]);
    const auto add = [&](std::string_view key, Datum datum) {
        if (!datum.is_missing()) line += fmt::format(R"(,"{}":{})", key, datum_json(history, datum));
    };
    if (note.kind != NoteKind::Argument && note.kind != NoteKind::Result)
        line += fmt::format(R"(,"{}":{})", is_about_object(note.kind) ? "object" : "frame", note.subject);
    if (note.kind != NoteKind::Object) {
        add(is_about_object(note.kind) ? "key" : "name", note.key);
        add("value", note.value);
        return line + "}\n";
    }
    const Description description = history.description(note);
    add("class", description.class_name);
    line += fmt::format(R"(,"kind":"{}","length":{},"items":[)", object_kind_names[description.kind],
                        description.length);
    for (std::string_view separator; const Datum item : description.items)
        line.append(std::exchange(separator, ",")).append(datum_json(history, item));
    return line + "]}\n";
}

Datum NoteReader::datum_of(const json_fields::Json* value, HistoryBuilder& history) {
    constexpr int pairs = Datum::pair_limit, integers = Datum::integer_limit;
    if (value == nullptr || value->is_null()) return {};
    if (value->is_number_integer() && value->get<double>() >= -integers && value->get<double>() < integers)
        return Datum::of_integer(value->get<int>());
    if (value->is_array()) {
        if (value->size() != 2) throw InputError("a value that is a list must be a pair of numbers");
        return Datum::of_pair(json_fields::as_integer(value->front(), "value", -pairs, pairs - 1),
                              json_fields::as_integer(value->back(), "value", -pairs, pairs - 1));
    }
    if (value->is_object() && !value->contains("word"))
        return Datum::of_object(
            static_cast<ObjectId>(json_fields::integer(*value, "object", 0, 2 * integers - 1)));
    const std::string text = value->is_object()   ? json_fields::text(*value, "word")
                             : value->is_string() ? value->get<std::string>()
                                                  : value->dump();
    const auto [entry, is_new] = texts_.try_emplace({text, value->is_string()});
    if (is_new) entry->second = history.add_text({text, value->is_string()});
    return entry->second;
}

void NoteReader::read(NoteKind kind, const json_fields::Json& record, HistoryBuilder& history) {
    constexpr int largest = std::numeric_limits<int>::max();
    const auto datum = [&](const char* key) { return datum_of(json_fields::find(record, key), history); };
    const auto subject = static_cast<std::uint32_t>(
        is_about_object(kind)
            ? json_fields::integer(record, "object", 1, largest)
            : json_fields::integer_or(record, "frame", 0, largest, static_cast<int>(history.running())));
    if (kind != NoteKind::Object) {
        const Datum key = datum(is_about_object(kind) ? "key" : "name");
        return history.add(kind, subject, key, datum("value"));
    }
    std::vector<Datum> items;
    for (const json_fields::Json& item : json_fields::list(record, "items"))
        items.push_back(datum_of(&item, history));
    history.describe(
        subject, {json_fields::word_or(record, "kind", object_kind_names, ObjectKind::List), datum("class"),
                  json_fields::integer_or(record, "length", 0, largest, 0), items});
}

}  // namespace fillscope
