// The raw log: what a program did, in terms that Python and JavaScript share. The recorders in
// src/recorders write it, and know nothing of fills.
//
// It is a list of 32-bit words. A record's first word is its Op, with its subject shifted left by 8.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace fillscope::capture {

enum class Op : std::uint8_t {
    // Op           subject    then
    Line = 1,  //   site
    Enter,     //   function   count, arguments
    Token,     //              a number for the call just entered, which may be left out of turn
    Result,    //   site       value
    Leave,     //   function   its token, or 0; with no Result before it, an exception is passing
    Pause,     //              (a generator yields)
    Get,       //   site       box, key, value
    Set,       //   site       box, key, value; also an attribute, or adding to a set
    Has,       //   site       box, key, 0 or 1
    Delete,    //   site       box, key, missing
    Push,      //   site       box, End, value
    Pop,       //   site       box, End, value
    Item,      //   site       box, index, value: a turn of a loop over the box
    Object,    //   Kind       count, the object, its items or its keys and values; again after other changes
    Text,      //   is a word  number, length, UTF-8 padded to whole words
    Output,    //              0, length, UTF-8
    Site,  //   site       count, line, function, the box's name, first and last line of the loop around it
    Function,  //   function   count, line, flags, name, parameters' names
    End,       //   Finish     line, length, UTF-8
};

enum class Language { Python, JavaScript };
enum class Kind : std::uint8_t { List, Set, Dict, Record, Tuple };
enum class End { Back, Front, Anywhere };
enum class Finish { Finished, Exception, Overflow, BadSyntax, BadCall };

using ObjectId = std::uint32_t;

/// A value of the program. The two low bits say of which sort.
struct Word {
    std::int32_t bits = 3;

    friend bool operator==(Word, Word) = default;

    static Word of_integer(int value) {
        return {static_cast<std::int32_t>(static_cast<unsigned>(value) << 2 | 1)};
    }

    bool is_object() const { return (bits & 3) == 0; }
    bool is_integer() const { return (bits & 3) == 1; }
    bool is_pair() const { return (bits & 3) == 2; }
    bool is_text() const { return (bits & 3) == 3; }
    /// What a failed lookup gives, and JavaScript's undefined.
    bool is_missing() const { return bits == 3; }

    int integer() const { return bits >> 2; }
    /// Of an object or a text.
    std::uint32_t number() const { return static_cast<std::uint32_t>(bits) >> 2; }
    int first() const { return bits >> 17; }
    int second() const { return static_cast<std::int32_t>(static_cast<unsigned>(bits) << 15) >> 17; }
};

struct Record {
    Op op = Op::Line;
    std::uint32_t subject = 0;
    std::span<const Word> words;  ///< Without the count or the text.
    std::string_view text;

    Word box() const { return words[0]; }
    Word key() const { return words[1]; }
    Word value() const { return words.back(); }
};

struct RawText {
    std::string_view text;
    bool is_string = false;  ///< Otherwise a word such as True, null or 1.5.
};

struct Lines {
    int first = 0;
    int last = 0;

    bool contains(int line) const { return line >= first && line <= last; }
};

struct RawSite {
    int line = 0;
    std::uint32_t function = 0;
    std::string_view box_name;
    Lines loop;
};

struct RawFunction {
    std::string_view name;
    int line = 0;
    bool is_anonymous = false;
    bool names_itself = false;
    std::vector<std::string_view> parameters;
};

struct RawEnding {
    bool known = false;
    Finish finish = Finish::Finished;
    int line = 0;
    std::string_view message;
};

/// Function 0 is the program's top level.
constexpr std::uint32_t top_level = 0;

/// The program could have written anything here, so the log ends at the first record that makes no sense.
class RawLog {
public:
    RawLog(std::vector<Word> words, Language language);
    RawLog(const RawLog&) = delete;
    RawLog& operator=(const RawLog&) = delete;

    Language language() const { return language_; }
    bool wraps_negative_indexes() const { return language_ == Language::Python; }
    std::size_t size() const { return size_; }
    /// The record at `offset`, which moves past it.
    Record read(std::size_t& offset) const;

    const std::vector<RawSite>& sites() const { return sites_; }
    const std::vector<RawFunction>& functions() const { return functions_; }
    const RawText& text(Word word) const;
    std::size_t text_count() const { return texts_.size(); }
    std::size_t object_count() const { return object_count_; }
    /// The first failure, if there was one.
    const RawEnding& ending() const { return ending_; }

private:
    bool is_whole(std::size_t offset) const;
    bool take_in(const Record& record);

    std::vector<Word> words_;
    Language language_;
    std::size_t size_ = 0;
    std::vector<RawSite> sites_;
    std::vector<RawFunction> functions_;
    std::vector<RawText> texts_{RawText{}};
    std::size_t object_count_ = 1;
    RawEnding ending_;
};

}  // namespace fillscope::capture
