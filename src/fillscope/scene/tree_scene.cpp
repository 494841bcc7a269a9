#include "fillscope/scene/tree_scene.hpp"

#include <fmt/core.h>

#include <cmath>

#include "fillscope/base/text.hpp"
#include "fillscope/scene/code_text.hpp"
#include "fillscope/scene/fonts.hpp"

namespace fillscope {
namespace {

/// In unscaled pixels: the least room that a call is drawn in, and the width of a column of those with less.
constexpr float least_node_room = 8, crowd_column = 4;

class TreePainter {
public:
    TreePainter(const TreeGeometry& geometry, EventIndex now, Values& values, const Palette& palette)
        : geometry_(geometry.grown_to(now)),
          tree_(geometry.tree()),
          values_(values),
          palette_(palette),
          scale_(geometry.scale()),
          now_(now),
          begun_(tree_.begun_by(now)),
          running_(tree_.running_at(now)),
          ended_(tree_.ended_at(now)) {}

    TreePicture paint(float motion) && {
        const std::vector<NodeId> nodes = nodes_with_room();
        if (std::min(geometry_.slot_width(), geometry_.level_height()) < least_node_room * scale_)
            add_crowds();
        for (const NodeId id : nodes) add_edge(id, id == ended_ ? palette_.back : palette_.border, 1.5F);
        for (const NodeId id : nodes) add_edges_out_of_view(id);
        add_stack();
        for (const NodeId id : nodes) add_node(id);
        add_travelling_result(motion);
        return std::move(picture_);
    }

private:
    template <class Kind>
    void add(Kind shape) {
        picture_.scene.emplace_back(std::move(shape));
    }
    std::uint32_t slots_in(float pixels) const {
        return static_cast<std::uint32_t>(std::ceil(pixels * scale_ / geometry_.slot_width()));
    }

    /// Found by trying each level at every few pixels, so that none is passed over and few others are read.
    std::vector<NodeId> nodes_with_room() const {
        std::vector<NodeId> found;
        if (geometry_.level_height() < least_node_room * scale_) return found;
        const auto [first, last] = geometry_.slots_in_view();
        const auto [top, bottom] = geometry_.levels_in_view();
        const std::uint32_t least = slots_in(least_node_room);
        const auto leaves_after = [&](NodeId id) { return tree_[tree_[id].end].leaves_before; };
        for (int depth = top; depth < bottom; ++depth) {
            const std::span<const NodeId> level = tree_.level(depth);
            auto next = level.begin();
            for (std::uint32_t slot = first; slot < last;) {
                next = std::ranges::upper_bound(next, level.end(), geometry_.leaf_in(slot), {}, leaves_after);
                if (next == level.end() || *next >= begun_) break;
                const std::uint32_t from = geometry_.slot_of(tree_[*next].leaves_before);
                const std::uint32_t to = geometry_.slot_of(leaves_after(*next));
                if (from < last && to - from >= least && geometry_.shown_for(*next) == *next)
                    found.push_back(*next);
                slot = std::max(to, slot + least);
            }
        }
        return found;
    }

    int deepest_shown(NodeId first, NodeId last) const {
        int deepest = -1;
        for (const NodeId fold : geometry_.folds()) {
            if (fold < first || fold >= last) continue;
            deepest = std::max(deepest, tree_.deepest(first, fold + 1));
            first = std::min(last, tree_[fold].end);
        }
        return std::max(deepest, tree_.deepest(first, last));
    }

    void add_crowds() {
        const auto [first, last] = geometry_.slots_in_view();
        const std::uint32_t stride = slots_in(crowd_column);
        const Rect& view = geometry_.view();
        const auto node_in = [&](std::uint32_t slot) {
            return std::min(begun_, tree_.first_over(geometry_.leaf_in(slot)));
        };
        for (std::uint32_t slot = first / stride * stride; slot < last; slot += stride) {
            const int deepest = deepest_shown(node_in(slot), node_in(slot + stride));
            if (deepest < 0) break;
            const auto middle = static_cast<float>(geometry_.x_of(slot + stride / 2.0));
            const auto half =
                static_cast<float>(std::min<double>(stride * geometry_.slot_width() / 2, 12 * scale_));
            add(shape::Box{
                {std::floor(middle - half), static_cast<float>(std::max<double>(view.top, geometry_.y_of(0))),
                 std::floor(middle + half),
                 static_cast<float>(std::min<double>(view.bottom, geometry_.y_of(deepest + 0.5)))},
                palette_.control});
        }
    }

    void add_edge(NodeId id, Colour colour, float width) {
        if (tree_[id].parent != CallTree::none)
            add(shape::Line{{foot_of(tree_[id].parent), head_of(id)}, colour, width * scale_});
    }
    /// Or a call would seem to have made fewer than it did.
    void add_edges_out_of_view(NodeId id) {
        constexpr int most_children = 16;
        if (!geometry_.box_of(id) || std::ranges::binary_search(geometry_.folds(), id)) return;
        const Rect& view = geometry_.view();
        const Vec2 from = foot_of(id);
        NodeId child = id + 1;
        for (int count = 0; count < most_children && child < std::min(tree_[id].end, begun_);
             ++count, child = tree_[child].end) {
            const auto [left, right] = geometry_.span_of(child);
            if (right > view.left && left < view.right) continue;
            const Vec2 way = head_of(child) - from;
            add(shape::Line{{from, from + way * std::min(1.0F, view.width() / std::abs(way.x))},
                            palette_.border,
                            1.5F * scale_});
        }
    }
    Vec2 head_of(NodeId id) const {
        const auto box = geometry_.box_of(id);
        return box ? Vec2{box->centre().x, box->top} : geometry_.centre_of(id);
    }
    Vec2 foot_of(NodeId id) const {
        const auto box = geometry_.box_of(id);
        return box ? Vec2{box->centre().x, box->bottom} : geometry_.centre_of(id);
    }

