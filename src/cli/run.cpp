// fillscope run: records a built-in fill.
#include <fmt/core.h>

#include <limits>
#include <ostream>

#include "cli/board_case.hpp"
#include "cli/json_output.hpp"
#include "cli/opening.hpp"
#include "cli/progress_line.hpp"
#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/gallery.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/replay/text_view.hpp"

namespace fillscope::cli {
namespace {

void refuse_options_that_do_not_apply(const Arguments& arguments, const Algorithm& algorithm) {
    const auto refuse_unless = [&](bool applies, const char* option) {
        if (!applies && arguments.has(option))
            throw InputError(option, fmt::format("this does not apply to {}", algorithm.name));
    };
    refuse_unless(algorithm.kind == BoardKind::Blocks, "--erase");
    refuse_unless(algorithm.kind == BoardKind::Blocks, "--neighbours");
    refuse_unless(algorithm.can_fill_empty(), "--fill-empty");
    refuse_unless(algorithm.kind == BoardKind::Mines, "--flag");
    refuse_unless(algorithm.has_order, "--order");
    if (arguments.has("--order") && arguments.has("--neighbours")) {
        throw InputError("--order", "this lists the neighbours itself; leave out --neighbours");
    }
}

FillOptions fill_options(const Arguments& arguments, const Algorithm& algorithm) {
    refuse_options_that_do_not_apply(arguments, algorithm);
    constexpr int largest = std::numeric_limits<int>::max();
    FillOptions options;
    options.at = arguments.get("--at", parse_point).value_or(Point{});
    options.erase = arguments.has("--erase");
    options.fill_empty = arguments.has("--fill-empty");
    options.min_group =
        static_cast<int>(arguments.integer("--min-group", 1, largest).value_or(options.min_group));
    options.neighbours =
        static_cast<int>(arguments.integer("--neighbours", 4, 8).value_or(options.neighbours));
    options.order = arguments.get("--order", parse_order);
    if (const auto depth = arguments.integer("--max-depth", 1, largest))
        options.max_depth = static_cast<int>(*depth);
    for (const std::string& flag : arguments.all("--flag"))
        options.flags.push_back(Arguments::parsed("--flag", flag, parse_point));
    for (const std::string& guard : arguments.all("--without"))
        switch_guard(algorithm, options.guards, guard, false);
    return options;
}

void print_fill_json(const FillResult& result, const Replay& end, Console& console) {
    const FillSummary& summary = result.summary;
    JsonObject json(console.out);
    json.text("algorithm", result.trace.header().algorithm);
    json.number("count", summary.count);
    json.totals(result.trace);
    json.texts("board", board_rows(result.board));
    if (summary.groups) {
        json.list("groups", *summary.groups, [](const Group& group) {
            return fmt::format(R"({{"at":{},"size":{}}})", json_point(group.at), group.size);
        });
    } else if (summary.chain) {
        json.number("chains", summary.chain->links);
        json.number("score", summary.chain->score);
    } else {
        json.grid("marks", result.trace, *end.layer_with(LayerRole::Marks));
    }
    if (summary.game) {
        json.grid("open", result.trace, *end.layer_with(LayerRole::Open));
        json.text("status", game_status_names[summary.game->tally.status()]);
        json.text("sky", sky_for(summary.game->tally).name);
    }
    json.close();
}

std::string fill_headline(const FillResult& result, const FillOptions& options) {
    const FillSummary& summary = result.summary;
    const std::string cells = counted(summary.count, "cell");
    if (summary.game) {
        const GameTally& tally = summary.game->tally;
        return fmt::format("{} opened, {}% cleared, {}; the sky is {}", cells, tally.percent(),
                           game_status_names[tally.status()], sky_for(tally).name);
    }
    if (summary.chain)
        return fmt::format("{}, {} erased, score {}", counted(summary.chain->links, "link"), cells,
                           with_commas(summary.chain->score));
    const std::string_view verb = options.erase ? "erased" : "found";
    if (summary.groups)
        return fmt::format("{}, {} {}", counted(std::ssize(*summary.groups), "group"), cells, verb);
    const bool began_on_empty = summary.count == 0 && !options.fill_empty &&
                                result.board.cells.contains(options.at) &&
                                result.board.cells[options.at] == empty_block;
    return fmt::format("{} {} from {}{}", cells, verb, to_text(options.at),
                       began_on_empty ? ", which is empty; --fill-empty fills empty cells" : "");
}

void print_fill(const FillResult& result, const FillOptions& options, bool as_json, Console& console) {
    Replay end(result.trace);
    end.seek(result.trace.steps());
    if (as_json) return print_fill_json(result, end, console);

    console.out << board_as_text(end, console.colour) << '\n';
    if (result.summary.groups) {
        constexpr std::size_t most_groups = 40;
        const std::span groups(*result.summary.groups);
        for (const Group& group : groups.first(std::min(groups.size(), most_groups))) {
            console.out << "group at " << to_text(group.at) << ": " << counted(group.size, "cell") << '\n';
        }
        if (groups.size() > most_groups) console.out << "… --json lists them all\n";
    }
    console.out << result.trace.header().algorithm << ": " << fill_headline(result, options) << '\n'
                << totals_as_text(result.trace) << '\n';
}

/// The algorithm settles how to read a board that could be read two ways.
std::string_view favoured_format(const Arguments& arguments) {
    if (!arguments.has("--algo")) return {};
    const Algorithm& algorithm = algorithm_named(arguments.text("--algo"));
    if (algorithm.kind == BoardKind::Mines) return "mines";
    return algorithm.start == Start::Drop ? "puyo" : "";
}

int run_fill(const Arguments& arguments, Console& console) {
    BoardFile file = open_board(arguments.text("BOARD"), arguments.text("--format"),
                                favoured_format(arguments), wanted_case(arguments));
    if (!file.note.empty()) console.err << "fillscope: " << printable(file.note) << '\n';
    Board& board = file.board;
    if (arguments.has("--fill-empty") && file.format == "mines") {
        // A minefield has no empty cells, so this is a maze whose walls are *.
        board.kind = BoardKind::Blocks;
        board.types[mine_block] = block_type("*");
    }
    const Algorithm& algorithm =
        arguments.has("--algo") ? algorithm_named(arguments.text("--algo")) : default_algorithm(board.kind);
    if (board.kind != algorithm.kind && board.is_blank()) {
        board =
            algorithm.kind == BoardKind::Mines ? blank_minefield(board.size()) : blank_blocks(board.size());
    }
    FillOptions options = fill_options(arguments, algorithm);
    options.flags.insert(options.flags.end(), board.flags.begin(), board.flags.end());
    if (arguments.has("--moves")) {
        if (board.moves.empty()) throw InputError("--moves", "this board is not a replay with moves");
        if (arguments.has("--at"))
            throw InputError("--moves", "the replay says where to click; leave out --at");
        options.moves = board.moves;
    }

    const FillResult result = [&] {
        ProgressLine progress(console, "Recording");
        return record_fill(algorithm, board, options, progress);
    }();
    save_if_asked(result.trace, arguments, console);
    print_fill(result, options, arguments.has("--json"), console);
    return exit_done;
}

}  // namespace

void print_opening_example(Console& console) {
    const Exhibit& example = opening_example();
    const FillOptions options{.at = example.start};
    print_fill(record_fill(example.algorithm, example.board(), options), options, false, console);
}

Command run_command() {
    std::string names;
    for (const Algorithm& algorithm : algorithms())
        names.append(names.empty() ? "" : ", ").append(algorithm.name);
    return {
        "run",
        "Record a built-in fill",
        {{"BOARD", "", "A board file, or - for standard input"},
         {"--algo", "NAME", names},
         {"--at", "X,Y", "The column and row to start from; default 0,0"},
         Option::flag("--erase", "Erase groups that are large enough"),
         Option::flag("--fill-empty", "Take empty cells for a type like any other, as a maze's floor"),
         {"--min-group", "N", "The smallest group to erase; default 4"},
         {"--flag", "X,Y", "Put a flag on a minefield first; may be repeated", Option::Takes::Many},
         Option::flag("--moves", "Play the clicks, flags and chords of a RAWVF replay"),
         {"--without", "GUARD", "Switch off bounds, visited or match; may be repeated", Option::Takes::Many},
         {"--order", "LIST", "The neighbours to try, like right,left,down,up,up-left"},
         {"--neighbors,--neighbours", "N", "4 or 8, for blocks; default 4"},
         {"--max-depth", "N", "Overflow the stack past this depth"},
         {"--format", "NAME", "How to read BOARD, where its content leaves a doubt"},
         case_option(),
         output_option(),
         Option::json()},
        run_fill};
}

}  // namespace fillscope::cli
