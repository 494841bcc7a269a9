// What a trace says about itself, so that nothing that shows it needs to know the algorithm.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "fillscope/board/direction.hpp"
#include "fillscope/trace/event.hpp"

namespace fillscope {

/// Tells a viewer how to draw a layer.
enum class LayerRole {
    Cells,    ///< The board's contents.
    Marks,    ///< -1 not visited, 1 same, 2 different.
    Mines,    ///< A minefield's numbers, -1 on a mine. Secret until a cell is open.
    Open,     ///< 1 where a minefield's cell is open.
    Flags,    ///< 1 under a flag.
    Visited,  ///< A user's second grid or set: a cell counts as visited once it changes.
    Data,     ///< Anything else.
};
constexpr Names<LayerRole, 7> layer_role_names{"cells", "marks", "mines", "open", "flags", "visited", "data"};

struct Label {
    Value value = 0;
    std::string symbol;  ///< For text output.
    std::string name;    ///< For sentences and legends.
    /// "empty", a name that the palette knows ("green", "puyo-red"), "#rrggbb", or "" to let the viewer
    /// choose.
    std::string style;

    friend bool operator==(const Label&, const Label&) = default;
};

struct Layer {
    std::string name;
    LayerRole role = LayerRole::Data;
    std::vector<Label> labels;

    friend bool operator==(const Layer&, const Layer&) = default;

    const Label* label(Value value) const;
};

struct Function {
    std::string name;
    SiteId entry = no_site;
    bool is_helper = false;     ///< Its calls do not count: they are Enter and Leave.
    bool is_top_level = false;  ///< It stands for a file's top level.
    bool is_straight = false;   ///< It has no test, loop or handler, so every call takes the same path.

    friend bool operator==(const Function&, const Function&) = default;
};

struct Listing {
    std::string language;  ///< "python", "javascript" or "cpp".
    std::string file;      ///< Empty for a built-in fill.
    std::vector<std::string> lines;

    friend bool operator==(const Listing&, const Listing&) = default;
};

/// What the statement at a site is.
enum class SiteKind {
    Plain,
    Test,  ///< An `if`, or a statement with a conditional expression, `and` or `or` in it.
    Exit,  ///< An `if` with no `else`, whose block ends in return, continue, break or raise.
    Loop,
};
constexpr Names<SiteKind, 4> site_kind_names{"plain", "test", "exit", "loop"};

/// A place in the code.
struct Site {
    std::vector<int> lines;  ///< One for each listing, from 1; 0 where it has none.
    std::string guard;       ///< The guard that this place belongs to, if any.
    std::string sentence;    ///< What happens here and why; see replay/narration.hpp for its blanks.
    SiteKind kind = SiteKind::Plain;
    int last_line = 0;  ///< Of the block that it opens.

    friend bool operator==(const Site&, const Site&) = default;
};

enum class Ending { Finished, StackOverflow, Exception, Limit, Crashed };
constexpr Names<Ending, 5> ending_names{"finished", "stack-overflow", "exception", "limit", "crashed"};

constexpr std::size_t max_layers = 16;
constexpr std::size_t max_sites = 65'535;
constexpr std::size_t max_functions = 65'535;

/// The note that lists, as "12,30", the lines on which a fill returned from inside a loop.
constexpr const char* returns_in_loops_note = "returns_in_loops";
/// Notes that a recording may have, each a sentence or two: what was taken for the fill, why that may be
/// wrong, and what was not recorded.
constexpr const char *chosen_note = "chosen", *doubt_note = "doubt", *left_out_note = "left_out";
/// The expression that drove the program, and its value.
constexpr const char *call_note = "call", *result_note = "result";
/// Says, by being there, that a visit is to more than a cell, such as a cell and a heading, or a cell in one
/// of several frontiers. Coming back to a cell then means nothing.
constexpr const char* states_note = "states";
/// Say, by being there, that the guess at the fill explains the program's subscripts poorly, and that the
/// board is kept in a flat array.
constexpr const char *poor_fit_note = "poor_fit", *flat_note = "flat";
/// Says, by being there, that the program keeps its cells in sets, so the board's edges are only the
/// drawing's.
constexpr const char* edgeless_note = "edgeless";
/// Says, by being there, that what the fill does next was left out of the recording.
constexpr const char* fill_cut_note = "fill_cut";
/// Says, by being there, that a built-in fill took empty cells for a type like any other.
constexpr const char* fill_empty_note = "fill_empty";

/// How a program itself writes a cell.
struct CellNaming {
    bool row_first = false;
    Point origin;  ///< Its numbers for the top left cell.

    friend bool operator==(const CellNaming&, const CellNaming&) = default;
};

struct Header {
    std::string title;
    std::string algorithm;  ///< The built-in fill; empty for a user's.
    std::vector<Layer> layers;
    std::vector<Function> functions;
    std::vector<Listing> listings;
    std::vector<Site> sites{Site{}};  ///< The first is no_site.
    std::vector<std::string> guards_off;
    Order order;          ///< The neighbours that the fill tries, if known.
    int hidden_rows = 0;  ///< Rows at the top that take no part.
    /// Whether it has a ProgramHistory. Its listings are then files, and it needs no board.
    bool has_frames = false;
    bool calls_have_cells = true;
    CellNaming naming;
    /// Further facts from the recorder, by name.
    std::map<std::string, std::string> notes;

    Ending ending = Ending::Finished;
    std::string ending_message;
    SiteId ending_site = no_site;
    bool cut_short = false;  ///< The file stopped before its end.

    friend bool operator==(const Header&, const Header&) = default;

    bool is_built_in() const { return !algorithm.empty(); }
    /// The first layer with that role.
    std::optional<LayerId> layer_with(LayerRole role) const;
    /// The site's line in a listing, or 0.
    int line(SiteId site, std::size_t listing) const;
    /// The site's line in its own listing.
    int line(SiteId site) const { return line(site, listing_of(site)); }
    /// The file that a site of a program is in; for any other trace, the first listing.
    std::size_t listing_of(SiteId site) const;
    /// The text of that line, or nothing.
    std::string_view code(SiteId site) const;
    /// Empty if there is none.
    std::string_view note(const std::string& name) const;
    /// "(3, 4)", in the order and with the numbers that the program uses.
    std::string name_of(Point cell) const;
    /// What the window calls it, which for a built-in fill is what the guard that causes it is called.
    std::string_view word_for(Outcome outcome) const;
};

}  // namespace fillscope
