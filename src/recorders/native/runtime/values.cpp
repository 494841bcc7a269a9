#include "recorders/native/runtime/values.hpp"

#include <dlfcn.h>

#include <charconv>
#include <cstring>

#include "fillscope/trace/object_state.hpp"
#include "recorders/native/runtime/blocks.hpp"

namespace fillscope::native {
namespace {

constexpr long longest_constant = 4096;

Datum integer_word(long long value, bool is_unsigned) {
    if (value >= (is_unsigned ? 0 : -Datum::integer_limit) && value < Datum::integer_limit)
        return Datum::of_integer(static_cast<int>(value));
    return raw_log.word(is_unsigned ? std::to_string(static_cast<unsigned long long>(value))
                                    : std::to_string(value));
}

/// Programs keep small numbers in characters too.
Datum character_word(char character) {
    static std::array<Datum, 128> words;
    const std::size_t named = std::string_view("\n\r\t\\'").find(character);
    const auto code = static_cast<unsigned char>(character);
    if (named == std::string_view::npos && (code < ' ' || code > '~')) return Datum::of_integer(character);
    if (words[code].is_missing()) {
        words[code] =
            raw_log.word(named == std::string_view::npos ? std::string{'\'', character, '\''}
                                                         : std::string{'\'', '\\', "nrt\\'"[named], '\''});
    }
    return words[code];
}

template <class... How>
Datum number_word(std::string_view prefix, How... how) {
    std::array<char, 32> digits{};
    return raw_log.word(
        std::string(prefix).append(digits.data(), std::to_chars(digits.begin(), digits.end(), how...).ptr));
}

/// What it points at, if that is known to be there.
Object* pointee(Address at, Type item) {
    if (item->kind == FSR_OPAQUE) return nullptr;
    const Block block = block_at(at);
    const bool is_single = !is_value(item) && item->kind != FSR_ARRAY;
    if (is_single && (block.start != at || block.size < 2 * item->size ||
                      (has_fields(item) && layout_of(item).is_open_ended)))
        return known_object(at, item) != nullptr || block.holds(at + item->size - 1) ? meet(at, item)
                                                                                     : nullptr;
    if (const Slot slot = slot_at(at, item); slot.box != nullptr)
        return slot.key.integer() == 0 ? slot.box : nullptr;
    if (block.start == at && block.size >= item->size)
        return meet(at, fsr_array_of(block.size - block.size % item->size, item));
    Dl_info image;
    const bool is_literal = item->kind == FSR_CHAR && !block && dladdr(at, &image) != 0;
    return is_literal ? meet(at, fsr_array_of(strnlen(at, longest_constant) + 1, item)) : nullptr;
}

Datum pointer_word(Address at, Type item) {
    // A linked list is described only so far at a time.
    constexpr int deepest = 200;
    static int depth = 0;
    if (at == nullptr) return raw_log.word("NULL");
    const Object* object = ++depth < deepest ? pointee(at, item) : nullptr;
    --depth;
    return object != nullptr ? object->word : number_word("0x", reinterpret_cast<std::uintptr_t>(at), 16);
}

std::vector<Datum> constant_items(Address at, Type type) {
    std::vector<Datum> items;
    if (has_fields(type)) {
        for (const Field& field : layout_of(type).fields)
            items.push_back(constant_for(at + field.offset, field.type));
    } else if (length_of(at, type) > longest_constant) {
        return items;
    } else if (is_sequence(type)) {
        for (long index = 0; index < length_of(at, type); ++index)
            items.push_back(constant_for(item_at(at, type, index), type->item));
    } else {
        for (const Part& part : parts_of(at, type)) items.push_back(constant_for(part.address, part.type));
    }
    return items;
}

bool is_half_of_pair(Datum part) {
    return part.is_integer() && std::abs(part.integer()) < Datum::pair_limit;
}

}  // namespace

Datum word_for(Address at, Type type) {
    static const Datum no = raw_log.word("false"), yes = raw_log.word("true"), unknown = raw_log.word("…");
    switch (type->kind) {
        case FSR_OPAQUE: return unknown;
        case FSR_BOOL: return *at != 0 ? yes : no;
        case FSR_BIT_FIELD:
            return type->item->kind != FSR_BOOL ? integer_word(integer_at(at, type), false)
                   : integer_at(at, type) != 0  ? yes
                                                : no;
        case FSR_CHAR: return character_word(*at);
        case FSR_SIGNED:
        case FSR_UNSIGNED: return integer_word(integer_at(at, type), type->kind == FSR_UNSIGNED);
        case FSR_REAL:
            return type->size == sizeof(float) ? number_word("", static_cast<float>(real_at(at, type)))
                                               : number_word("", real_at(at, type));
        case FSR_POINTER: return pointer_word(pointer_at(at), type->item);
        default: break;
    }
    if (is_value(type)) return constant_for(at, type);
    const Object* object = meet(at, type);
    return object != nullptr ? object->word : unknown;
}

Datum constant_for(Address at, Type type) {
    static auto& constants = *new std::unordered_map<std::string, Datum>;
    if (type->kind < FSR_TUPLE) return word_for(at, type);
    if (type->kind == FSR_STRING && type->item->size == 1)
        return raw_log.string({item_at(at, type, 0), static_cast<std::size_t>(length_of(at, type))});
    const std::vector<Datum> items = constant_items(at, type);
    if (type->kind == FSR_TUPLE && items.size() == 2 && std::ranges::all_of(items, is_half_of_pair))
        return Datum::of_pair(items[0].integer(), items[1].integer());
    const long length = has_fields(type) ? std::ssize(items) : length_of(at, type);
    std::string key =
        std::to_string(type->kind) + (has_fields(type) ? layout_of(type).name : std::to_string(length)) + ' ';
    key.append(address(items.data()), items.size() * sizeof(Datum));
    const auto [known, is_new] = constants.try_emplace(std::move(key));
    if (is_new) log_object(known->second = new_constant(), type, length, items);
    return known->second;
}

bool find_rows(Address pointers, Type pointer) {
    if (pointer->kind != FSR_POINTER || pointer->item->kind == FSR_OPAQUE) return false;
    const Address first = pointer_at(pointers), second = pointer_at(pointers + pointer->size);
    const Block block = block_at(first);
    if (!block || block.start != first || second == first || !block.holds(second)) return false;
    const auto stride = static_cast<std::size_t>(second - first);
    const Object* seen = root_at(first);
    const bool is_row =
        stride % pointer->item->size == 0 && stride > pointer->item->size && block.size % stride == 0;
    if (!is_row || (seen != nullptr && (!seen->is_loose || seen->type->kind != FSR_ARRAY ||
                                        seen->type->item->kind == FSR_ARRAY)))
        return false;
    forget_memory(first, block.size);
    return meet(first, fsr_array_of(block.size, fsr_array_of(stride, pointer->item))) != nullptr;
}

void log_object(Datum word, Type type, long length, std::span<const Datum> items) {
    const ObjectKind kind = type->kind == FSR_TUPLE    ? ObjectKind::Tuple
                            : type->kind == FSR_RECORD ? ObjectKind::Record
                            : type->kind == FSR_SET    ? ObjectKind::Set
                            : type->kind == FSR_MAP    ? ObjectKind::Dict
                                                       : ObjectKind::List;
    const bool is_text = type->item != nullptr && type->item->kind == FSR_CHAR;
    const std::string_view name = kind == ObjectKind::Record ? std::string_view(layout_of(type).name)
                                  : is_text && type->kind == FSR_STRING ? "string"
                                  : is_text && type->kind == FSR_ARRAY  ? "char[]"
                                                                        : "";
    std::vector<Datum> named;
    for (std::size_t index = 0; kind == ObjectKind::Record && index < items.size(); ++index)
        named.insert(named.end(), {layout_of(type).fields[index].key, items[index]});
    const std::array head{word, name.empty() ? Datum{} : raw_log.string(name),
                          Datum{static_cast<int>(std::min<long>(length, Datum::integer_limit))}};
    raw_log.put_list(Op::Object, static_cast<int>(kind), head, kind == ObjectKind::Record ? named : items);
}

}  // namespace fillscope::native
