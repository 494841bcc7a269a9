#include "fillscope/board/gallery.hpp"

#include <array>

#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

constexpr std::array exhibits{
    Exhibit{"Opening example",
            "The stack winds through one group, and unwinds to try what it left.",
            "OOGGGB.GAA OGGBGGGGBA GGBBBG.GGG .GGBGGOOG. AAGGGGOOGG A.G.GGGGGB GGGBB.GABB GOGGBGGAA. "
            "OOBGGGOGGG O.BB.GOOGB",
            {4, 4}},
    Exhibit{"Spiral",
            "One corridor: the stack grows as long as the group is large.",
            "GGGGGGGGGGG BBBBBBBBBBG GGGGGGGGGBG GBBBBBBBGBG GBGGGGGBGBG GBGBBBGBGBG GBGBGGGBGBG GBGBBBBBGBG "
            "GBGGGGGGGBG GBBBBBBBBBG GGGGGGGGGGG",
            {0, 0}},
    Exhibit{"Comb",
            "The fill runs along the back first, and does each tooth on its way home.",
            "OOOOOOOOOOO O.O.O.O.O.O O.O.O.O.O.O O.O.O.O.O.O O.O.O.O.O.O O.O.O.O.O.O O.O.O.O.O.O",
            {0, 0}},
    Exhibit{
        "Maze",
        "Every dead end is a run of returns back to the last fork.",
        "GGGGGAGGGGGGG AAAAGAGAAAGAG GGGAGGGAGGGAG GAGAAAAAGAAAG GAGGGGGGGAGGG GAAAAAGAAAGAA GGGAGGGAGGGGG "
        "GAGAGAAAGAAAG GAGAGGGAGAGGG GAAAAAGAAAGAA GGGGGAGGGAGGG",
        {0, 0}},
    Exhibit{"Checkerboard",
            "One cell with four neighbours, and half the board with eight.",
            "BYBYBYBY YBYBYBYB BYBYBYBY YBYBYBYB BYBYBYBY YBYBYBYB BYBYBYBY YBYBYBYB",
            {3, 3}},
    Exhibit{"Ring",
            "The fill comes back to its own start, and only the marks stop it going round again.",
            "......... .GGGGGGG. .GBBBBBG. .GBGGGBG. .GBGGGBG. .GBGGGBG. .GBBBBBG. .GGGGGGG. .........",
            {1, 1}},
    Exhibit{"Open field",
            "With nothing in the way, every cell is on the stack at once.",
            "BBBBBBBBBBBB BBBBBBBBBBBB BBBBBBBBBBBB BBBBBBBBBBBB BBBBBBBBBBBB BBBBBBBBBBBB BBBBBBBBBBBB "
            "BBBBBBBBBBBB BBBBBBBBBBBB BBBBBBBBBBBB",
            {0, 0}},
    Exhibit{"Puyo stairs",
            "Drop a red block into the first column to set off four links.",
            "...... ...... ...... ...... ...... ...... ...... ...... ...... .BYG.. .RBYG. .RBYGO .RBYGO",
            {0, 0},
            "chain"},
};

}  // namespace

Board Exhibit::board() const {
    const auto lines = split(rows, ' ');
    const Size size{static_cast<int>(lines.front().size()), static_cast<int>(lines.size())};
    Board made = blank_blocks(size);
    for (const Point at : Points{size}) {
        made.cells[at] = add_type(made, block_type(lines[static_cast<std::size_t>(at.y)].substr(
                                            static_cast<std::size_t>(at.x), 1)));
    }
    return made;
}

std::span<const Exhibit> gallery() {
    return exhibits;
}

const Exhibit& opening_example() {
    return exhibits.front();
}

}  // namespace fillscope
