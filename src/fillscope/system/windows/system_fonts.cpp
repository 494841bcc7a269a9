#include "fillscope/system/system_fonts.hpp"

#include <vector>

#include "fillscope/system/windows/win32.hpp"

namespace fillscope {
namespace {

/// The file of that font, or if it is not installed, of another with its character set.
std::string font_file(const wchar_t* name, DWORD character_set) {
    constexpr DWORD whole_collection = 0x66637474, whole_file = 0;
    HDC context = CreateCompatibleDC(nullptr);
    HFONT font = CreateFontW(0, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE, character_set, OUT_TT_ONLY_PRECIS,
                             CLIP_DEFAULT_PRECIS, DEFAULT_QUALITY, DEFAULT_PITCH, name);
    SelectObject(context, font);
    std::string bytes;
    for (const DWORD part : {whole_collection, whole_file}) {
        const DWORD size = GetFontData(context, part, 0, nullptr, 0);
        if (size == GDI_ERROR || !bytes.empty()) continue;
        bytes.resize(size);
        if (GetFontData(context, part, 0, bytes.data(), size) != size) bytes.clear();
    }
    DeleteDC(context);
    DeleteObject(font);
    return bytes;
}

/// No one font of Windows has all three scripts. The first has Japanese too.
std::vector<std::string> read_cjk_fonts() {
    std::vector<std::string> fonts;
    fonts.push_back(font_file(L"Microsoft YaHei", GB2312_CHARSET));
    fonts.push_back(font_file(L"Malgun Gothic", HANGUL_CHARSET));
    if (fonts[0] == fonts[1]) fonts.pop_back();
    std::erase(fonts, "");
    return fonts;
}

}  // namespace

std::span<const std::string> cjk_fonts() {
    static const std::vector<std::string> fonts = read_cjk_fonts();
    return fonts;
}

}  // namespace fillscope
