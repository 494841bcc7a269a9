#include "recorders/native/runtime/variables.hpp"

#include <cstring>

#include "recorders/native/runtime/blocks.hpp"
#include "recorders/native/runtime/budget.hpp"
#include "recorders/native/runtime/changes.hpp"
#include "recorders/native/runtime/values.hpp"

namespace fillscope::native {
namespace {

struct Variable {
    int site = 0;
    Address at = nullptr;
    Type type = nullptr;
    Object* object = nullptr;
    std::array<char, 64> bytes{};  ///< What a value was.
    std::uint8_t size = 0;         ///< Of `bytes`; 0 for an object.
    bool is_shown = false, is_unset = false, is_own = false;

    bool has_changed() const {
        return size == 4 ? std::memcmp(at, bytes.data(), 4) != 0 : std::memcmp(at, bytes.data(), size) != 0;
    }
    void remember() { std::memcpy(bytes.data(), at, size); }
};

std::vector<Variable> locals, globals;

/// A reference may be to a temporary, and what the log has may be of an earlier one in the same place.
void bind(Variable& variable) {
    const bool was_known = known_object(variable.at, variable.type) != nullptr;
    Object* object = meet(variable.at, variable.type);
    if (object != nullptr && was_known && object->is_loose && object->holder == nullptr &&
        object->names == 0 && block_at(variable.at).start == nullptr && are_same(object->type, variable.type))
        compare(*object, variable.at);
    if (object != nullptr) ++object->names;
    variable.object = object;
}

Datum word_of(Variable& variable) {
    variable.is_shown = true;
    variable.remember();
    if (is_value(variable.type)) return word_for(variable.at, variable.type);
    if (variable.object == nullptr) bind(variable);
    return variable.object != nullptr ? variable.object->word : raw_log.word("…");
}

/// Outside a fill, a large object that quiet code keeps changing waits until it is next used.
void refresh(Object& object, Address at) {
    constexpr int most_refreshes = 8;
    constexpr long small = 16;
    if (object.is_dead || (!object.is_stale && !object.holds_stale)) return;
    const bool is_cheap =
        paying_account()->could_be_fill() ||
        (!object.holds_stale && (has_fields(object.type) || length_of(at, object.type) <= small));
    if (!is_cheap && object.refreshes == most_refreshes) return;
    object.refreshes += is_cheap ? 0 : 1;
    compare(object, at);
}

void show(Variable& variable, int line_site) {
    // A reference to a part of another object may have outlived it.
    if (Object* object = variable.object; object != nullptr && object->holder == nullptr &&
                                          (object->is_stale || object->holds_stale) &&
                                          are_same(object->type, variable.type))
        refresh(*object, variable.at);
    // An inserter that was kept may have added to it.
    if (Object* object = variable.object;
        object != nullptr && variable.is_own && variable.type->length != nullptr && changes.empty() &&
        !object->is_stale && object->length() != length_of(variable.at, variable.type))
        compare(*object, variable.at);
    if (variable.is_shown && !variable.has_changed()) return;
    if (variable.is_unset && !variable.has_changed() && line_site <= site_of(variable.site).first_use) return;
    variable.is_unset = false;
    raw_log.put(Op::Assign, variable.site, word_of(variable));
}

void end_last_variable() {
    const Variable& variable = locals.back();
    if (variable.is_own && variable.type->kind == FSR_ARRAY) drop_block(variable.at);
    if (variable.object != nullptr)
        variable.is_own ? end_object(*variable.object) : void(--variable.object->names);
    locals.pop_back();
}

}  // namespace

std::size_t variable_count() {
    return locals.size();
}

void declare_variable(int site, Address at, Type type, std::size_t first, bool is_logged) {
    const PlannedSite& planned = site_of(site);
    const bool is_own = !planned.has(IsAlias), is_global = planned.function == 0;
    const bool is_array = is_own && type->kind == FSR_ARRAY;
    if (!is_array && (!is_logged || (type->kind == FSR_OPAQUE && !planned.has(IsParameter)))) return;
    // A loop declares its own at every turn.
    if (!is_global && planned.scope_first < site &&
        std::ranges::count(std::span(locals).subspan(first), site, &Variable::site) > 0)
        return;
    Variable variable{site, at, type};
    variable.is_own = is_own;
    if (is_array) add_block(at, type->size);
    if (is_logged && is_value(type) && type->kind != FSR_OPAQUE) {
        variable.size = static_cast<std::uint8_t>(std::min(type->size, variable.bytes.size()));
        variable.is_unset = planned.has(IsUnset);
        variable.remember();
    } else if (is_logged && is_own && !is_value(type)) {
        variable.object = &make_object(at, type);
    }
    (is_global ? globals : locals).push_back(variable);
}

void end_variables(std::size_t first) {
    while (locals.size() > first) end_last_variable();
}

void leave_scopes(std::size_t first, int line_site, bool is_logged) {
    while (locals.size() > first) {
        const int site = locals.back().site;
        const PlannedSite& planned = site_of(site);
        if (line_site >= planned.scope_first && line_site <= planned.scope_last) return;
        const bool was_shown = locals.back().is_shown;
        end_last_variable();
        if (!is_logged || !was_shown) continue;
        raw_log.put(Op::Unbind, site);
        for (Variable& other : std::span(locals).subspan(first))
            other.is_shown = other.is_shown && site_of(other.site).name != planned.name;
    }
}

void show_variables(std::size_t first, int line_site, std::size_t outer) {
    constexpr std::size_t most_outer = 64;
    for (Object* object : take_forgotten()) {
        if (object->root != nullptr && block_at(object->root).start == object->root)
            refresh(*object, object->root);
    }
    for (Variable& variable : globals) show(variable, line_site);
    for (Variable& variable : std::span(locals).first(std::min({outer, first, most_outer}))) {
        if (variable.size > 0 && variable.has_changed()) show(variable, 0);
    }
    for (Variable& variable : std::span(locals).subspan(first)) show(variable, line_site);
}

std::vector<Datum> show_parameters(std::size_t first) {
    std::vector<Datum> words;
    for (Variable& variable : std::span(locals).subspan(first)) words.push_back(word_of(variable));
    return words;
}

}  // namespace fillscope::native
