#include "fillscope/capture/raw_log.hpp"

#include <algorithm>

namespace fillscope::capture {
namespace {

constexpr int counted_words = -1, counted_bytes = -2, unknown_op = -3;
constexpr int anonymous_flag = 2, names_itself_flag = 4;
/// Numbers come in order, apart from those that an overflow or a nested object skips.
constexpr std::size_t numbering_slack = 1 << 16;

int words_after(Op op) {
    switch (op) {
        case Op::Line:
        case Op::Pause: return 0;
        case Op::Token:
        case Op::Result:
        case Op::Leave: return 1;
        case Op::Get:
        case Op::Set:
        case Op::Has:
        case Op::Delete:
        case Op::Push:
        case Op::Pop:
        case Op::Item: return 3;
        case Op::Enter:
        case Op::Object:
        case Op::Site:
        case Op::Function: return counted_words;
        case Op::Text:
        case Op::Output:
        case Op::End: return counted_bytes;
    }
    return unknown_op;
}

std::size_t as_count(Word word) {
    return static_cast<std::uint32_t>(word.bits);
}

}  // namespace

RawLog::RawLog(std::vector<Word> words, Language language) : words_(std::move(words)), language_(language) {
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

Record RawLog::read(std::size_t& offset) const {
    const Word* head = words_.data() + offset;
    Record record{static_cast<Op>(head->bits & 0xFF), static_cast<std::uint32_t>(head->bits) >> 8, {}, {}};
    const int length = words_after(record.op);
    if (length >= 0) {
        record.words = {head + 1, static_cast<std::size_t>(length)};
        offset += 1 + record.words.size();
    } else if (length == counted_words) {
        record.words = {head + 2, as_count(head[1])};
        offset += 2 + record.words.size();
    } else {
        record.words = {head + 1, 1};
        record.text = {reinterpret_cast<const char*>(head + 3), as_count(head[2])};
        offset += 3 + (record.text.size() + 3) / 4;
    }
    return record;
}

const RawText& RawLog::text(Word word) const {
    return texts_[word.is_text() && word.number() < texts_.size() ? word.number() : 0];
}

bool RawLog::take_in(const Record& record) {
    const std::span<const Word> words = record.words;
    switch (record.op) {
        case Op::Enter:
        case Op::Leave: return record.subject < functions_.size();
        case Op::Token:
        case Op::Pause:
        case Op::Output: return true;
        case Op::Object:
            if (words.empty() || record.subject > static_cast<unsigned>(Kind::Tuple)) return false;
            if (words[0].number() > words_.size() / 3 + numbering_slack) return false;
            object_count_ = std::max<std::size_t>(object_count_, words[0].number() + 1);
            return true;
        case Op::Text:
            if (words[0].bits <= 0 || as_count(words[0]) > words_.size() / 3 + numbering_slack) return false;
            texts_.resize(std::max(texts_.size(), as_count(words[0]) + 1));
            texts_[as_count(words[0])] = {record.text, record.subject == 0};
            return true;
        case Op::Site:
            if (words.size() != 5 || record.subject != sites_.size()) return false;
            if (as_count(words[1]) >= functions_.size()) return false;
            sites_.push_back({words[0].bits,
                              static_cast<std::uint32_t>(words[1].bits),
                              text(words[2]).text,
                              {words[3].bits, words[4].bits}});
            return true;
        case Op::Function:
            if (words.size() < 3 || record.subject != functions_.size()) return false;
            functions_.push_back({text(words[2]).text,
                                  words[0].bits,
                                  (words[1].bits & anonymous_flag) != 0,
                                  (words[1].bits & names_itself_flag) != 0,
                                  {}});
            for (const Word name : words.subspan(3)) functions_.back().parameters.push_back(text(name).text);
            return true;
        case Op::End:
            if (record.subject > static_cast<unsigned>(Finish::BadCall)) return false;
            if (ending_.finish == Finish::Finished) {
                ending_ = {true, static_cast<Finish>(record.subject), words[0].bits, record.text};
            }
            return true;
        default: return record.subject < sites_.size();
    }
}

}  // namespace fillscope::capture
