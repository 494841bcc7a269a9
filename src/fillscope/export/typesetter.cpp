#include "fillscope/export/typesetter.hpp"

#include <stb_truetype.h>

#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <optional>
#include <tuple>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/fonts.hpp"
#include "fillscope/system/system_fonts.hpp"

namespace fillscope {
namespace {

/// Glyphs are placed to a fraction of a pixel, or small text would be unevenly spaced.
constexpr int phases_a_pixel = 4;

std::optional<stbtt_fontinfo> open_face(std::string_view bytes) {
    if (bytes.empty()) return std::nullopt;
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    const int offset = stbtt_GetFontOffsetForIndex(data, 0);
    stbtt_fontinfo face{};
    if (offset < 0 || stbtt_InitFont(&face, data, offset) == 0) return std::nullopt;
    return face;
}

}  // namespace

struct FaceGlyph {
    const stbtt_fontinfo* face = nullptr;
    int index = 0;

    friend auto operator<=>(const FaceGlyph&, const FaceGlyph&) = default;

    float scale(float em) const { return stbtt_ScaleForMappingEmToPixels(face, em); }

    float advance(float em) const {
        int units = 0;
        stbtt_GetGlyphHMetrics(face, index, &units, nullptr);
        return static_cast<float>(units) * scale(em);
    }

    float kerning_after(const FaceGlyph& before, float em) const {
        if (before.face != face) return 0;
        return static_cast<float>(stbtt_GetGlyphKernAdvance(face, before.index, index)) * scale(em);
    }
};

struct GlyphImage {
    Point offset;
    Coverage coverage;
};

static GlyphImage draw_glyph(const FaceGlyph& glyph, float em, int phase) {
    const float scale = glyph.scale(em);
    const float shift = static_cast<float>(phase) / phases_a_pixel;
    Point low;
    Point high;
    stbtt_GetGlyphBitmapBoxSubpixel(glyph.face, glyph.index, scale, scale, shift, 0, &low.x, &low.y, &high.x,
                                    &high.y);
    Coverage coverage({high.x - low.x, high.y - low.y});
    if (coverage.size().area() > 0) {
        stbtt_MakeGlyphBitmapSubpixel(glyph.face, coverage.values().data(), coverage.width(),
                                      coverage.height(), coverage.width(), scale, scale, shift, 0,
                                      glyph.index);
    }
    return {low, std::move(coverage)};
}

class Typesetter::Faces {
public:
    const stbtt_fontinfo& face(Font font) const { return built_in_[static_cast<std::size_t>(font)]; }

    FaceGlyph find(char32_t character, Font font) {
        const auto in = [&](const stbtt_fontinfo& candidate) {
            return FaceGlyph{&candidate, stbtt_FindGlyphIndex(&candidate, static_cast<int>(character))};
        };
        for (const Font choice : {font, Font::Sans, Font::Mono}) {
            if (const FaceGlyph glyph = in(face(choice)); glyph.index != 0) return glyph;
        }
        while (cjk_.size() < cjk_fonts().size()) cjk_.push_back(open_face(cjk_fonts()[cjk_.size()]));
        for (const std::optional<stbtt_fontinfo>& other : cjk_) {
            if (other && in(*other).index != 0) return in(*other);
        }
        return in(face(font));
    }

    const GlyphImage& image(const FaceGlyph& glyph, float em, int phase) {
        const auto [entry, added] = images_.try_emplace({glyph, em, phase});
        if (added) entry->second = draw_glyph(glyph, em, phase);
        return entry->second;
    }

private:
    std::array<stbtt_fontinfo, 3> built_in_{open_face(font_bytes(Font::Sans)).value(),
                                            open_face(font_bytes(Font::Bold)).value(),
                                            open_face(font_bytes(Font::Mono)).value()};
    std::deque<std::optional<stbtt_fontinfo>> cjk_;
    std::map<std::tuple<FaceGlyph, float, int>, GlyphImage> images_;
};

Typesetter::Typesetter() : faces_(std::make_unique<Faces>()) {}
Typesetter::~Typesetter() = default;

float Typesetter::baseline(const shape::Text& text) const {
    const stbtt_fontinfo& face = faces_->face(text.font);
    int ascent = 0;
    int descent = 0;
    stbtt_GetFontVMetrics(&face, &ascent, &descent, nullptr);
    return text.at.y +
           static_cast<float>(ascent + descent) / 2 * stbtt_ScaleForMappingEmToPixels(&face, text.size);
}

std::vector<Typesetter::PlacedGlyph> Typesetter::set(const shape::Text& text) {
    if (text.size < 1) return {};
    std::vector<std::pair<FaceGlyph, float>> line;
    float width = 0;
    for (std::string_view rest = text.text; !rest.empty();) {
        const FaceGlyph glyph = faces_->find(take_character(rest), text.font);
        if (!line.empty()) width += glyph.kerning_after(line.back().first, text.size);
        line.emplace_back(glyph, width);
        width += glyph.advance(text.size);
    }

    const float left = text.at.x - (text.align == Align::Left    ? 0
                                    : text.align == Align::Right ? width
                                                                 : width / 2);
    const auto y = static_cast<int>(std::lround(baseline(text)));
    std::vector<PlacedGlyph> placed;
    for (const auto& [glyph, along] : line) {
        const float x = std::floor(left + along);
        const GlyphImage& image =
            faces_->image(glyph, text.size, static_cast<int>((left + along - x) * phases_a_pixel));
        placed.push_back({Point{static_cast<int>(x), y} + image.offset, &image.coverage});
    }
    return placed;
}

}  // namespace fillscope
