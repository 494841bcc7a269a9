#include "fillscope/capture/infer/guess.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/capture/infer/rescanning.hpp"

namespace fillscope::capture {
namespace {

constexpr std::size_t most_fills_tried = 4;

/// Allows Class.method and self.grid.
std::string_view last_name(std::string_view dotted) {
    return dotted.substr(dotted.rfind('.') + 1);
}

/// Why the board cannot be drawn truly, or nothing.
std::string objection_to(const Fill& fill, const std::vector<Kin>& kins, const LayerLayout& layout) {
    const Usage& board = *kins.front().front().usage;
    const bool is_a_plane =
        kins.front().size() > 1 && board.holder != 0 && kins.front()[1].usage->holder == board.holder;
    const bool has_other_planes =
        kins.size() > 1 && board.holder != 0 && kins[1].front().usage->holder == board.holder;
    if (fill.has_third_axis &&
        (board.contents.holds_lists || is_a_plane || has_other_planes || board.has_states))
        return "it moves along three axes, and a board has two";
    if (board.has_states && board.shape == Shape::Keyed)
        return "its keys hold more than a cell, and it reads no grid";
    for (const SurfaceId id : layout.boards) {
        const Size size = layout.surfaces.at(id).size;
        if (std::min(size.width, size.height) < 1) return "its grid is empty";
        if (std::max(size.width, size.height) > max_side)
            return fmt::format("its grid is {}, and a side may be at most {}", to_text(size), max_side);
    }
    return "";
}

/// No board is better than a false one.
bool is_hopeless(const Agreement& agreement) {
    return 12 * agreement.explained < agreement.in_all;
}

std::string doubt_about(const Fill& fill, const Kin& boards, const std::string& name) {
    const Agreement& agreement = boards.front().agreement;
    if (!fill.has_cells()) return "";
    if (agreement.is_ambiguous)
        return fmt::format("{} is flat, and this run fits more than one width.", name);
    if (agreement.in_all == 0 || !agreement.holds())
        return fmt::format("None of the subscripts of {} is at or beside the cell that the fill is given.",
                           name);
    if (20 * agreement.explained < 15 * agreement.at_local_sites ||
        5 * agreement.explained < agreement.in_all) {
        return fmt::format(
            "Only {} % of the subscripts of {} are at or beside the cell that the fill is given; --function, "
            "--grid and --axes overrule the guess.",
            100 * agreement.explained / agreement.in_all, name);
    }
    return "";
}

std::string describe_choice(const std::vector<Fill>& fills, const Fill& chosen, const LayerLayout& layout,
                            const RawLog& log) {
    if (!chosen.has_cells() && chosen.worklist)
        return fmt::format("The fill is {}, on {}. It keeps no worklist, so only its writes are shown.",
                           name_of(chosen, log), describe(layout));
    if (!chosen.has_cells())
        return fmt::format("The recursion is {}. It seems to be given no cell, and writes on {}.",
                           name_of(chosen, log), describe(layout));
    std::string text = fmt::format("The fill is {}, on {}.", name_of(chosen, log), describe(layout));
    const auto rival = std::ranges::find_if(fills, [&](const Fill& other) {
        return &other > &chosen && other.spread != Spread::Nowhere &&
               !chosen.functions.contains(other.functions.begin()->first) &&
               !other.functions.contains(top_level);
    });
    if (rival != fills.end())
        text += fmt::format(" It could also be {}; --function chooses.", name_of(*rival, log));
    return text;
}

bool is_cut(const RawLog& log, const Fill& fill) {
    return std::ranges::any_of(log.skipped(), [&](const Skipped& skipped) {
        const RawSite& site = log.sites()[skipped.site];
        return fill.functions.contains(site.function) &&
               (skipped.could_be_fill || !fill.worklist || fill.worklist->loop.contains(site.line)) &&
               (site.function != top_level || site.loop.contains(fill.worklist->loop.first) ||
                fill.worklist->loop.contains(site.line));
    });
}

Guess without_board(const RawLog& log, const std::vector<Cycle>& cycles, std::string_view wanted,
                    const std::string& objection) {
    Guess guess;
    for (const Cycle& cycle : cycles) {
        const bool is_wanted =
            std::ranges::any_of(cycle, [&](RawFunctionId id) { return log.functions()[id].name == wanted; });
        if (wanted.empty() || is_wanted) guess.fill.functions.merge(plain_recursion(log, cycle).functions);
    }
    const std::string names = name_of(guess.fill, log);
    guess.chosen = !objection.empty() ? objection
                   : names.empty()
                       ? "No fill and no recursion ran, so there is no board."
                       : fmt::format("The recursion is {}. It fills no grid, so there is no board.", names);
    const auto idle = std::ranges::find_if(
        log.functions(), [](const RawFunction& each) { return each.is(FunctionFlag::NamesItself); });
    if (names.empty() && idle != log.functions().end())
        guess.chosen += fmt::format(" {} can call itself, but was never called.", idle->name);
    guess.is_cut = is_cut(log, guess.fill);
    return guess;
}

void check_names(const RawLog& log, std::string_view function, std::string_view grid) {
    if (!function.empty() && std::ranges::count(log.functions(), function, &RawFunction::name) == 0)
        throw InputError(
            fmt::format("no function is named \"{}\"; check --function, or leave it out", function));
    if (!grid.empty() && std::ranges::none_of(log.sites(), [&](const RawSite& site) {
            return log.text(site.name).text == grid;
        }))
        throw InputError(fmt::format("nothing is named \"{}\"; check --grid, or leave it out", grid));
}

}  // namespace

Guess guess_fill(const RawLog& log, const Corrections& corrections, bool ran_away, Stage stage) {
    const std::string_view function = last_name(corrections.function), grid = last_name(corrections.grid);
    check_names(log, function, grid);
    const double halfway = (stage.from + stage.to) / 2;
    const std::vector<Cycle> cycles = find_cycles(log, function);
    std::vector<Fill> fills = find_fills(log, cycles, function, {stage.progress, stage.from, halfway});
    if (fills.empty() || fills.front().spread == Spread::Nowhere) {
        const auto rescanning = find_rescanning_fill(log, {stage.progress, halfway, halfway});
        const bool is_wanted =
            rescanning &&
            (function.empty() || log.functions()[rescanning->functions.begin()->first].name == function);
        if (is_wanted) fills.push_back(*rescanning);
    }
    std::string objection =
        grid.empty() ? ""
                     : fmt::format("No fill or recursion uses {} as a grid, so there is no board.", grid);
    std::optional<Guess> doubtful;
    for (const Fill& fill : std::span(fills).first(std::min(fills.size(), most_fills_tried))) {
        if (doubtful && fill.spread == Spread::Nowhere) break;
        const Census census = take_census(log, fill, {stage.progress, halfway, stage.to});
        const std::vector<Kin> kins = find_grids(log, fill, census, grid);
        if (kins.empty() || (grid.empty() && is_hopeless(kins.front().front().agreement))) continue;
        LayerLayout layout = lay_out(log, fill, census, kins, corrections.axes, ran_away);
        if (const std::string cause = objection_to(fill, kins, layout); !cause.empty()) {
            objection = fmt::format("There is no board for {}: {}.", name_of(fill, log), cause);
            break;
        }
        Guess guess{fill,
                    {},
                    describe_choice(fills, fill, layout, log),
                    doubt_about(fill, kins.front(), layout.families.front().name),
                    is_cut(log, fill)};
        guess.layout = std::move(layout);
        if (guess.doubt.empty()) return guess;
        if (!doubtful) doubtful = std::move(guess);
    }
    return doubtful ? std::move(*doubtful) : without_board(log, cycles, function, objection);
}

}  // namespace fillscope::capture
