#include "fillscope/scene/tree_geometry.hpp"

#include <cmath>

#include "fillscope/scene/fonts.hpp"

namespace fillscope {
namespace {

constexpr double natural_label = 14;
/// Zooms: the least at which a label can be read, the one that a larger tree opens at, the most that a small
/// tree is enlarged, and the most of all.
constexpr double legible_zoom = 0.7, opening_zoom = 0.86, roomy_zoom = 1.3, closest_zoom = 2.2;

}  // namespace

TreeGeometry::TreeGeometry(const CallTree& tree, Rect view, float scale, const TreeView& seen)
    : tree_(tree), view_(view), scale_(scale), slots_(tree[tree.size()].leaves_before) {
    for (const NodeId id : seen.folded) {
        if (id >= tree.size() || (!folds_.empty() && id < tree[folds_.back()].end)) continue;
        folds_.push_back(id);
        slots_ -= leaves_of(id) - 1;
    }
    look_through(seen.camera);
}

void TreeGeometry::look_through(TreeCamera camera) {
    // In ems of the label.
    const Vec2 box{mono_advance * static_cast<float>(tree_.label_columns()) + 0.8F,
                   tree_.has_results() ? 2.8F : 1.8F};
    const double em = natural_label * scale_, slot = (box.x + 0.4) * em, level = (box.y + 1.6) * em;
    const double width = std::max(1.0F, view_.width()), height = std::max(1.0F, view_.height());
    const double slots = std::max(1U, slots_), levels = std::max(1, tree_.levels());
    // Each way shrinks only until it fits, so a wide tree keeps its levels apart.
    const double across = std::min(roomy_zoom, width / (slots * slot));
    const double down = std::min(roomy_zoom, height / (levels * level));
    const double whole = std::min(across, down);
    zoom_ =
        std::clamp(camera.zoom.value_or(whole >= legible_zoom ? whole : opening_zoom), whole, closest_zoom);
    slot_ = slot * std::max(zoom_, across);
    level_ = level * std::max(zoom_, down);
    const double text_zoom = std::min(level_ / level, std::max(slot_ / slot, legible_zoom));
    text_size_ = text_zoom < legible_zoom ? 0 : static_cast<float>(std::floor(em * text_zoom + 0.3));
    box_ = box * text_size_;

    const double spare = slots - width / slot_;
    camera.left = spare < 0 ? spare / 2 : std::clamp(camera.left, 0.0, spare);
    camera.top = std::clamp(camera.top, 0.0, std::max(0.0, levels - height / level_));
    camera_ = camera;
}

bool TreeGeometry::shows_all() const {
    return slots_ * slot_ <= view_.width() + 1 && tree_.levels() * level_ <= view_.height() + 1;
}

std::uint32_t TreeGeometry::leaves_of(NodeId id) const {
    return tree_[tree_[id].end].leaves_before - tree_[id].leaves_before;
}

std::uint32_t TreeGeometry::slot_of(std::uint32_t leaf) const {
    std::uint32_t slot = leaf;
    for (const NodeId fold : folds_) {
        if (leaf > tree_[fold].leaves_before)
            slot -= std::min(leaf - tree_[fold].leaves_before, leaves_of(fold) - 1);
    }
    return slot;
}

std::uint32_t TreeGeometry::leaf_in(std::uint32_t slot) const {
    std::uint32_t leaf = slot;
    for (const NodeId fold : folds_) {
        if (leaf > tree_[fold].leaves_before) leaf += leaves_of(fold) - 1;
    }
    return leaf;
}

NodeId TreeGeometry::shown_for(NodeId id) const {
    const auto after = std::ranges::upper_bound(folds_, id);
    return after != folds_.begin() && id < tree_[*(after - 1)].end ? *(after - 1) : id;
}

std::pair<double, double> TreeGeometry::span_of(NodeId id) const {
    return {x_of(slot_of(tree_[id].leaves_before)), x_of(slot_of(tree_[tree_[id].end].leaves_before))};
}

TreeGeometry TreeGeometry::grown_to(EventIndex event) const {
    TreeGeometry grown = *this;
    if (const NodeId begun = tree_.begun_by(event); begun > 0 && slots_ * slot_ > view_.width() + 1)
        grown.grown_slots_ = slot_of(tree_[begun - 1].leaves_before) + 1;
    return grown;
}

Vec2 TreeGeometry::centre_of(NodeId id) const {
    const auto [left, right] = span_of(id);
    const double middle = (left + (grown_slots_ ? std::min(right, x_of(*grown_slots_)) : right)) / 2;
    const double half = std::min<double>((right - left) / 2, std::max(box_.x / 2, 4 * scale_) + 3 * scale_);
    const double in_view = std::max(view_.left + half, std::min(middle, view_.right - half));
    return {static_cast<float>(std::max(left + half, std::min(in_view, right - half))),
            static_cast<float>(y_of(tree_[id].depth))};
}

std::optional<Rect> TreeGeometry::box_of(NodeId id) const {
    const auto [left, right] = span_of(id);
    if (text_size_ == 0 || right - left < box_.x) return std::nullopt;
    return Rect::around(centre_of(id), box_.x / 2, box_.y / 2);
}

std::pair<std::uint32_t, std::uint32_t> TreeGeometry::slots_in_view() const {
    return {static_cast<std::uint32_t>(std::max(0.0, camera_.left)),
            static_cast<std::uint32_t>(
                std::clamp<double>(std::ceil(camera_.left + view_.width() / slot_), 0, slots_))};
}

std::pair<int, int> TreeGeometry::levels_in_view() const {
    return {static_cast<int>(camera_.top),
            static_cast<int>(
                std::min<double>(tree_.levels(), std::ceil(camera_.top + view_.height() / level_ + 0.5)))};
}

TreeCamera TreeGeometry::panned(Vec2 pixels) const {
    TreeGeometry moved = *this;
    moved.look_through({camera_.zoom, camera_.left - pixels.x / slot_, camera_.top - pixels.y / level_});
    return moved.camera_;
}

TreeCamera TreeGeometry::zoomed(double factor, Vec2 about) const {
    TreeGeometry moved = *this;
    moved.look_through({zoom_ * factor});
    const double x = about.x - view_.left, y = about.y - view_.top;
    moved.look_through({moved.zoom_, camera_.left + x / slot_ - x / moved.slot_,
                        camera_.top + y / level_ - y / moved.level_});
    return moved.camera_;
}

TreeCamera TreeGeometry::following(EventIndex event) const {
    const NodeId begun = tree_.begun_by(event);
    if (begun == 0) return camera_;
    // Between outermost calls, the one that has just returned.
    const NodeId running =
        tree_.running_at(event) != CallTree::none ? tree_.running_at(event) : tree_.above(begun - 1, 0);
    const auto brought = [](double start, double room, double at, double margin) {
        margin = std::min(margin, std::max(0.0, room - 1) / 2);
        return std::max(at + 1 + margin - room, std::min(start, at - margin));
    };
    // A node keeps in view along its span, so it is enough to show the newest leaf below it.
    const double slot = slot_of(tree_[begun - 1].leaves_before);
    const double across = view_.width() / slot_, down = view_.height() / level_;
    TreeGeometry moved = *this;
    moved.look_through(
        {camera_.zoom, brought(camera_.left, across, slot, across / 6),
         brought(camera_.top, down, tree_[shown_for(running)].depth, std::max(1.0, down / 6))});
    return moved.camera_;
}

}  // namespace fillscope
