#include "fillscope/trace/value_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include <utility>
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

/// What goes around an object's entries.
struct Brackets {
    std::string open, close;
};

Brackets python_brackets(const ObjectState& object, const std::string& name, bool has_fields) {
    const bool is_set = object.kind() == ObjectKind::Set;
    if (has_fields || (is_set && object.length() == 0 && object.is_whole()))
        return {(name.empty() ? is_set ? "set" : "object" : name) + "(", ")"};
    Brackets plain = object.kind() == ObjectKind::List    ? Brackets{"[", "]"}
                     : object.kind() != ObjectKind::Tuple ? Brackets{"{", "}"}
                     : !name.empty()                      ? Brackets{}
                                                          : Brackets{"(", object.length() == 1 ? ",)" : ")"};
    return name.empty() ? plain : Brackets{name + "(" + plain.open, plain.close + ")"};
}

Brackets javascript_brackets(const ObjectState& object, std::string name, bool has_fields) {
    if (name.empty() && !has_fields && !object.is_sequence())
        name = object.kind() == ObjectKind::Set ? "Set" : "Map";
    if (!name.empty() && !has_fields && object.is_whole()) name += fmt::format("({})", object.length());
    const std::string space = object.length() == 0 && object.is_whole() ? "" : " ";
    return {name + (name.empty() ? "" : " ") + (object.is_sequence() ? "[" : "{") + space,
            space + (object.is_sequence() ? "]" : "}")};
}

Brackets compiled_brackets(const ObjectState& object, const std::string& name, bool is_java) {
    if (object.kind() == ObjectKind::Tuple && !is_java) return {"(", ")"};
    const std::string shown = object.kind() == ObjectKind::Record ? name : "";
    return is_java && object.kind() != ObjectKind::Dict ? Brackets{shown + "[", "]"}
                                                        : Brackets{shown + "{", "}"};
}

bool is_plain_name(std::string_view text) {
    return !text.empty() && std::isdigit(static_cast<unsigned char>(text[0])) == 0 &&
           std::ranges::all_of(text,
                               [](unsigned char each) { return std::isalnum(each) != 0 || each == '_'; });
}

class ValuePrinter {
public:
    ValuePrinter(const ValueSource& source, std::size_t characters)
        : source_(source), characters_(characters) {}

    std::string print(Datum value) && {
        add(value);
        return text_.size() <= characters_ ? std::move(text_) : shortened(text_, characters_);
    }

private:
    bool is_python() const { return source_.notation == Notation::Python; }
    bool is_compiled() const { return source_.notation >= Notation::Java; }
    /// Bytes that continue a character take no room.
    bool has_room() const { return text_.size() - continuations_ <= characters_; }
    const DatumText& text_of(Datum datum) const { return text_among(source_.texts, datum); }

    void add(Datum value) {
        if (value.is_integer()) {
            text_ += fmt::format_int(value.integer()).c_str();
        } else if (value.is_pair()) {
            text_ += fmt::format("({}, {})", value.first(), value.second());
        } else if (value.is_object()) {
            add_object(value.number());
        } else if (value.is_missing()) {
            text_ += is_compiled() ? "void" : "undefined";
        } else if (text_of(value).is_string) {
            add_string(text_of(value).text);
        } else {
            text_ += text_of(value).text;
        }
    }

    void add_string(std::string_view string) {
        const auto holds = [&](char quote) { return string.find(quote) != std::string_view::npos; };
        const char quote = is_compiled() || (holds('\'') && !holds('"')) ? '"' : '\'';
        text_ += quote;
        for (const char each : string) {
            const auto byte = static_cast<unsigned char>(each);
            if (byte >> 6 == 2) ++continuations_;
            if (const std::size_t named = std::string_view("\n\r\t").find(each);
                named != std::string_view::npos) {
                text_ += {'\\', "nrt"[named]};
            } else if (byte < ' ' || byte == 0x7F) {
                text_ += is_python() ? fmt::format("\\x{:02x}", byte) : fmt::format("\\x{:02X}", byte);
            } else {
                if (each == quote || each == '\\') text_ += '\\';
                text_ += each;
            }
            if (!has_room()) return;
        }
        text_ += quote;
    }

    void add_key(Datum key, bool is_field) {
        const bool is_bare = is_field && is_plain_name(text_of(key).text);
        const bool is_quoted = is_field && !is_python() && key.is_integer();
        if (is_bare || is_quoted) {
            text_ += is_bare ? text_of(key).text : fmt::format("'{}'", key.integer());
        } else {
            add(key);
        }
        text_ += source_.notation == Notation::JavaScript         ? (is_field ? ": " : " => ")
                 : is_field || source_.notation == Notation::Java ? "="
                                                                  : ": ";
    }

    /// What a list of characters spells, if it is a string, or C's array with nothing after its text.
    std::optional<std::string> spelled_by(const ObjectState& object, const std::string& name) const {
        const bool is_array = name == "char[]";
        if (!is_compiled() || !object.is_whole() ||
            (name != "string" && name != "StringBuilder" && !is_array))
            return std::nullopt;
        std::span<const Datum> items = object.items();
        while (is_array && !items.empty() && items.back() == Datum::of_integer(0))
            items = items.first(items.size() - 1);
        std::string spelled;
        for (const Datum item : items.first(std::min(items.size(), characters_))) {
            if (item.is_integer() && is_array) return std::nullopt;
            spelled += item.is_integer() ? std::string(1, static_cast<char>(item.integer()))
                                         : character_in(text_of(item));
        }
        // Its items may be bytes.
        std::string valid;
        for (std::string_view rest = spelled; !rest.empty();) valid += to_utf8(take_character(rest));
        return valid;
    }

    void add_object(ObjectId id) {
        const ObjectState& object = source_.object(id);
        const bool has_fields = object.kind() == ObjectKind::Record;
        const std::string& name = text_of(object.class_name()).text;
        if (const auto spelled = spelled_by(object, name)) return add_string(*spelled);
        const auto [open, close] = is_python() ? python_brackets(object, name, has_fields)
                                   : is_compiled()
                                       ? compiled_brackets(object, name, source_.notation == Notation::Java)
                                       : javascript_brackets(object, name, has_fields);
        if (std::ranges::count(open_, id) > 0) {
            text_ += is_python() || is_compiled() ? open + "..." + close : "[Circular]";
            return;
        }
        open_.push_back(id);
        text_ += open;
        std::string_view separator;
        object.for_each_while([&](Datum key, Datum value) {
            if (!has_room()) return false;
            text_ += std::exchange(separator, ", ");
            if (has_fields || object.kind() == ObjectKind::Dict) add_key(key, has_fields);
            add(object.kind() == ObjectKind::Set ? key : value);
            return true;
        });
        if (!object.is_whole()) text_.append(separator).append("…");
        text_ += close;
        open_.pop_back();
    }

    const ValueSource& source_;
    std::size_t characters_;
    std::string text_;
    std::size_t continuations_ = 0;
    std::vector<ObjectId> open_;
};

}  // namespace

std::string character_in(const DatumText& text) {
    const std::string& word = text.text;
    if (text.is_string || word.size() < 3 || word.front() != '\'' || word.back() != '\'') return "";
    if (word.size() != 4 || word[1] != '\\') return word.substr(1, word.size() - 2);
    const std::size_t named = std::string_view("nrt").find(word[2]);
    return std::string(1, named == std::string_view::npos ? word[2] : "\n\r\t"[named]);
}

std::string value_text(Datum value, const ValueSource& source, std::size_t characters) {
    return ValuePrinter(source, characters).print(value);
}

}  // namespace fillscope
