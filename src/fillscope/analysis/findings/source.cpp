#include "fillscope/analysis/findings/source.hpp"

#include <algorithm>
#include <regex>

#include "fillscope/base/text.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope::findings {
namespace {

constexpr int lines_above = 12;
constexpr std::size_t longest_line = 400;

std::optional<std::int64_t> number_named(const std::string& word, const std::vector<Variable>& variables) {
    const auto found = std::ranges::find(variables, word, &Variable::name);
    if (found == variables.end()) return parse_integer(word);
    return found->value.is_integer() ? std::optional<std::int64_t>(found->value.integer()) : std::nullopt;
}

std::string without_spaces(std::string_view line) {
    return replaced(replaced(std::string(line.substr(0, longest_line)), " ", ""), "\t", "");
}

}  // namespace

SiteId crossed_bounds_test(const Trace& trace, const Position& at, SiteId site, Point cell, Size board) {
    static const std::regex upper_bound(
        R"(([A-Za-z_]\w*)\s*(?:<|>=)\s*(\w+)\s*(?=$|[^\w\s.\[(+*-]|\b(?:and|or)\b))");
    const Header& header = trace.header();
    if (!header.has_frames || board.width == board.height || cell.x == cell.y) return no_site;
    const Values values(trace);
    std::vector<Variable> variables;
    InvocationId frame = trace.program().running_at(at.event);
    for (const InvocationId id : {frame, trace.program()[frame].caller, InvocationId{0}})
        std::ranges::copy(values.variables(id, at.event), std::back_inserter(variables));

    for (std::size_t id = 1; id < header.sites.size(); ++id) {
        const auto test = static_cast<SiteId>(id);
        const int above = header.line(site) - header.line(test);
        if (header.listing_of(test) != header.listing_of(site) || above < 0 || above > lines_above) continue;
        const std::string code(header.code(test).substr(0, longest_line));
        bool holds_row = false, holds_column = false;
        for (std::sregex_iterator match(code.begin(), code.end(), upper_bound);
             match != std::sregex_iterator(); ++match) {
            const auto value = number_named(match->str(1), variables),
                       limit = number_named(match->str(2), variables);
            holds_row = holds_row || (value == cell.y && limit == board.width);
            holds_column = holds_column || (value == cell.x && limit == board.height);
        }
        if (holds_row && holds_column) return test;
    }
    return no_site;
}

bool paints_what_it_tests(const Header& header, SiteId site) {
    static const std::regex assignment(R"((?:^|[;{])([^;{=]+[\])])=[^=])");
    const int line = header.line(site);
    if (line == 0 || header.listings.empty()) return false;
    const std::span<const std::string> lines = header.listings.front().lines;
    const auto between = [&](int first, int last) {
        return std::span(lines.begin() + std::max(0, first - 1),
                         lines.begin() + std::min<std::ptrdiff_t>(last, std::ssize(lines)));
    };
    return std::ranges::any_of(between(line - 1, line + 1), [&](const std::string& near) {
        const std::string code = without_spaces(near);
        std::smatch match;
        return std::regex_search(code, match, assignment) &&
               std::ranges::any_of(
                   between(line - lines_above, line + lines_above), [&](const std::string& other) {
                       const std::string test = without_spaces(other),
                                         name = match.str(1).substr(0, match.str(1).find_first_of("[("));
                       const bool compares =
                           test.find("==") != std::string::npos || test.find("!=") != std::string::npos;
                       return compares && test.find(name + match.str(1)[name.size()]) != std::string::npos;
                   });
    });
}

bool has_tested_counter(const Trace& trace, const Position& one, const Position& other, SiteId site) {
    constexpr int lines_around = 40;
    const Header& header = trace.header();
    if (!header.has_frames || header.line(site) == 0) return false;
    const Values values(trace);
    const auto variables_at = [&](const Position& at) {
        return values.variables(trace.program().running_at(at.event), at.event);
    };
    const std::vector<Variable> before = variables_at(one), after = variables_at(other);
    const auto has_changed = [&](const std::string& name) {
        const auto first = number_named(name, before), second = number_named(name, after);
        return first && second && first != second;
    };
    static const std::regex comparison(R"((\w*)\s*(?:[=!]==?|[<>]=?)\s*(\w*)|(?:if|not|and|or|!)[ (]*(\w+))");
    for (std::size_t index = 0; index < header.sites.size(); ++index) {
        const auto near = static_cast<SiteId>(index);
        if (header.listing_of(near) != header.listing_of(site) ||
            std::abs(header.line(near) - header.line(site)) > lines_around)
            continue;
        const std::string code(header.code(near).substr(0, longest_line));
        for (std::sregex_iterator match(code.begin(), code.end(), comparison), end; match != end; ++match) {
            if (has_changed((*match)[1]) || has_changed((*match)[2]) || has_changed((*match)[3])) return true;
        }
    }
    return false;
}

bool fails_on_value_read(const Header& header, SiteId site) {
    static const std::regex complaint(R"(of undefined \((?:read|sett)ing '([\w-]*)'\))"),
        assignment(R"((\w+)\s*=[^=])");
    const std::string message = header.ending_message.substr(0, longest_line),
                      reading(header.code(site).substr(0, longest_line));
    std::smatch found;
    if (!std::regex_search(message, found, complaint))
        return header.line(header.ending_site) == header.line(site);
    const std::string property = found[1];
    const std::string_view failing = header.code(header.ending_site);
    const auto has = [&](const std::string& text) { return failing.find(text) != std::string_view::npos; };
    if (parse_integer(property) || has("]." + property) || has(")." + property)) return true;
    return std::regex_search(reading, found, assignment) && has(found[1].str() + "." + property);
}

std::vector<std::string_view> callees_in(std::string_view code) {
    const auto is_in_name = [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '_' || each == '.' || each == '$' || each > 127;
    };
    std::vector<std::string_view> callees;
    for (std::size_t open = code.find('('); open != std::string_view::npos; open = code.find('(', open + 1)) {
        std::size_t start = open;
        while (start > 0 && is_in_name(code[start - 1])) --start;
        const bool follows_bracket = start > 0 && (code[start - 1] == ']' || code[start - 1] == ')');
        if (start < open || follows_bracket) callees.push_back(code.substr(start, open - start));
    }
    return callees;
}

}  // namespace fillscope::findings
