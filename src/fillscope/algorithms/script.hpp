// What a built-in fill shows of itself: its code in three languages, and what to say at each place in it.
// Tags are looked up while compiling, so one that names no place does not build.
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
    std::string_view other_tag;  ///< For a place that two things lead to.
    bool is_function = false;    ///< The first line of the function whose name is `tag`.
};

constexpr Place function_place(std::string_view name) {
    return {.tag = name, .is_function = true};
}

/// In a listing, the line tagged @next goes on to a neighbour. If it holds {direction}, it is repeated for
/// each one, with {x} and {y} filled in. {steps} is the order as a list.
struct Listings {
    std::string_view python;
    std::string_view javascript;
    std::string_view cpp;
};

/// Some code with its places.
class Part {
public:
    /// `after` is the last site of the part that always comes before it.
    consteval Part(std::span<const Place> its_places, Listings its_code, SiteId after = no_site)
        : places(its_places), code(its_code), after_(after) {
        for (std::string_view rest : {code.python, code.javascript, code.cpp}) {
            while (rest.find('@') != std::string_view::npos) {
                rest.remove_prefix(rest.find('@') + 1);
                const std::string_view tag = rest.substr(0, rest.find_first_of(" \n"));
                if (tag != "next") required(find(tag));
            }
        }
    }

    consteval SiteId site(std::string_view tag) const { return constant_site(tag); }
    /// The site whose tag is `prefix` and `tag` together. Use it only to make a constant: it is for
    /// templates, in which clang 14 cannot call a consteval function.
    constexpr SiteId constant_site(std::string_view tag, std::string_view prefix = "") const {
        return static_cast<SiteId>(after_ + 1 + required(find(tag, prefix)));
    }
    /// Its index among the places, or their number if there is none.
    constexpr std::size_t find(std::string_view tag, std::string_view prefix = "") const {
        const auto is_it = [&](std::string_view whole) {
            return whole.starts_with(prefix) && whole.substr(prefix.size()) == tag;
        };
        std::size_t index = 0;
        while (index < places.size() && !is_it(places[index].tag) && !is_it(places[index].other_tag)) ++index;
        return index;
    }
    constexpr SiteId last_site() const { return static_cast<SiteId>(after_ + places.size()); }
    /// For a part that may follow any other: where its `site` is when it follows this one.
    constexpr SiteId then(SiteId site) const { return static_cast<SiteId>(last_site() + site); }

    std::span<const Place> places;
    Listings code;

private:
    constexpr std::size_t required(std::size_t index) const {
        if (index == places.size()) throw std::logic_error("no place has this tag");
        return index;
    }

    SiteId after_;
};

struct Script {
    std::vector<Part> parts;
    /// More blanks for the listings: {name} and its text.
    std::vector<std::pair<std::string, std::string>> blanks;

    std::vector<Place> places() const;
    /// Sets the header's functions, listings and sites, for its order.
    void describe(Header& header) const;
};

/// The site of the call to the first neighbour, in a header that a script described. The others follow.
SiteId first_neighbour_site(const Header& header);

}  // namespace fillscope
