#include "app/links/envelope.hpp"

#include <fmt/core.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <memory>

#include "fillscope/base/escaping.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/base/text.hpp"

namespace fillscope::app {
namespace {

constexpr std::string_view link_start = "#v1.";
constexpr std::string_view link_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// One character is spare, for the last.
constexpr std::size_t most_packed_bytes = (longest_link - link_start.size() - 1) * 3 / 4;

std::string to_base64url(std::string_view bytes) {
    return replaced(replaced(replaced(base64_of(bytes), "+", "-"), "/", "_"), "=", "");
}

std::string from_base64url(std::string_view text) {
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const char digit : text) {
        bits = bits << 6 | static_cast<unsigned>(link_digits.find(digit));
        held += 6;
        if (held < 8) continue;
        held -= 8;
        bytes += static_cast<char>(bits >> held & 255);
    }
    return bytes;
}

[[noreturn]] void refuse_as_damaged() {
    throw InputError("This link is damaged: some of its characters have changed. Ask for it again.");
}

[[noreturn]] void refuse_as_cut_short() {
    throw InputError("This link is cut short. Copy the whole of it, or ask for it again.");
}

/// The one zstd frame at the start of a link's data. It says where it ends, so what follows does no harm.
std::string frame_in(std::string_view data) {
    constexpr std::string_view magic = "\x28\xB5\x2F\xFD";
    constexpr char has_checksum = 4;
    std::string bytes = from_base64url(data.substr(0, longest_link - link_start.size()));
    if (!magic.starts_with(bytes.substr(0, magic.size()))) refuse_as_damaged();
    if (bytes.size() <= magic.size()) refuse_as_cut_short();
    if ((bytes[magic.size()] & has_checksum) == 0) refuse_as_damaged();

    const std::size_t size = ZSTD_findFrameCompressedSize(bytes.data(), bytes.size());
    if (ZSTD_isError(size) == 0) return bytes.substr(0, size);
    if (ZSTD_getErrorCode(size) != ZSTD_error_srcSize_wrong) refuse_as_damaged();
    if (link_start.size() + data.size() <= longest_link) refuse_as_cut_short();
    throw InputError(
        fmt::format("This link is too long: a link has at most {} characters.", with_commas(longest_link)));
}

}  // namespace

void check_unpacked_size(std::size_t bytes) {
    if (bytes > most_unpacked_bytes)
        throw TooLargeForLink(fmt::format("at most {} MB before packing", most_unpacked_bytes / 1'000'000));
}

std::string seal_link(std::string_view contents) {
    // The window waits for this, and the best level takes about a second for a megabyte.
    constexpr std::size_t most_packed_well = 200'000;
    check_unpacked_size(contents.size());
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel,
                           contents.size() <= most_packed_well ? 19 : 7);
    std::string frame(ZSTD_compressBound(contents.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), frame.data(), frame.size(), contents.data(), contents.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    if (size > most_packed_bytes)
        throw TooLargeForLink(fmt::format("at most {} characters", with_commas(longest_link)));

    std::string link = std::string(link_start) + to_base64url(frame.substr(0, size));
    // Chat programs take a last - or _ for the sentence's, and leave it out of the link.
    if (link.ends_with('-') || link.ends_with('_')) link += 'A';
    return link;
}

std::string unseal_link(std::string_view text) {
    const std::optional<LinkText> link = find_link(text);
    if (!link && (trimmed(text).ends_with("#v") || trimmed(text).ends_with("#v1"))) refuse_as_cut_short();
    if (!link) throw InputError("This is not a fillscope link, which has #v1. after the site's address.");
    if (link->version.starts_with('0')) refuse_as_damaged();
    if (link->version != "1") {
        throw InputError(fmt::format("This link is of version {}, and needs a newer fillscope.",
                                     shortened(link->version, 10)));
    }
    const std::string frame = frame_in(link->data);
    // zstd holds a frame to the size that it states, so no more than this is ever unpacked.
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size == ZSTD_CONTENTSIZE_UNKNOWN || size == ZSTD_CONTENTSIZE_ERROR) refuse_as_damaged();
    if (size > most_unpacked_bytes) {
        throw InputError(fmt::format("This link is too large: it would unpack to more than {} MB.",
                                     most_unpacked_bytes / 1'000'000));
    }
    std::string contents(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(contents.data(), contents.size(), frame.data(), frame.size()) != size)
        refuse_as_damaged();
    return contents;
}

}  // namespace fillscope::app
