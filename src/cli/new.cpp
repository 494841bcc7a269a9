// fillscope new: prints a board made from a seed.
#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <ostream>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "fillscope/board/generate.hpp"

namespace fillscope::cli {
namespace {

Board new_minefield(const Arguments& arguments, Size size, Seed seed) {
    if (arguments.has("--even")) throw InputError("--even", "only blocks can be even; mines always are");
    const auto safe = arguments.get("--safe", parse_point);
    if (safe && !size.contains(*safe)) {
        throw InputError("--safe", fmt::format("{} is outside the {} board", to_text(*safe), to_text(size)));
    }
    const std::int64_t mines = arguments.integer("--mines", 0, std::numeric_limits<int>::max()).value_or(10);
    return random_minefield(size, static_cast<int>(mines), seed, safe);
}

int print_new_board(const Arguments& arguments, Console& console) {
    const std::string kind = arguments.text("KIND");
    if (kind != "blocks" && kind != "mines")
        throw InputError(fmt::format("\"{}\" is not a kind of board; choose blocks or mines", kind));
    for (const char* option : {"--mines", "--safe"}) {
        if (kind == "blocks" && arguments.has(option))
            throw InputError(option, "this is for `new mines`, not for blocks");
    }
    const Size size = arguments.get("--size", parse_size).value_or(Size{10, 10});
    const auto given_seed = arguments.integer("--seed", 0, std::numeric_limits<std::int64_t>::max());
    const Seed seed = given_seed ? static_cast<Seed>(*given_seed) : fresh_seed();
    const Board board =
        kind == "mines"
            ? new_minefield(arguments, size, seed)
            : random_blocks(size, seed, arguments.has("--even") ? Spread::Even : Spread::Clustered);
    if (!arguments.has("--json")) {
        console.out << board_text(board);
        return exit_done;
    }
    console.out << json_text({{"kind", kind},
                              {"width", size.width},
                              {"height", size.height},
                              {"seed", static_cast<std::int64_t>(seed)},
                              {"board", board_rows(board)}})
                << '\n';
    return exit_done;
}

}  // namespace

Command new_command() {
    return {"new",
            "Print a new board",
            {{"KIND", "", "blocks or mines"},
             {"--size", "WxH", "Default 10x10; each side at most 4096"},
             {"--mines", "N", "How many mines; default 10"},
             {"--safe", "X,Y", "Keep this cell and its neighbours free of mines"},
             Option::flag("--even", "Draw each block alone, instead of in clusters"),
             {"--seed", "N", "The same seed gives the same board everywhere"},
             Option::json()},
            print_new_board};
}

}  // namespace fillscope::cli
