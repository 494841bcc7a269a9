// Runs the code that the window shows, in each language, and holds it to what the engine recorded.
// The helpers that a listing takes for granted are in data/listings.
#include <fmt/format.h>

#include <cstdlib>

#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/generate.hpp"
#include "fillscope/replay/replay.hpp"
#include "trace/samples.hpp"

using namespace fillscope;
using namespace fillscope::test;

namespace {

/// The texts are formats.
struct Dialect {
    std::string language;
    std::string file;
    std::string_view command;  ///< Runs the file {0}.
    std::string_view list;
    std::string_view pending_count;
    std::string_view scope;  ///< Keeps case {0} apart: its listing {1}, then the statements {2}.
};

const std::array<Dialect, 3> dialects{{
    {"python", "prelude.py", "python3 '{0}'", "[{}]", "len(pending)", "{1}\n{2}\n"},
    {"javascript", "prelude.js", "node '{0}'", "[{}]", "pending.length", "{{\n{1}\n{2}\n}}\n"},
    {"cpp", "prelude.cc", "'" FILLSCOPE_COMPILER "' -std=c++20 '{0}' -o '{0}.out' && '{0}.out'", "{{{}}}",
     "pending.size()", "namespace case{0} {{\n{1}\nconst bool added = add_case([] {{ {2} }});\n}}\n"},
}};

struct ListedRun {
    FillOptions options;
    FillResult result;
};

std::vector<ListedRun> runs_of_every_algorithm() {
    const Board blocks = drawn({"GB.GGB", "GGBGOB", "OGGGBR", "GBOGBR", "GGBRRR"});
    const Board field = random_minefield({9, 7}, 6, 4, Point{3, 3});
    std::vector<ListedRun> runs;
    for (const Algorithm& algorithm : algorithms()) {
        const bool mines = algorithm.kind == BoardKind::Mines;
        const FillOptions plain{.at = {3, 3}};
        const FillOptions corners{.at = {3, 3}, .erase = true, .min_group = 3, .neighbours = 8};
        const FillOptions reordered{
            .at = {3, 3}, .erase = true, .order = parse_order("up,down-left,left"), .flags = {{2, 2}}};
        for (const FillOptions& options : {plain, corners, reordered})
            runs.push_back({options, record_fill(algorithm.name, mines ? field : blocks, options)});
    }
    return runs;
}

/// What the prelude prints if the listing does as the engine did.
std::string expected_notes(const Trace& trace) {
    const Header& header = trace.header();
    const LayerRole watched = header.layer_with(LayerRole::Open) ? LayerRole::Open : LayerRole::Marks;
    std::string notes;
    for (const auto& [event, after, steps, depth, pending] : scan(trace)) {
        const auto [x, y] = event.cell;
        if (event.kind == EventKind::Call)
            notes += fmt::format("{} {} {}\n", header.functions[event.subject].name, x, y);
        if (event.kind == EventKind::Pop)
            notes += fmt::format("pending {} 0\ntake {} {}\n", pending + 1, x, y);
        if (event.kind == EventKind::Write && header.layers[event.subject].role == watched)
            notes += fmt::format("set{} {} {}\n", event.value, x, y);
    }
    Replay end(trace);
    end.seek(trace.steps());
    return notes + fmt::format("{}\n", fmt::join(end.layer(0).values(), " "));
}

/// The listing, with notes added at each function's start and around the line that takes a pending cell.
std::string noting_listing(const Trace& trace, const Dialect& dialect) {
    const Header& header = trace.header();
    const auto listing = static_cast<std::size_t>(
        std::ranges::find(header.listings, dialect.language, &Listing::language) - header.listings.begin());
    std::vector<std::string> lines = header.listings.at(listing).lines;
    const auto line_of = [&](SiteId site) -> std::string& {
        return lines.at(static_cast<std::size_t>(header.line(site, listing) - 1));
    };
    for (const Function& function : header.functions)
        line_of(function.entry) += fmt::format("\n    note(\"{}\", x, y);", function.name);
    for (const Scanned& each : scan(trace)) {
        if (each.event.kind != EventKind::Pop) continue;
        std::string& line = line_of(each.event.site);
        line = fmt::format("{0}note(\"pending\", {1}, 0);\n{2}\n{0}note(\"take\", x, y);",
                           line.substr(0, line.find_first_not_of(' ')), dialect.pending_count, line);
        break;
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string statements_for(const ListedRun& run, const Dialect& dialect) {
    const Trace& trace = run.result.trace;
    const auto list = [&](const auto& numbers) {
        return fmt::format(fmt::runtime(dialect.list), fmt::format("{}", fmt::join(numbers, ", ")));
    };
    const auto pairs = [&](const std::vector<Point>& points) {
        std::vector<int> numbers;
        for (const Point point : points) numbers.insert(numbers.end(), {point.x, point.y});
        return list(numbers);
    };
    const std::vector<BlockType>& types = run.result.board.types;
    const auto garbage = std::ranges::find(types, Material::Garbage, &BlockType::material) - types.begin();
    const Point at = run.options.at;

    const std::string& name = trace.header().algorithm;
    const bool erases = run.options.erase && run.result.board.kind == BoardKind::Blocks;
    std::string start = (erases ? "erase_group" : trace.header().functions.front().name) + to_text(at);
    if (algorithm_named(name).start != Start::Cell)
        start = name + (name == "sweep" && erases ? "(); erase_groups()" : "()");
    return fmt::format("load({}, {}, {}, {}, {}); begin_group{}; {}; print_cells();",
                       trace.largest_size().width, list(Replay(trace).layer(0).values()),
                       pairs(run.options.flags), pairs(trace.header().order), garbage, to_text(at), start);
}

}  // namespace

TEST_CASE("every listing is real code that makes the engine's calls, marks and pushes", "[listings]") {
    const Dialect dialect = GENERATE(from_range(dialects));
    const std::vector<ListedRun> runs = runs_of_every_algorithm();
    std::string program = read_file(test_file("data/listings/" + dialect.file), 1 << 16);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        program +=
            fmt::format(fmt::runtime(dialect.scope), index, noting_listing(runs[index].result.trace, dialect),
                        statements_for(runs[index], dialect));
    }
    const Scratch scratch;
    const std::string command =
        fmt::format(fmt::runtime(dialect.command), scratch.write(dialect.file, program));
    INFO(dialect.language);
    // NOLINTNEXTLINE(bugprone-command-processor): the command is the test's own.
    REQUIRE(std::system((command + " >'" + scratch.path("notes") + "'").c_str()) == 0);

    const std::string notes = scratch.read("notes");
    const auto cases = split(notes, '#');
    REQUIRE(cases.size() == runs.size() + 1);
    for (std::size_t index = 0; index < runs.size(); ++index) {
        const Trace& trace = runs[index].result.trace;
        INFO(trace.header().algorithm << ", case " << index);
        CHECK(trace.steps() > 5);
        CHECK(std::string(cases[index + 1]) == "\n" + expected_notes(trace));
    }
}
