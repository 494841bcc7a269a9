#include "ui/widgets/font_atlas.hpp"

#include <cmath>
#include <deque>
#include <imgui_shim.hpp>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/fonts.hpp"
#include "fillscope/system/system_fonts.hpp"

namespace fillscope::ui {
namespace {

/// Loading these with every face saves a refresh the first time that each appears.
constexpr std::u32string_view usual_characters = U"←↑→↓↖↗↘↙…·×‹›✓○“”−";
constexpr char32_t first_cjk_character = 0x2E80;
constexpr std::size_t most_characters = 3000;

/// Large sizes come in steps, so that zooming needs few of them.
int loaded_size(float em) {
    const int size = std::clamp(static_cast<int>(std::lround(em)), 5, 96);
    return size <= 24 ? size : size <= 40 ? size / 2 * 2 : size / 8 * 8;
}

ImFont* add_font(std::string_view bytes, float height, const ImWchar* ranges, bool merged) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged;
    config.OversampleH = height < 24 ? 2 : 1;
    config.RasterizerMultiply = 1.1F;
    // ImGui only reads the bytes, although it does not say so.
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(
        const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()), height, &config, ranges);
}

}  // namespace

FontAtlas::Face FontAtlas::face(Font font, float em, std::string_view text) {
    const int size = loaded_size(em);
    Entry& entry = entries_[{font, imgui_shim::fonts_are_dynamic ? 14 : size}];
    entry.last_used = ++uses_;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool is_usual = character < 0x7F || character > 0xFFFF ||
                              usual_characters.find(character) != std::u32string_view::npos;
        if (!is_usual && entry.characters.size() < most_characters &&
            entry.characters.insert(character).second)
            stale_ = true;
    }
    if (entry.font == nullptr) stale_ = true;
    return {entry.font != nullptr ? entry.font : ImGui::GetFont(),
            static_cast<float>(size) * font_height(font)};
}

void FontAtlas::forget_unused_sizes() {
    constexpr std::size_t most_faces = 28;
    constexpr unsigned recent_uses = 20'000;
    if (entries_.size() > most_faces)
        std::erase_if(entries_,
                      [&](const auto& entry) { return uses_ - entry.second.last_used > recent_uses; });
}

bool FontAtlas::refresh() {
    if (awaits_cjk_ && !cjk_fonts().empty()) stale_ = true;
    if (!std::exchange(stale_, false)) return false;
    awaits_cjk_ = false;
    forget_unused_sizes();
    ImGui::GetIO().Fonts->Clear();
    std::deque<std::vector<ImWchar>> all_ranges;
    for (auto& [key, entry] : entries_) {
        std::vector<ImWchar>& ranges = all_ranges.emplace_back(std::vector<ImWchar>{0x20, 0x7E});
        for (const char32_t character : usual_characters)
            ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
        for (const char32_t character : entry.characters)
            ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
        ranges.push_back(0);

        const ImWchar* wanted = imgui_shim::fonts_are_dynamic ? nullptr : ranges.data();
        const auto em = static_cast<float>(key.second);
        entry.font = add_font(font_bytes(key.first), em * font_height(key.first), wanted, false);
        if (key.first == Font::Mono)
            add_font(font_bytes(Font::Sans), em * font_height(Font::Sans), wanted, true);
        const bool needs_cjk = !entry.characters.empty() && *entry.characters.rbegin() >= first_cjk_character;
        if (!needs_cjk) continue;
        for (const std::string& bytes : cjk_fonts()) add_font(bytes, em * 1.4F, wanted, true);
        awaits_cjk_ = cjk_fonts().empty();
    }
    imgui_shim::build_fonts();
    return true;
}

}  // namespace fillscope::ui
