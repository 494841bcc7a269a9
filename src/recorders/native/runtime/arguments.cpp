#include "recorders/native/runtime/arguments.hpp"

#include <cstring>
#include <deque>

#include "recorders/native/runtime/blocks.hpp"
#include "recorders/native/runtime/endings.hpp"
#include "recorders/native/runtime/serving.hpp"
#include "recorders/native/runtime/types.hpp"

namespace fillscope::native {
namespace {

struct Call {
    const Json* arguments = nullptr;
    int in_place = -1;
    std::optional<std::string> answer;
    /// Where a function in LeetCode's C style gives the lengths of its answer.
    int length = -1;
    int* lengths = nullptr;
    std::deque<Json> characters;
} call;

[[noreturn]] void refuse(const Json& given, const std::string& wanted) {
    constexpr std::size_t longest = 40;
    const std::string text = json_text(given);
    const std::string cause = text.substr(0, longest) + (text.size() > longest ? "…" : "") +
                              " is given where " + wanted + " belongs";
    stop(Finish::BadCall, is_serving() ? "cannot take the task's arguments: " + cause : cause, 0);
}

const Json& json_at(const void* json) {
    return *static_cast<const Json*>(json);
}

template <class T>
void store(void* at, T value) {
    std::memcpy(at, &value, sizeof value);
}

void read_scalar(const Json& json, void* at, Type type) {
    const bool is_character = json.is_string() && json.get_ref<const std::string&>().size() == 1;
    if (is_character && type->size == 1 && type->kind != FSR_BOOL)
        return store(at, json.get_ref<const std::string&>()[0]);
    if (type->kind == FSR_REAL && json.is_number())
        return type->size == sizeof(float)    ? store(at, json.get<float>())
               : type->size == sizeof(double) ? store(at, json.get<double>())
                                              : store(at, json.get<long double>());
    if (!json.is_number_integer() && !json.is_boolean())
        refuse(json, type->kind == FSR_CHAR ? "a character" : "a number");
    const long long value = json.is_boolean() ? (json.get<bool>() ? 1 : 0) : json.get<long long>();
    if (type->kind == FSR_BOOL) return store(at, value != 0);
    type->size == 1   ? store(at, static_cast<std::int8_t>(value))
    : type->size == 2 ? store(at, static_cast<std::int16_t>(value))
    : type->size == 4 ? store(at, static_cast<std::int32_t>(value))
                      : store(at, value);
    if (type->kind != FSR_CHAR && integer_at(address(at), type) != value) refuse(json, "a smaller number");
}

/// A row whose length is a variable is as long as the ones given.
Type sized(Type item, const Json& list) {
    if (item->kind != FSR_ARRAY || item->size > 0 || !list.is_array() || list.empty()) return item;
    return fsr_array_of(static_cast<std::size_t>(fsr_json_length(&list[0])) * item->item->size, item->item);
}

void write_json(Address at, Type type, const Json& shape, std::string& text);

void write_items(long length, const auto& address_of, Type item, const Json& shape, std::string& text) {
    static const Json any;
    // What was given may fill only a part of its array.
    if (shape.is_array() || shape.is_string()) length = std::min(length, fsr_json_length(&shape));
    text += '[';
    for (long index = 0; index < length; ++index) {
        if (index > 0) text += ',';
        write_json(address_of(index), item, shape.is_array() ? shape[static_cast<std::size_t>(index)] : any,
                   text);
    }
    text += ']';
}

void write_pointed(Address start, Type type, const Json& shape, std::string& text) {
    const Type item = sized(type->item, shape);
    const Block block = block_at(start);
    const bool has_shape = shape.is_array() || shape.is_string();
    if (start != nullptr && item->kind == FSR_CHAR &&
        (shape.is_string() || (!has_shape && (!block || std::memchr(start, 0, block.size) != nullptr)))) {
        text += json_text(start);
    } else if (start == nullptr || item->size == 0 || (!block && !has_shape)) {
        text += shape.is_array() && shape.empty() ? "[]" : "null";
    } else {
        const long length = block ? (block.start + block.size - start) / static_cast<long>(item->size)
                                  : fsr_json_length(&shape);
        write_items(
            length, [&](long index) { return start + index * static_cast<long>(item->size); }, item, shape,
            text);
    }
}

void write_json(Address at, Type type, const Json& shape, std::string& text) {
    static const Json any;
    switch (type->kind) {
        case FSR_OPAQUE: text += "\"…\""; return;
        case FSR_BOOL: text += *at != 0 ? "true" : "false"; return;
        case FSR_CHAR:
            text +=
                static_cast<unsigned char>(*at) < ' ' ? std::to_string(*at) : json_text(std::string(1, *at));
            return;
        case FSR_BIT_FIELD:
        case FSR_SIGNED: text += std::to_string(integer_at(at, type)); return;
        case FSR_UNSIGNED:
            text += std::to_string(static_cast<unsigned long long>(integer_at(at, type)));
            return;
        case FSR_REAL: text += json_text(real_at(at, type)); return;
        case FSR_POINTER:
            return has_fields(type->item) ? void(text += "\"…\"")
                                          : write_pointed(pointer_at(at), type, shape, text);
        case FSR_STRING:
            text +=
                json_text(std::string(item_at(at, type, 0), static_cast<std::size_t>(length_of(at, type))));
            return;
        default: break;
    }
    if (is_sequence(type))
        return write_items(
            length_of(at, type), [&](long index) { return item_at(at, type, index); }, type->item,
            type->kind == FSR_ARRAY ? shape : any, text);
    text += '[';
    for (const Part& part : parts_of(at, type)) {
        if (part.type == nullptr) continue;
        if (text.back() != '[') text += ',';
        write_json(part.address, part.type, any, text);
    }
    text += ']';
}

/// Lists of nulls, as long as the function said.
Json shape_of_answer() {
    constexpr int longest = 1 << 16;
    const auto list = [](int length) {
        return Json(Json::array_t(static_cast<std::size_t>(std::clamp(length, 0, +longest))));
    };
    Json shape = call.length < 0 ? Json() : list(call.length);
    for (std::size_t index = 0; call.lengths != nullptr && index < shape.size(); ++index)
        shape[index] = list(call.lengths[index]);
    return shape;
}

}  // namespace

std::optional<std::string> answer_of(Driver driver, int entry, const Json& arguments, int in_place) {
    call = {&arguments, in_place};
    driver(entry);
    return call.answer;
}

}  // namespace fillscope::native

