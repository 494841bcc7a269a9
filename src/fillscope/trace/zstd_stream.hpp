// Numbers and texts through zstd. A number is seven bits a byte, low bits first.
#pragma once

#include <zstd.h>

#include <cstdint>
#include <memory>
#include <string>

#include "fillscope/trace/trace_file.hpp"

namespace fillscope {

class ZstdWriter {
public:
    explicit ZstdWriter(const ByteSink& sink);

    void number(std::uint32_t value) {
        for (; value >= 0x80; value >>= 7) pending_ += static_cast<char>(value | 0x80);
        pending_ += static_cast<char>(value);
        if (pending_.size() >= (1U << 17)) compress(ZSTD_e_continue);
    }
    void signed_number(std::int32_t value) {
        number(static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31));
    }
    void text(std::string_view bytes);

    /// Makes all that is written so far readable even if the file is cut right after it.
    void flush() { compress(ZSTD_e_flush); }
    void finish() { compress(ZSTD_e_end); }

private:
    void compress(ZSTD_EndDirective directive);

    const ByteSink& sink_;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context_;
    std::string pending_;
    std::string output_;
};

/// Thrown by ZstdReader when the bytes run out.
struct StreamEnded : std::exception {};

/// Damage is an InputError with a cause alone.
class ZstdReader {
public:
    /// The stream begins `skip` bytes into the source.
    ZstdReader(Source& source, std::size_t skip);

    std::uint32_t number() {
        const std::uint32_t first = byte();
        return first < 0x80 ? first : rest_of_number(first);
    }
    std::int32_t signed_number() {
        const std::uint32_t bits = number();
        return static_cast<std::int32_t>(bits >> 1 ^ (0U - (bits & 1)));
    }
    std::string text();
    /// The start of a text, before its bytes.
    std::uint32_t text_size();

    /// Some of the next bytes, or none.
    std::string_view unread() const { return {output_.data() + at_, filled_ - at_}; }
    void skip_bytes(std::size_t count) {
        while (count > filled_ - at_) {
            count -= filled_ - at_;
            if (!decompress()) throw StreamEnded();
        }
        at_ += count;
    }
    void skip_numbers(std::size_t count);

    /// Reads to the end of the stream, which checks its checksum.
    void finish();

private:
    std::uint32_t byte() {
        if (at_ == filled_ && !decompress()) throw StreamEnded();
        return static_cast<unsigned char>(output_[at_++]);
    }
    std::uint32_t rest_of_number(std::uint32_t first);
    bool decompress();

    Source& source_;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_;
    std::string_view input_;
    std::string output_;
    std::size_t at_ = 0;
    std::size_t filled_ = 0;
    bool frame_ended_ = false;
};

}  // namespace fillscope
