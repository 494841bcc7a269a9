// The window's sizes, in unscaled pixels. Its colours are in scene/palette.hpp.
#pragma once

namespace fillscope::ui::theme {

constexpr float small_text = 12, text = 14, large_text = 16, heading_text = 20, title_text = 28;
constexpr float code_text = 14, smallest_code_text = 11, list_text = 13;

constexpr float hair = 2, small_gap = 4, margin = 6, gap = 8, padding = 12;
constexpr float panel_radius = 8, control_radius = 6;
constexpr float bar_height = 44, control_height = 28, row_height = 22, switch_height = 25,
                panel_title_height = 34;
constexpr float gutter_width = 106, stage_bar_height = 36, input_box_height = 116;
/// The most of the window's height that the band takes.
constexpr float tallest_band = 0.46F;

}  // namespace fillscope::ui::theme
