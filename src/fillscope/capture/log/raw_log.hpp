// A raw log in memory, with the texts, files, functions and sites that it declares. format.hpp has its
// layout.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "fillscope/capture/log/format.hpp"
#include "fillscope/trace/header.hpp"
#include "fillscope/trace/object_state.hpp"

namespace fillscope::capture {

using RawSiteId = std::uint32_t;
using RawFunctionId = std::uint32_t;

constexpr RawSiteId no_raw_site = 0xFFFFFFFF;
constexpr RawFunctionId top_level = 0;

struct Record {
    Op op = Op::Line;
    std::uint32_t subject = 0;
    std::span<const Datum> words;  ///< Without the count or the text.
    std::string_view text;

    Datum box() const { return words[0]; }
    Datum key() const { return words[1]; }
    Datum value() const { return words.back(); }
    /// Whether it is an operation on a box.
    bool has_box() const { return op >= Op::Get && op <= Op::Item; }
    /// Of an Object record.
    Description description() const {
        return {static_cast<ObjectKind>(subject), words[1], words[2].bits, words.subspan(3)};
    }
};

struct Lines {
    int first = 0;
    int last = 0;

    friend auto operator<=>(const Lines&, const Lines&) = default;
    bool empty() const { return first == 0; }
    bool contains(int line) const { return line >= first && line <= last; }
};

struct RawSite {
    int line = 0;
    RawFunctionId function = top_level;
    Datum name;
    Lines loop;
    SiteKind kind = SiteKind::Plain;
    int last_line = 0;
    RawFunctionId owner = top_level;
};

struct Parameter {
    Datum name;
    Datum type;
};

struct RawFunction {
    std::size_t file = 0;
    Lines lines;
    unsigned flags = 0;
    std::string name;
    std::string class_name;
    std::vector<Parameter> parameters;

    bool is(FunctionFlag flag) const { return (flags >> static_cast<unsigned>(flag) & 1) != 0; }
};

struct RawFile {
    std::string name;
    std::vector<std::string> lines;
};

struct RawEnding {
    bool known = false;
    Finish finish = Finish::Finished;
    std::size_t file = 0;
    int line = 0;
    std::string_view message;
};

/// A loop or function that outgrew its share of the log.
struct Skipped {
    RawSiteId site = no_raw_site;
    bool could_be_fill = false;
};

/// The program could have written anything here, so the log ends at the first record that makes no sense.
class RawLog {
public:
    RawLog(std::vector<Datum> words, std::string_view language, bool is_compiled = false);
    RawLog(const RawLog&) = delete;
    RawLog& operator=(const RawLog&) = delete;

    /// As a listing names it.
    std::string_view language() const { return language_; }
    /// Negative indexes count from the end, and a subscript is never an attribute.
    bool is_python() const { return is_python_; }
    /// Its arrays are often made larger than they need be, and its worklists at their full size.
    bool is_compiled() const { return is_compiled_; }
    std::size_t size() const { return size_; }
    /// The record at `offset`, which moves past it.
    Record read(std::size_t& offset) const {
        const Datum* head = words_.data() + offset;
        Record record{
            static_cast<Op>(head->bits & 0xFF), static_cast<std::uint32_t>(head->bits) >> 8, {}, {}};
        const int length = words_after(record.op);
        if (length >= 0) {
            record.words = {head + 1, static_cast<std::size_t>(length)};
            offset += 1 + record.words.size();
        } else if (length == counted_words) {
            record.words = {head + 2, static_cast<std::uint32_t>(head[1].bits)};
            offset += 2 + record.words.size();
        } else {
            record.words = {head + 1, 1};
            record.text = {reinterpret_cast<const char*>(head + 3), static_cast<std::uint32_t>(head[2].bits)};
            offset += 3 + (record.text.size() + 3) / 4;
        }
        return record;
    }

    const std::vector<RawFile>& files() const { return files_; }
    const std::vector<RawFunction>& functions() const { return functions_; }
    const std::vector<RawSite>& sites() const { return sites_; }
    const std::vector<DatumText>& texts() const { return texts_; }
    /// An empty word for what is no text.
    const DatumText& text(Datum datum) const { return text_among(texts_, datum); }
    bool is_variadic(const Parameter& parameter) const {
        const std::string& name = text(parameter.name).text;
        return name.starts_with('*') || name.starts_with("...");
    }
    std::span<const std::string> source_of(const RawFunction& function) const;
    std::size_t object_count() const { return object_count_; }
    const std::vector<Skipped>& skipped() const { return skipped_; }
    /// The value of --call, if it gave one.
    const std::optional<std::string_view>& answer() const { return answer_; }
    /// The first failure, if there was one.
    const RawEnding& ending() const { return ending_; }

private:
    static constexpr int counted_words = -1, counted_bytes = -2, unknown_op = -3;

    static constexpr int words_after(Op op) {
        switch (op) {
            case Op::Line:
            case Op::Unbind:
            case Op::Begin: return 0;
            case Op::Token:
            case Op::Result:
            case Op::Leave:
            case Op::Pause:
            case Op::Resume:
            case Op::Assign:
            case Op::Skip: return 1;
            case Op::Get:
            case Op::Set:
            case Op::Has:
            case Op::Delete:
            case Op::Push:
            case Op::Pop:
            case Op::Item: return 3;
            case Op::Enter:
            case Op::Object:
            case Op::Function:
            case Op::Site: return counted_words;
            case Op::Text:
            case Op::Output:
            case Op::Answer:
            case Op::File:
            case Op::End: return counted_bytes;
            case Op::Stop: break;
        }
        return unknown_op;
    }

    bool is_whole(std::size_t offset) const;
    bool is_in_order(std::size_t number) const;
    bool take_in(const Record& record);
    bool declare_function(const Record& record);
    bool declare_site(const Record& record);

    std::vector<Datum> words_;
    std::string_view language_;
    bool is_python_, is_compiled_;
    std::size_t size_ = 0;
    std::vector<RawFile> files_;
    std::vector<RawFunction> functions_;
    std::vector<RawSite> sites_;
    std::vector<DatumText> texts_{DatumText{}};
    std::size_t object_count_ = 1;
    std::vector<Skipped> skipped_;
    std::optional<std::string_view> answer_;
    RawEnding ending_;
};

}  // namespace fillscope::capture