using namespace fillscope;
using namespace fillscope::native;

const void* fsr_argument(int index) {
    return &call.arguments->at(static_cast<std::size_t>(index));
}

long fsr_json_length(const void* json) {
    const Json& list = json_at(json);
    if (!list.is_array() && !list.is_string()) refuse(list, "a list");
    return static_cast<long>(list.is_array() ? list.size() : list.get_ref<const std::string&>().size());
}

const void* fsr_json_item(const void* json, long index) {
    const Json& list = json_at(json);
    const auto at = static_cast<std::size_t>(index);
    return list.is_array() ? &list[at]
                           : &call.characters.emplace_back(list.get_ref<const std::string&>().substr(at, 1));
}

void fsr_read(const void* json, void* at, Type type) {
    if (type->kind < FSR_POINTER) return read_scalar(json_at(json), at, type);
    const long length = fsr_json_length(json);
    if (has_fields(type)) {
        const std::vector<Field>& fields = layout_of(type).fields;
        if (length != std::ssize(fields)) refuse(json_at(json), "a list of " + std::to_string(fields.size()));
        for (long index = 0; const Field& field : fields)
            fsr_read(fsr_json_item(json, index++), static_cast<char*>(at) + field.offset, field.type);
        return;
    }
    if (type->kind == FSR_POINTER) {
        // A row of characters may be read up to its NUL. That counts as a part of it only if it was given as
        // a text.
        const Type item = sized(type->item, json_at(json));
        const std::size_t size =
            static_cast<std::size_t>(length + (json_at(json).is_string() ? 1 : 0)) * item->size;
        void* block = std::calloc(size + 1, 1);
        fsr_made(block, size, 0);
        store(at, block);
        return fsr_read(json, block, fsr_array_of(size, item));
    }
    if (length > length_of(address(at), type))
        refuse(json_at(json), "a list of at most " + std::to_string(length_of(address(at), type)));
    for (long index = 0; index < length; ++index)
        fsr_read(fsr_json_item(json, index), const_cast<char*>(item_at(address(at), type, index)),
                 type->item);
}

int* fsr_row_lengths(const void* json) {
    const auto rows = static_cast<std::size_t>(fsr_json_length(json));
    auto* lengths = static_cast<int*>(fsr_calloc(std::max<std::size_t>(rows, 1), sizeof(int)));
    for (std::size_t row = 0; row < rows; ++row)
        lengths[row] = static_cast<int>(fsr_json_length(fsr_json_item(json, static_cast<long>(row))));
    return lengths;
}

int* fsr_answer_length() {
    return &call.length;
}

int** fsr_answer_lengths() {
    return &call.lengths;
}

void fsr_answer(const void* at, Type type) {
    write_json(address(at), type, shape_of_answer(), call.answer.emplace());
}

void fsr_after(int index, const void* at, Type type) {
    if (index == call.in_place && !call.answer)
        write_json(address(at), type, json_at(fsr_argument(index)), call.answer.emplace());
}
