#include "fillscope/capture/log/raw_log.hpp"

#include <algorithm>

#include "fillscope/base/text.hpp"

namespace fillscope::capture {
namespace {

std::size_t as_count(Datum word) {
    return static_cast<std::uint32_t>(word.bits);
}

}  // namespace

RawLog::RawLog(std::vector<Datum> words, std::string_view language, bool is_compiled)
    : words_(std::move(words)),
      language_(language),
      is_python_(language == "python"),
      is_compiled_(is_compiled) {
    for (std::size_t offset = 0; is_whole(offset) && take_in(read(offset));) size_ = offset;
}

bool RawLog::is_whole(std::size_t offset) const {
    if (offset >= words_.size()) return false;
    const std::size_t left = words_.size() - offset - 1;
    const int length = words_after(static_cast<Op>(words_[offset].bits & 0xFF));
    if (length == counted_words) return left >= 1 && left - 1 >= as_count(words_[offset + 1]);
    if (length == counted_bytes) return left >= 2 && left - 2 >= (as_count(words_[offset + 2]) + 3) / 4;
    return length >= 0 && left >= static_cast<std::size_t>(length);
}

/// Texts and objects are numbered in order, apart from those that an overflow or a nested object skips.
bool RawLog::is_in_order(std::size_t number) const {
    constexpr std::size_t slack = 1 << 16;
    return number > 0 && number <= words_.size() / 3 + slack;
}

std::span<const std::string> RawLog::source_of(const RawFunction& function) const {
    const std::vector<std::string>& lines = files_[function.file].lines;
    if (function.is(FunctionFlag::Module)) return lines;
    const auto clamped = [&](int line) { return std::clamp<std::ptrdiff_t>(line, 0, std::ssize(lines)); };
    return {lines.begin() + clamped(function.lines.first - 1),
            lines.begin() + clamped(std::max(function.lines.first, function.lines.last))};
}

bool RawLog::declare_function(const Record& record) {
    constexpr std::size_t fixed_words = 6;
    const std::span<const Datum> words = record.words;
    if (words.size() < fixed_words || record.subject != functions_.size() ||
        as_count(words[0]) >= files_.size())
        return false;
    RawFunction& function = functions_.emplace_back(RawFunction{as_count(words[0]),
                                                                {std::max(0, words[1].bits), words[2].bits},
                                                                static_cast<unsigned>(words[3].bits),
                                                                text(words[4]).text,
                                                                text(words[5]).text,
                                                                {}});
    for (std::size_t index = fixed_words + 1; index < words.size(); index += 2)
        function.parameters.push_back({words[index - 1], words[index]});
    return true;
}

bool RawLog::declare_site(const Record& record) {
    const std::span<const Datum> words = record.words;
    if (words.size() != 8 || record.subject != sites_.size() || as_count(words[5]) >= site_kind_names.size())
        return false;
    if (std::max(as_count(words[1]), as_count(words[7])) >= functions_.size()) return false;
    sites_.push_back({words[0].bits,
                      static_cast<RawFunctionId>(words[1].bits),
                      words[2],
                      {words[3].bits, words[4].bits},
                      static_cast<SiteKind>(words[5].bits),
                      std::max(0, words[6].bits),
                      static_cast<RawFunctionId>(words[7].bits)});
    return true;
}

bool RawLog::take_in(const Record& record) {
    const std::span<const Datum> words = record.words;
    switch (record.op) {
        case Op::Begin: return record.subject == log_version;
        case Op::Enter:
        case Op::Leave: return record.subject < functions_.size();
        case Op::Token:
        case Op::Pause:
        case Op::Resume:
        case Op::Output: return true;
        case Op::Answer: answer_ = record.text; return true;
        case Op::Function: return declare_function(record);
        case Op::Site: return declare_site(record);
        case Op::Object:
            if (words.size() < 3 || record.subject >= object_kind_names.size() ||
                !is_in_order(words[0].number()))
                return false;
            object_count_ = std::max<std::size_t>(object_count_, words[0].number() + 1);
            return true;
        case Op::Text:
            if (!is_in_order(as_count(words[0]))) return false;
            texts_.resize(std::max(texts_.size(), as_count(words[0]) + 1));
            texts_[as_count(words[0])] = {std::string(record.text), record.subject == 0};
            return true;
        case Op::File:
            if (record.subject != files_.size()) return false;
            files_.push_back({text(words[0]).text, split_lines(record.text)});
            return true;
        case Op::Skip:
            if (record.subject >= sites_.size()) return false;
            skipped_.push_back({record.subject, words[0].bits != 0});
            return true;
        case Op::End:
            if ((record.subject & 0xFF) >= finish_names.size()) return false;
            if (ending_.finish == Finish::Finished)
                ending_ = {true, static_cast<Finish>(record.subject & 0xFF), record.subject >> 8,
                           words[0].bits, record.text};
            return true;
        default: return record.subject < sites_.size();
    }
}

}  // namespace fillscope::capture
