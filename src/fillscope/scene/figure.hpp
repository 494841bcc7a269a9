// A whole picture of one step, for slides: the background, the panels that are asked for, and the sentence.
#pragma once

#include "fillscope/replay/variables.hpp"
#include "fillscope/scene/board_scene.hpp"
#include "fillscope/scene/tree_geometry.hpp"

namespace fillscope {

/// Where a program has no board, its open frames stand in for that.
enum class FigurePanel { Board, Tree, Code, Stack, Variables };
constexpr Names<FigurePanel, 5> figure_panel_names{"board", "tree", "code", "stack", "variables"};

/// The sentence, the step and the depth. A page has them as text of its own.
enum class Captions { Drawn, LeftOut };

struct FigureStyle {
    Size size;  ///< In pixels.
    const Palette* palette = &palette_for(Theme::Dark);
    Overlays overlays;
    /// Whose code and line numbers are shown, for a built-in fill.
    std::size_t listing = 0;
    /// With none: the board, or the tree where there is no board.
    std::set<FigurePanel> panels;
    Captions captions = Captions::Drawn;
};

/// Draws any step of one trace.
class Figures {
public:
    /// `trace` must outlive it. Throws Cancelled when asked.
    Figures(const Trace& trace, FigureStyle style, Progress& progress);

    Scene at(Step step);
    /// At the step that was last drawn.
    const Replay& replay() const { return replay_; }

private:
    bool has(FigurePanel panel) const { return style_.panels.contains(panel); }
    void add_tree(Scene& scene, Rect area, float scale);
    void add_board_or_frames(Scene& scene, Rect area, float scale, bool is_alone);
    void add_side_panes(Scene& scene, Rect area, float scale);

    FigureStyle style_;
    Survey survey_;
    Replay replay_;
    Values values_;
    Variables variables_;
    std::optional<CallTree> tree_;
};

}  // namespace fillscope
