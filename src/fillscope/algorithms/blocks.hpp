// What every fill of blocks shares: its two layers, and finding and erasing one group.
#pragma once

#include <functional>

#include "fillscope/algorithms/call.hpp"

namespace fillscope {

constexpr LayerId cells_layer = 0, marks_layer = 1;

std::vector<Layer> block_layers(const Board& board);
/// Brings `board` up to date with what the fill erased or moved.
void copy_changed_cells(const Recorder& recorder, Board& board);

/// A board of blocks as a fill sees it.
struct BlockField {
    BlockField(Recorder& its_recorder, const Board& board, const FillOptions& options,
               int its_hidden_rows = 0);

    bool inside(Point at) const { return cells.contains(at) && at.y >= hidden_rows; }

    /// Sets every mark to -1, and takes the type to look for from `start`.
    void begin_group(Point start);
    /// The cells marked 1 since then, in the order that they were marked.
    std::vector<Point> group() const;
    int group_size() const;
    void erase(std::span<const Point> group_cells, SiteId site) const;

    Recorder& recorder;
    const LayerState& cells;
    const Neighbours order{recorder};
    const Guards guards;
    const int hidden_rows;
    Value kind = empty_block;
};

/// The marks, which are set at the places "mark_same" and "mark_different" of `part`.
template <const Part& part>
class BlockMarks {
public:
    struct Mark {
        consteval Mark(Value its_value)
            : value(its_value),
              site(part.constant_site(value == mark::same ? "mark_same" : "mark_different")),
              outcome(value == mark::same ? Outcome::Filled : Outcome::Different) {}
        Value value;
        SiteId site;
        Outcome outcome;
    };

    explicit BlockMarks(Recorder& recorder) : recorder_(recorder) {}

    Value operator[](Point at) const { return recorder_.layer(marks_layer)[at]; }
    void set(Point at, Mark to) const { recorder_.write(marks_layer, at, to.value, to.site, to.outcome); }

private:
    Recorder& recorder_;
};

/// Counts or erases the group at options.at, which `find` marks. `last` is the last part of its code.
FillSummary fill_one_group(BlockField& field, const FillOptions& options, const Part& last,
                           const std::function<void(Point)>& find);
/// `script`, followed when erasing by the code that does it. `function` is the one that finds the group.
Script with_erasing(Script script, std::string_view function, const FillOptions& options);

}  // namespace fillscope
