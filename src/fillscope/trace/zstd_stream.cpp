#include "fillscope/trace/zstd_stream.hpp"

#include <algorithm>
#include <new>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

constexpr const char* number_too_long = "the trace is damaged: a number is too long";

std::size_t numbers_ended_in(std::string_view bytes) {
    return static_cast<std::size_t>(
        std::ranges::count_if(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; }));
}

}  // namespace

ZstdWriter::ZstdWriter(const ByteSink& sink)
    : sink_(sink), context_(ZSTD_createCCtx(), ZSTD_freeCCtx), output_(ZSTD_CStreamOutSize(), '\0') {
    if (!context_) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context_.get(), ZSTD_c_checksumFlag, 1);
}

void ZstdWriter::text(std::string_view bytes) {
    number(static_cast<std::uint32_t>(bytes.size()));
    pending_ += bytes;
}

void ZstdWriter::compress(ZSTD_EndDirective directive) {
    ZSTD_inBuffer in{pending_.data(), pending_.size(), 0};
    for (bool more = true; more;) {
        ZSTD_outBuffer out{output_.data(), output_.size(), 0};
        const std::size_t held = ZSTD_compressStream2(context_.get(), &out, &in, directive);
        if (ZSTD_isError(held) != 0) throw std::bad_alloc();  // Compressing fails in no other way.
        sink_(std::string_view(output_).substr(0, out.pos));
        more = in.pos < in.size || (directive != ZSTD_e_continue && held > 0);
    }
    pending_.clear();
}

ZstdReader::ZstdReader(Source& source, std::size_t skip)
    : source_(source),
      context_(ZSTD_createDCtx(), ZSTD_freeDCtx),
      input_(source.read().substr(skip)),
      output_(ZSTD_DStreamOutSize(), '\0') {
    if (!context_) throw std::bad_alloc();
}

bool ZstdReader::decompress() {
    while (!frame_ended_) {
        if (input_.empty()) input_ = source_.read();
        ZSTD_inBuffer in{input_.data(), input_.size(), 0};
        ZSTD_outBuffer out{output_.data(), output_.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(context_.get(), &out, &in);
        if (ZSTD_isError(wanted) != 0)
            throw InputError("the trace is damaged: " + lowercase(ZSTD_getErrorName(wanted)));
        input_.remove_prefix(in.pos);
        frame_ended_ = wanted == 0;
        at_ = 0;
        filled_ = out.pos;
        if (filled_ > 0) return true;
        if (in.size == 0) break;
    }
    return false;
}

std::uint32_t ZstdReader::rest_of_number(std::uint32_t first) {
    std::uint32_t value = first & 0x7F;
    for (int shift = 7; shift < 32; shift += 7) {
        const std::uint32_t next = byte();
        value |= (next & 0x7F) << shift;
        if (next < 0x80) return value;
    }
    throw InputError(number_too_long);
}

std::uint32_t ZstdReader::text_size() {
    constexpr std::uint32_t longest = 32U << 20;
    const std::uint32_t size = number();
    if (size > longest) throw InputError("the trace holds a text of more than 32 MiB");
    return size;
}

void ZstdReader::skip_numbers(std::size_t count) {
    constexpr std::size_t longest_number = 5;
    while (count > 0) {
        if (at_ == filled_ && !decompress()) throw StreamEnded();
        const std::string_view bytes = unread().substr(0, count);
        const std::size_t ended = numbers_ended_in(bytes);
        if (bytes.size() >= longest_number * (ended + 1)) throw InputError(number_too_long);
        at_ += bytes.size();
        count -= ended;
        if (ended > 0) continue;
        number();  // A few bytes at a time would never show that it is too long.
        --count;
    }
}

std::string ZstdReader::text() {
    const std::uint32_t size = text_size();
    std::string bytes;
    while (bytes.size() < size) bytes += static_cast<char>(byte());
    return bytes;
}

void ZstdReader::finish() {
    if (at_ < filled_ || decompress()) throw InputError("the trace is damaged: there is more after its end");
    if (!frame_ended_) throw StreamEnded();
    if (!input_.empty() || !source_.read().empty())
        throw InputError("the trace is damaged: there is more after its end");
}

}  // namespace fillscope