    void add_stack() {
        if (running_ == CallTree::none) return;
        const NodeId lowest = geometry_.shown_for(running_);
        const auto [top, bottom] = geometry_.levels_in_view();
        const auto stride = static_cast<int>(std::ceil(least_node_room * scale_ / geometry_.level_height()));
        shape::Line line{{}, palette_.accent, 2.5F * scale_};
        const int last = std::min(tree_[lowest].depth, bottom);
        for (int depth = std::max(0, top - 1); depth < last + stride; depth += stride) {
            const NodeId id = tree_.above(lowest, std::min(depth, last));
            line.points.push_back(head_of(id));
            if (foot_of(id) != head_of(id)) line.points.push_back(foot_of(id));
        }
        if (line.points.size() > 1) add(std::move(line));
        if (last == tree_[lowest].depth && last >= top && !geometry_.box_of(lowest))
            add(shape::Disc{geometry_.centre_of(lowest), 5 * scale_, palette_.accent});
    }

    /// A short text on a plate of its own.
    void add_pill(Vec2 centre, const std::string& text, float size, Colour plate) {
        const float half = (mono_advance * static_cast<float>(display_width(text)) / 2 + 0.35F) * size;
        add(shape::Box{Rect::around(centre, half, 0.65F * size), plate, 0.6F * size});
        add(shape::Text{centre, text, size, text_on(plate), Font::Mono, Align::Centre});
    }

    void add_node(NodeId id) {
        const CallTree::Node& node = tree_[id];
        const bool is_open = node.until > now_, is_repeat = node.times > 1;
        const std::optional<Rect> box = geometry_.box_of(id);
        if (!box) {
            const Vec2 centre = geometry_.centre_of(id);
            add(shape::Disc{centre, 3 * scale_,
                            is_open     ? palette_.accent
                            : is_repeat ? palette_.repeat
                                        : palette_.seen});
            picture_.places.push_back({id, Rect::around(centre, 4 * scale_, 4 * scale_)});
            return;
        }
        picture_.places.push_back({id, *box});
        const float size = geometry_.text_size(), radius = size / 2;
        const bool is_twin = running_ != CallTree::none && node.original == tree_[running_].original;
        const Colour plain = is_repeat ? mix(palette_.tile, palette_.repeat, 0.2F) : palette_.tile;
        add(shape::Box{*box, id == running_ ? mix(palette_.panel, palette_.accent, 0.25F) : plain, radius});
        const Colour edge = is_open        ? palette_.accent
                            : id == ended_ ? palette_.back
                            : is_twin      ? palette_.repeat
                                           : palette_.border;
        add(shape::Box{*box, edge, radius, (id == running_ || id == ended_ || is_twin ? 2.2F : 1) * scale_});

        Rect rows = box->inset(0.3F * size, 0.2F * size);
        if (tree_.has_results()) {
            const std::string result = is_open ? "" : tree_.result(id, values_, 40);
            add_cut_text(picture_.scene, rows.take_bottom(rows.height() / 2), is_open ? "?" : result, size,
                         is_open ? palette_.faint_text : palette_.back, Align::Centre);
        }
        add_cut_text(picture_.scene, rows, tree_.label(id, values_), size, palette_.text, Align::Centre);

        const float small = std::max(std::round(0.78F * size), std::round(9 * scale_));
        if (is_repeat)
            add_pill({box->right - small, box->top - 0.25F * small}, "×" + with_commas(node.times), small,
                     palette_.repeat);
        if (const NodeId hidden = std::min(node.end, begun_) - id - 1;
            hidden > 0 && std::ranges::binary_search(geometry_.folds(), id))
            add_pill({box->centre().x, box->bottom + 0.8F * small}, "+" + with_commas(hidden), small,
                     palette_.seen);
    }

    void add_travelling_result(float motion) {
        if (ended_ == CallTree::none || tree_[ended_].parent == CallTree::none ||
            geometry_.shown_for(ended_) != ended_ || !geometry_.box_of(ended_))
            return;
        const std::string result = tree_.result(ended_, values_, 16);
        const Vec2 from = head_of(ended_), to = foot_of(tree_[ended_].parent);
        add_pill(from + (to - from) * (0.6F * motion), "↑" + result, geometry_.text_size(), palette_.back);
    }

    TreeGeometry geometry_;
    const CallTree& tree_;
    Values& values_;
    const Palette& palette_;
    float scale_;
    EventIndex now_;
    NodeId begun_, running_, ended_;
    TreePicture picture_;
};

}  // namespace

TreePicture draw_tree(const TreeGeometry& geometry, EventIndex now, Values& values, const Palette& palette,
                      float motion) {
    return TreePainter(geometry, now, values, palette).paint(motion);
}

std::string tree_caption(const CallTree& tree, EventIndex now) {
    const NodeId begun = tree.begun_by(now);
    const std::uint32_t repeats = tree[begun].repeats_before;
    const std::string calls = tree.is_cut() && begun == tree.size() ? "The first " + counted(begun, "call")
                                                                    : counted(begun, "call") + " so far";
    if (repeats == 0) return begun == 0 ? "No call yet" : calls;
    return fmt::format("{}; {} an earlier call (×)", calls,
                       repeats == 1 ? "1 repeats" : with_commas(repeats) + " repeat");
}

}  // namespace fillscope
