// Which test in someone's own code turned a cell away. It names one only where the trace shows it.
#pragma once

#include <string>

#include "fillscope/trace/trace.hpp"

namespace fillscope {

struct Refusal {
    SiteId test = no_site;       ///< The one that did it, if that is known.
    SiteId last_site = no_site;  ///< Where the call returned, or the cell was read.
    std::optional<Event> read;   ///< The last of that cell.
    Position end;
};

/// For the call, pop or read just before `after`, which led to nothing.
Refusal refusal_after(const Trace& trace, const Position& after);

/// ", with 0 in grid", or nothing for a read off the board.
std::string value_found(const Trace& trace, const Event& read);

/// "the test on line 3 turned it away…", or that there is no telling.
std::string in_words(const Trace& trace, const Refusal& refusal);

/// "line 3", with the file's name if that is not the program's.
std::string line_name(const Header& header, SiteId site);
/// That line's code, with the lines that continue it, to end a sentence with.
std::string quoted_line(const Header& header, SiteId site);

/// The line of the return just before `after`, unless that line never ran, as when a call runs off its end.
SiteId return_site(const Trace& trace, const Position& after);

/// Whether the return just before `after` gave something other than nothing, false, 0 or -1.
bool returns_something(const Trace& trace, const Position& after);

}  // namespace fillscope
