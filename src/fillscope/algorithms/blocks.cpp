#include "fillscope/algorithms/blocks.hpp"

#include <algorithm>

namespace fillscope {
namespace {

constexpr Value newly_same = mark::unvisited ^ mark::same;

constexpr std::array erase_places{
    Place{"find"},
    Place{"erase", "The group is large enough, so the block at {cell} goes."},
};

constexpr Part erase_part{erase_places,
                          {R"(
def erase_group(x, y):
    {find}(x, y) @find
    group = marked(1)
    if len(group) >= {min_group}:
        for x, y in group: cells[y][x] = EMPTY @erase
)",
                           R"(
function erase_group(x, y) {
  {find}(x, y); @find
  const group = marked(1);
  if (group.length >= {min_group})
    for (const [x, y] of group) cells[y][x] = EMPTY; @erase
}
)",
                           R"(
void erase_group(int x, int y) {
    {find}(x, y); @find
    auto group = marked(1);
    if (group.size() >= {min_group})
        for (auto [i, j] : group) cells[j][i] = EMPTY; @erase
}
)"}};

}  // namespace

std::vector<Layer> block_layers(const Board& board) {
    Layer cells{"cells", LayerRole::Cells, {}};
    for (const BlockType& type : board.types) {
        cells.labels.push_back({static_cast<Value>(cells.labels.size()), type.symbol, type.name, type.style});
    }
    const Layer marks{"marks",
                      LayerRole::Marks,
                      {{mark::unvisited, "", "not visited"},
                       {mark::same, "", "same type"},
                       {mark::different, "", "different"}}};
    return {cells, marks};
}

void copy_changed_cells(const Recorder& recorder, Board& board) {
    for (const Change change : recorder.changes_since_reset(cells_layer)) {
        board.cells.values()[change.cell] =
            static_cast<Block>(recorder.layer(cells_layer).values()[change.cell]);
    }
}

BlockField::BlockField(Recorder& its_recorder, const Board& board, const FillOptions& options,
                       int its_hidden_rows)
    : recorder(its_recorder),
      cells(recorder.layer(cells_layer)),
      guards(options.guards),
      hidden_rows(its_hidden_rows) {
    Grid<Value> blocks(board.size());
    std::ranges::copy(board.cells.values(), blocks.values().begin());
    recorder.reset(cells_layer, recorder.keep(std::move(blocks)));
    recorder.reset(marks_layer, recorder.keep(board.size(), mark::unvisited));
    if (!recorder.running()) throw Cancelled();
}

void BlockField::begin_group(Point start) {
    if (!recorder.changes_since_reset(marks_layer).empty())
        recorder.reset(marks_layer, recorder.layer(marks_layer).content_id());
    kind = cells[start];
}

std::vector<Point> BlockField::group() const {
    std::vector<Point> found;
    for (const Change change : recorder.changes_since_reset(marks_layer)) {
        if (change.flip == newly_same) found.push_back(cells.size().point(change.cell));
    }
    return found;
}

int BlockField::group_size() const {
    // A sum, since std::count would branch on what cannot be predicted.
    int size = 0;
    for (const Change change : recorder.changes_since_reset(marks_layer))
        size += static_cast<int>(change.flip == newly_same);
    return size;
}

void BlockField::erase(std::span<const Point> group_cells, SiteId site) const {
    for (const Point at : group_cells) {
        if (cells[at] != empty_block) recorder.write(cells_layer, at, empty_block, site);
    }
}

FillSummary fill_one_group(BlockField& field, const FillOptions& options, const Part& last,
                           const std::function<void(Point)>& find) {
    Recorder& recorder = field.recorder;
    if (!field.inside(options.at)) return {};
    const bool starts_on_empty = field.cells[options.at] == empty_block;
    if (starts_on_empty && !options.fill_empty) return {};

    field.begin_group(options.at);
    if (options.erase) recorder.call_from(last.then(erase_part.site("find")));
    find(options.at);
    const int size = field.group_size();
    if (!options.erase) return {size};
    if (size < options.min_group || !recorder.running()) return {};
    field.erase(field.group(), last.then(erase_part.site("erase")));
    return {starts_on_empty ? static_cast<int>(recorder.changes_since_reset(cells_layer).size()) : size};
}

Script with_erasing(Script script, std::string_view function, const FillOptions& options) {
    if (!options.erase) return script;
    script.parts.push_back(erase_part);
    script.blanks.emplace_back("{find}", function);
    script.blanks.emplace_back("{min_group}", std::to_string(options.min_group));
    return script;
}

}  // namespace fillscope
