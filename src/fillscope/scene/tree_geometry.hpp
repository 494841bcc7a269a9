// Where a call tree's nodes lie on screen. Each leaf has a slot across, and each depth a level down.
#pragma once

#include <set>

#include "fillscope/replay/call_tree.hpp"
#include "fillscope/scene/shapes.hpp"

namespace fillscope {

struct TreeCamera {
    /// 1 is the nodes' natural size, and 0 shows the whole tree. With none, that is shown if it can be read.
    std::optional<double> zoom;
    /// The slot and the level at the view's top left.
    double left = 0, top = 0;

    friend bool operator==(const TreeCamera&, const TreeCamera&) = default;
};

/// What the user has done to the view of one tree.
struct TreeView {
    TreeCamera camera;
    std::set<NodeId> folded;

    friend bool operator==(const TreeView&, const TreeView&) = default;
};

class TreeGeometry {
public:
    /// `tree` must outlive it. `scale` is the size of one unscaled pixel.
    TreeGeometry(const CallTree& tree, Rect view, float scale, const TreeView& seen = {});

    const CallTree& tree() const { return tree_; }
    const Rect& view() const { return view_; }
    float scale() const { return scale_; }
    /// In pixels.
    double slot_width() const { return slot_; }
    double level_height() const { return level_; }
    /// Of a label's type; 0 if the levels are too close for any.
    float text_size() const { return text_size_; }
    bool shows_all() const;

    /// The part of the view's width that is a node's own, which may lie beyond the view.
    std::pair<double, double> span_of(NodeId id) const;
    /// In a tree that is wider than the view, a node then stands over the calls that have begun by `event`.
    TreeGeometry grown_to(EventIndex event) const;
    /// In the middle of its span, or as near to that as keeps it in view.
    Vec2 centre_of(NodeId id) const;
    /// Where its label goes, if it has room for one.
    std::optional<Rect> box_of(NodeId id) const;
    double x_of(double slot) const { return view_.left + (slot - camera_.left) * slot_; }
    double y_of(double depth) const { return view_.top + (depth + 0.5 - camera_.top) * level_; }
    /// The slots and the levels that are in view, the last of each left out.
    std::pair<std::uint32_t, std::uint32_t> slots_in_view() const;
    std::pair<int, int> levels_in_view() const;
    /// The first leaf that is in a slot, which may be under a fold.
    std::uint32_t leaf_in(std::uint32_t slot) const;
    std::uint32_t slot_of(std::uint32_t leaf) const;

    /// The outermost folds, from left to right.
    const std::vector<NodeId>& folds() const { return folds_; }
    /// The fold that hides it, or else itself.
    NodeId shown_for(NodeId id) const;

    /// The camera after a drag, after zooming about a pixel, and with the call that runs then in view.
    TreeCamera panned(Vec2 pixels) const;
    TreeCamera zoomed(double factor, Vec2 about) const;
    TreeCamera following(EventIndex event) const;

private:
    std::uint32_t leaves_of(NodeId id) const;
    void look_through(TreeCamera camera);

    const CallTree& tree_;
    Rect view_;
    float scale_;
    std::vector<NodeId> folds_;
    std::uint32_t slots_;
    std::optional<std::uint32_t> grown_slots_;
    TreeCamera camera_;
    double zoom_ = 1, slot_ = 1, level_ = 1;
    float text_size_ = 0;
    Vec2 box_;
};

}  // namespace fillscope
