// What a built-in fill shows of itself: its code in three languages, and what to say at each place in it.
#pragma once

#include <span>
#include <stdexcept>
#include <string_view>

#include "fillscope/algorithms/algorithm.hpp"

namespace fillscope {

/// A place in the code. A line of a listing claims it by ending in " @tag".
struct Place {
    std::string_view tag;
    std::string_view sentence;
    std::string_view guard;
    bool is_function = false;  ///< The first line of the function whose name is `tag`.
};

constexpr Place function_place(std::string_view name) {
    return {name, "", "", true};
}

/// Some code with its places. In a listing, the line tagged @next goes on to a neighbour. If it holds
/// {direction}, it is repeated for each one, with {x} and {y} filled in. {steps} is the order as a list.
struct Part {
    std::span<const Place> places;
    std::string_view python;
    std::string_view javascript;
    std::string_view cpp;
};

struct Script {
    std::vector<Part> parts;
    /// More blanks for the listings: {name} and its text.
    std::vector<std::pair<std::string, std::string>> blanks;

    std::vector<Place> places() const;
    SiteId site(std::string_view tag) const;
    /// The site of the call to the first neighbour; the others follow.
    SiteId first_neighbour_site() const;
    /// Sets the header's functions, listings and sites, for its order.
    void describe(Header& header) const;
};

/// The site of a place in a script's first part. Found while compiling, so a wrong tag does not build.
constexpr SiteId site_in(std::span<const Place> places, std::string_view tag) {
    for (std::size_t index = 0; index < places.size(); ++index) {
        if (places[index].tag == tag) return static_cast<SiteId>(index + 1);
    }
    throw std::logic_error("no place has this tag");
}

}  // namespace fillscope
