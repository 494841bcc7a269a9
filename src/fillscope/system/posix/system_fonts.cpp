// Asks fontconfig for the font.
#include "fillscope/system/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

#include "fillscope/base/error.hpp"
#include "fillscope/base/files.hpp"

namespace fillscope {
namespace {

/// Whether it has Han characters, and is what stb_truetype reads: plain outlines, first in their file.
bool is_usable_cjk_font(const FcPattern* font) {
    FcCharSet* characters = nullptr;
    FcBool has_outlines = FcFalse, is_variable = FcFalse;
    int index = 0;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    FcPatternGetBool(font, FC_OUTLINE, 0, &has_outlines);
    FcPatternGetBool(font, FC_VARIABLE, 0, &is_variable);
    FcPatternGetInteger(font, FC_INDEX, 0, &index);
    return FcCharSetHasChar(characters, U'塗') && has_outlines && !is_variable && index == 0;
}

std::string read_cjk_font() {
    const std::unique_ptr<FcConfig, void (*)(FcConfig*)> config(FcInitLoadConfigAndFonts(), FcConfigDestroy);
    // A character each of Japanese, Chinese and Korean.
    const std::unique_ptr<FcPattern, void (*)(FcPattern*)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:lang=ja:charset=308b 6c49 d55c")),
        FcPatternDestroy);
    if (!config || !wanted) return "";
    FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result{};
    const std::unique_ptr<FcFontSet, void (*)(FcFontSet*)> best_first(
        FcFontSort(config.get(), wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    if (!best_first) return "";
    for (const FcPattern* font : std::span(best_first->fonts, static_cast<std::size_t>(best_first->nfont))) {
        FcChar8* file = nullptr;
        if (!is_usable_cjk_font(font) || FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch)
            continue;
        try {
            return read_file(reinterpret_cast<const char*>(file), std::size_t{64} << 20);
        } catch (const InputError&) {
            continue;
        }
    }
    return "";
}

}  // namespace

std::span<const std::string> cjk_fonts() {
    static const std::string bytes = read_cjk_font();
    return {&bytes, bytes.empty() ? 0U : 1U};
}

}  // namespace fillscope
