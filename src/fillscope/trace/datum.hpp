// A value of a user's program, in one word.
#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace fillscope {

using ObjectId = std::uint32_t;

/// The two low bits say of which sort it is.
struct Datum {
    std::int32_t bits = 3;

    friend bool operator==(Datum, Datum) = default;

    static constexpr int integer_limit = 1 << 29, pair_limit = 1 << 14;

    static constexpr Datum of_object(ObjectId id) { return tagged(id, 0); }
    static constexpr Datum of_integer(int value) { return tagged(static_cast<std::uint32_t>(value), 1); }
    static constexpr Datum of_pair(int first, int second) {
        return tagged(static_cast<std::uint32_t>(first) << 15 | (static_cast<std::uint32_t>(second) & 0x7FFF),
                      2);
    }
    static constexpr Datum of_text(std::uint32_t number) { return tagged(number, 3); }

    bool is_object() const { return (bits & 3) == 0; }
    bool is_integer() const { return (bits & 3) == 1; }
    /// A tuple of two small numbers.
    bool is_pair() const { return (bits & 3) == 2; }
    bool is_text() const { return (bits & 3) == 3; }
    /// What a failed lookup gives, and JavaScript's undefined.
    bool is_missing() const { return bits == 3; }

    int integer() const { return bits >> 2; }
    /// Of an object or a text.
    std::uint32_t number() const { return static_cast<std::uint32_t>(bits) >> 2; }
    int first() const { return bits >> 17; }
    int second() const { return static_cast<std::int32_t>(static_cast<unsigned>(bits) << 15) >> 17; }

private:
    static constexpr Datum tagged(std::uint32_t value, std::uint32_t tag) {
        return {static_cast<std::int32_t>(value << 2 | tag)};
    }
};

struct DatumText {
    std::string text;
    bool is_string = false;  ///< Otherwise a word that is shown bare, such as True, null or 1.5.
};

/// The first of `texts` is an empty word, and stands for what is no text.
inline const DatumText& text_among(std::span<const DatumText> texts, Datum datum) {
    return texts[datum.is_text() && datum.number() < texts.size() ? datum.number() : 0];
}

}  // namespace fillscope
