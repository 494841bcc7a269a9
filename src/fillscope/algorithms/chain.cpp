// chain: Puyo Puyo. Blocks fall, large groups pop, and that repeats until nothing does.
#include <fmt/core.h>

#include <set>

#include "fillscope/algorithms/chain_script.hpp"
#include "fillscope/algorithms/sweep.hpp"
#include "fillscope/board/puyo.hpp"

namespace fillscope::chain {

class Chain {
public:
    Chain(Recorder& recorder, const Board& board, const FillOptions& options)
        : field_(recorder, board, options, board.hidden_rows.value_or(0)),
          board_(board),
          min_group_(options.min_group) {}

    FillSummary run() {
        ChainResult result;
        int popped = 0;
        while (field_.recorder.running()) {
            const TextId name = begin_link(result);
            let_blocks_fall();
            const Link link = find_large_groups();
            if (!field_.recorder.running()) break;
            if (link.cells.empty()) {
                field_.recorder.reword(name, "nothing pops");
                break;
            }

            field_.erase(link.cells, part.site("pop"));
            field_.erase(garbage_beside(link.cells), part.site("garbage"));
            popped += static_cast<int>(link.cells.size());
            result.score += link_score(++result.links, link.sizes, static_cast<int>(link.colours.size()));
        }
        return {.count = popped, .chain = result};
    }

private:
    struct Link {
        std::vector<Point> cells;
        std::vector<int> sizes;
        std::set<Value> colours;
    };

    bool is(Value block, Material material) const {
        return block != empty_block && board_.types[static_cast<std::size_t>(block)].material == material;
    }

    TextId begin_link(const ChainResult& so_far) {
        const TextId name = field_.recorder.intern(fmt::format("chain {}", so_far.links + 1));
        field_.recorder.phase(name, {}, major_phase);
        field_.begin_group({});
        return name;
    }

    void let_blocks_fall() {
        Recorder& recorder = field_.recorder;
        const Size size = board_.size();
        for (int x = 0; x < size.width; ++x) {
            int lowest_free = size.height - 1;
            for (int y = lowest_free; y >= 0; --y) {
                const Value block = field_.cells[{x, y}];
                if (block == empty_block) continue;
                if (is(block, Material::Wall)) lowest_free = y;
                if (lowest_free != y) {
                    recorder.write(cells_layer, {x, y}, empty_block, part.site("lift"));
                    recorder.write(cells_layer, {x, lowest_free}, block, part.site("land"));
                }
                --lowest_free;
            }
        }
    }

    Link find_large_groups() {
        Link link;
        const auto is_coloured = [this](Value block) { return is(block, Material::Colour); };
        sweep::for_each_group(field_, is_coloured, [&](std::span<const Point> group) {
            if (static_cast<int>(group.size()) < min_group_) return;
            link.cells.insert(link.cells.end(), group.begin(), group.end());
            link.sizes.push_back(static_cast<int>(group.size()));
            link.colours.insert(field_.kind);
        });
        return link;
    }

    std::vector<Point> garbage_beside(std::span<const Point> popped) const {
        std::vector<Point> garbage;
        for (const Point at : popped) {
            for (const Point step : direction::sides) {
                const Point next = at + step;
                if (field_.inside(next) && is(field_.cells[next], Material::Garbage)) garbage.push_back(next);
            }
        }
        return garbage;
    }

    connected::Fill field_;
    const Board& board_;
    int min_group_;
};

Script script(const FillOptions& options) {
    return {{connected::part, sweep::part, part}, {{"{min_group}", std::to_string(options.min_group)}}};
}

FillSummary run(Recorder& recorder, const Board& board, const FillOptions& options) {
    return Chain(recorder, board, options).run();
}

Algorithm algorithm() {
    return {.name = "chain",
            .title = "Puyo chain",
            .start = Start::Drop,
            .script = script,
            .run = run,
            .prepare = as_chain_field};
}

}  // namespace fillscope::chain
