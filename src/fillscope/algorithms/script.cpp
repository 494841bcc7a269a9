#include "fillscope/algorithms/script.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"

namespace fillscope {
namespace {

struct Language {
    std::string_view name;
    std::string_view Listings::*code;
    char open_pair;
    char close_pair;
};

constexpr std::array<Language, 3> listing_languages{{
    {"python", &Listings::python, '(', ')'},
    {"javascript", &Listings::javascript, '[', ']'},
    {"cpp", &Listings::cpp, '{', '}'},
}};

std::string moved(char axis, int by) {
    return by == 0 ? std::string(1, axis) : fmt::format("{} {} 1", axis, by > 0 ? '+' : '-');
}

std::string toward(const std::string& line, Point step) {
    return replaced(replaced(replaced(line, "{x}", moved('x', step.x)), "{y}", moved('y', step.y)),
                    "{direction}", direction_name(step));
}

std::string listed_steps(const Order& order, const Language& language) {
    std::string list;
    for (const Point step : order) {
        list += fmt::format("{}{}{}, {}{}", list.empty() ? "" : ", ", language.open_pair, step.x, step.y,
                            language.close_pair);
    }
    return list;
}

/// A part's code in one language, with the script's blanks filled in.
std::vector<std::string> tagged_lines(const Script& script, const Part& part, const Language& language,
                                      const Order& order) {
    std::string code(trimmed(part.code.*language.code));
    for (const auto& [blank, text] : script.blanks) code = replaced(code, blank, text);
    return split_lines(replaced(code, "{steps}", listed_steps(order, language)));
}

void add_listing(const Script& script, const Language& language, Header& header) {
    Listing listing{std::string(language.name), "", {}};
    for (Site& site : std::span(header.sites).subspan(1)) site.lines.push_back(0);
    const auto claim_last_line = [&](std::size_t site) {
        header.sites[site].lines.back() = static_cast<int>(listing.lines.size());
    };
    const auto add_line = [&](std::string_view line, const Part& part, std::size_t first_site) {
        const auto words = split(line, '@');
        const std::string code(words.front().substr(0, words.front().find_last_not_of(' ') + 1));
        const bool repeats = code.find("{direction}") != std::string::npos;
        if (!repeats) listing.lines.push_back(code);
        for (const std::string_view tag : std::span(words).subspan(1)) {
            if (trimmed(tag) != "next") {
                claim_last_line(first_site + part.find(trimmed(tag)));
                continue;
            }
            for (std::size_t turn = 0; turn < header.order.size(); ++turn) {
                if (repeats) listing.lines.push_back(toward(code, header.order[turn]));
                claim_last_line(first_neighbour_site(header) + turn);
            }
        }
    };

    std::size_t first_site = 1;
    for (const Part& part : script.parts) {
        if (first_site > 1 && !(part.code.*language.code).empty()) listing.lines.emplace_back();
        for (const std::string& line : tagged_lines(script, part, language, header.order))
            add_line(line, part, first_site);
        first_site += part.places.size();
    }
    header.listings.push_back(std::move(listing));
}

}  // namespace

std::vector<Place> Script::places() const {
    std::vector<Place> all;
    for (const Part& part : parts) all.insert(all.end(), part.places.begin(), part.places.end());
    return all;
}

SiteId first_neighbour_site(const Header& header) {
    return static_cast<SiteId>(header.sites.size() - header.order.size());
}

void Script::describe(Header& header) const {
    for (const Place& place : places()) {
        if (place.is_function)
            header.functions.push_back({std::string(place.tag), static_cast<SiteId>(header.sites.size())});
        header.sites.push_back({{}, std::string(place.guard), std::string(place.sentence)});
    }
    header.sites.resize(header.sites.size() + header.order.size());
    for (const Language& language : listing_languages) add_listing(*this, language, header);
}

}  // namespace fillscope
