#include "fillscope/export/gif.hpp"

#include <cgif.h>

#include <exception>
#include <new>

#include "fillscope/export/colour_table.hpp"

namespace fillscope {
namespace {

/// One of the 256 entries is left for "unchanged since the frame before".
constexpr std::size_t most_gif_colours = 255;
/// In hundredths of a second: how long the result stays before the loop starts again.
constexpr int last_frame_delay = 200;

/// Delays are whole hundredths of a second, so they vary to keep each frame on time.
int delay_after(int frame, const Animation& animation) {
    if (frame + 1 == animation.frames) return last_frame_delay;
    return 100 * (frame + 1) / animation.frames_a_second - 100 * frame / animation.frames_a_second;
}

class GifEncoder {
public:
    GifEncoder(Size size, std::vector<std::uint8_t> table, const ByteSink& sink)
        : table_(std::move(table)), sink_(sink) {
        CGIF_Config config{.pGlobalPalette = table_.data(),
                           .attrFlags = CGIF_ATTR_IS_ANIMATED,
                           .width = static_cast<std::uint16_t>(size.width),
                           .height = static_cast<std::uint16_t>(size.height),
                           .numGlobalPaletteEntries = static_cast<std::uint16_t>(table_.size() / 3),
                           .pWriteFn = pass_on,
                           .pContext = this};
        gif_.reset(cgif_newgif(&config));
        check(gif_ ? CGIF_OK : CGIF_EALLOC);
    }
    GifEncoder(const GifEncoder&) = delete;
    GifEncoder& operator=(const GifEncoder&) = delete;
    ~GifEncoder() = default;

    void add(std::vector<std::uint8_t> indexes, int delay) {
        CGIF_FrameConfig frame{.pImageData = indexes.data(),
                               .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = static_cast<std::uint16_t>(delay)};
        check(cgif_addframe(gif_.get(), &frame));
    }

    void finish() { check(cgif_close(gif_.release())); }

private:
    /// An exception must not pass through C, so it waits for check().
    static int pass_on(void* context, const std::uint8_t* data, std::size_t size) noexcept {
        GifEncoder& encoder = *static_cast<GifEncoder*>(context);
        try {
            if (!encoder.failure_) encoder.sink_({reinterpret_cast<const char*>(data), size});
        } catch (...) {
            encoder.failure_ = std::current_exception();
        }
        return 0;
    }

    /// With sound frames and writes that never fail, all that is left to cgif is to run out of memory.
    void check(int result) const {
        if (failure_) std::rethrow_exception(failure_);
        if (result != CGIF_OK) throw std::bad_alloc();
    }

    std::vector<std::uint8_t> table_;
    const ByteSink& sink_;
    std::exception_ptr failure_;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif_{nullptr, cgif_close};
};

}  // namespace

void write_gif(const Animation& animation, const ByteSink& sink, Progress& progress) {
    // With one table for all frames, nothing flickers and each frame holds only what changed.
    ColourCounts counts;
    for (int frame = 0; frame < animation.frames; ++frame) {
        progress.advance(0.4 * frame / animation.frames);
        count_colours(animation.paint(frame), counts);
    }
    const ColourTable table(counts, most_gif_colours);

    GifEncoder encoder(animation.size, table.bytes(), sink);
    for (int frame = 0; frame < animation.frames; ++frame) {
        progress.advance(0.4 + 0.6 * frame / animation.frames);
        encoder.add(table.indexed(animation.paint(frame)), delay_after(frame, animation));
    }
    encoder.finish();
}

}  // namespace fillscope
