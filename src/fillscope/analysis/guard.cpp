#include "fillscope/analysis/guard.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope {
namespace {

bool means_nothing(std::string_view result) {
    return std::ranges::count(split(",None,undefined,null,False,false,0,-1,[],inf,Infinity", ','), result) >
           0;
}

std::span<const std::string> lines_after(const Header& header, SiteId site) {
    if (header.code(site).empty()) return {};
    const std::span<const std::string> lines = header.listings[header.listing_of(site)].lines;
    return lines.subspan(std::min(lines.size(), static_cast<std::size_t>(header.line(site))));
}

/// A line's code, trimmed. Its parentheses outside strings are counted in `open`.
std::string_view before_comment(std::string_view line, std::string_view comment, int& open) {
    char quote = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (quote != 0) {
            if (letter == '\\') ++at;
            if (letter == quote) quote = 0;
        } else if (line.substr(at).starts_with(comment)) {
            return trimmed(line.substr(0, at));
        } else if (letter == '"' || letter == '\'' || letter == '`') {
            quote = letter;
        } else {
            open += static_cast<int>(letter == '(') - static_cast<int>(letter == ')');
        }
    }
    return trimmed(line);
}

/// Whether a test's block has more in it than one line, such as a guard's return.
bool holds_work(const Header& header, SiteId test) {
    const auto after = lines_after(header, test);
    const auto length =
        std::clamp<std::ptrdiff_t>(header.sites[test].last_line - header.line(test), 0, std::ssize(after));
    return std::count_if(after.begin(), after.begin() + length, [](const std::string& line) {
               const std::string_view code =
                   std::string_view(line).substr(std::min(line.find_first_not_of(" \t{}"), line.size()));
               return !code.empty() && !code.starts_with('#') && !code.starts_with("//");
           }) > 1;
}

/// Whether a Python `if` is the last statement of its block. A call that runs off its end leaves from there.
bool is_last_test(const Header& header, SiteId site) {
    if (header.sites[site].kind != SiteKind::Exit || header.code(site).empty() ||
        header.listings[header.listing_of(site)].language != "python")
        return false;
    for (const std::string& line : lines_after(header, site)) {
        const std::size_t indent = line.find_first_not_of(" \t");
        if (indent != std::string::npos && line[indent] != '#')
            return indent < header.code(site).find_first_not_of(" \t");
    }
    return true;
}

/// Follows the lines of one frame, and keeps the test that was the last to hold the cell back.
class TestWatch {
public:
    explicit TestWatch(const Header& header) : header_(header) {}

    void run(SiteId site) {
        if (site == last_) return;
        ++lines_since_;
        const bool is_inside = last_ != no_site && is_in_block_of(last_, site);
        if (is_inside) was_entered_ = true;
        const SiteKind kind = header_.sites[site].kind;
        if (kind != SiteKind::Test && kind != SiteKind::Exit) return;
        // After an `if` that was not entered, a later one is as likely to be the reason.
        if (!has_rival_ && last_ != no_site && !is_inside && (!is_exit() || holds_work(header_, last_)))
            has_rival_ = true;
        last_ = site;
        was_entered_ = false;
        lines_since_ = 0;
    }

    /// For a frame that returned at `site`, or with no site, a loop that came round.
    SiteId verdict(SiteId site) const {
        if (last_ == no_site) return no_site;
        if (site != no_site && (site == last_ || is_in_block_of(last_, site)) &&
            (is_exit() || site == last_ || returns_at_once(site)))
            return last_;
        const bool is_one_line = header_.sites[last_].last_line <= header_.line(last_);
        // As in `if it_is_land: …; return 1`, with `return 0` straight after.
        const bool guards_the_work = site != no_site && lines_since_ == 1 && !has_rival_ &&
                                     holds_work(header_, last_) && returns_at_once(site);
        const bool left_at_once = is_one_line && site == no_site && lines_since_ == 0 &&
                                  header_.code(last_).find("continue") != std::string_view::npos;
        if (is_exit()) return was_entered_ || guards_the_work || left_at_once ? last_ : no_site;
        return was_entered_ || has_rival_ ? no_site : last_;
    }
    SiteId last() const { return last_; }
    /// Whether an earlier test may as well be why a call ran off its end.
    bool has_rival() const { return has_rival_; }

private:
    bool is_exit() const { return header_.sites[last_].kind == SiteKind::Exit; }
    bool returns_at_once(SiteId site) const { return trimmed(header_.code(site)).starts_with("return"); }
    bool is_in_block_of(SiteId test, SiteId site) const {
        return header_.listing_of(site) == header_.listing_of(test) &&
               header_.line(site) > header_.line(test) && header_.line(site) <= header_.sites[test].last_line;
    }

    const Header& header_;
    SiteId last_ = no_site;
    int lines_since_ = 0;
    bool was_entered_ = false, has_rival_ = false;
};

bool leaves_with_nothing(const Trace& trace, const Position& after) {
    Values values(trace);
    const Note* result = values.result(closed_before(trace, after));
    return result != nullptr && means_nothing(values.text(result->value, after.event));
}

}  // namespace

SiteId return_site(const Trace& trace, const Position& after) {
    Position before = after;
    const SiteId site = trace.read_back(before).site;
    if (!trace.header().has_frames) return site;
    Values values(trace);
    const bool may_be_implied =
        is_last_test(trace.header(), site) && returned_text(trace, values, after).empty();
    return running_site(trace, before) == site && !may_be_implied ? site : no_site;
}

bool returns_something(const Trace& trace, const Position& after) {
    const Event event = trace.event_before(after);
    return event.kind == EventKind::Return && !means_nothing(trace.text(event.text));
}

Refusal refusal_after(const Trace& trace, const Position& after) {
    constexpr int farthest_look = 2000;
    const Header& header = trace.header();
    const Event first = trace.event_before(after);
    const bool is_read = first.kind == EventKind::Read;
    Refusal refusal{
        .last_site = first.site, .read = is_read ? std::optional(first) : std::nullopt, .end = after};
    std::optional<TestWatch> watch(header);
    if (is_read && header.has_frames) watch->run(running_site(trace, after));
    SiteId before_last_test = no_site;
    int helpers = 0;
    for (int look = 0; look < farthest_look && refusal.end.event < trace.end().event; ++look) {
        const Event event = trace.read(refusal.end);
        if (event.kind == EventKind::Read && event.cell == first.cell) refusal.read = event;
        if (event.kind == EventKind::Enter) ++helpers;
        if (event.kind == EventKind::Leave && helpers-- > 0) continue;
        if (helpers > 0) continue;
        const bool comes_round = event.kind == EventKind::Line &&
                                 header.sites[event.site].kind == SiteKind::Loop &&
                                 first.kind != EventKind::Call;
        const bool moves_on = event.kind == EventKind::Call || event.kind == EventKind::Push ||
                              event.kind == EventKind::Pop || event.kind == EventKind::Rest ||
                              (is_read && event.kind == EventKind::Read && event.cell != first.cell);
        if (comes_round || moves_on) {
            // A test that has just begun to look at another cell is that cell's.
            refusal.test =
                event.kind == EventKind::Read && event.site == watch->last() && event.site != first.site
                    ? before_last_test
                    : watch->verdict(no_site);
            break;
        }
        if (event.kind == EventKind::Leave && !leaves_with_nothing(trace, refusal.end)) {
            // The helper let it through, so its caller decides.
            helpers = 0;
            watch.emplace(header).run(running_site(trace, refusal.end));
        } else if (closes_call(event.kind)) {
            const SiteId written_at = return_site(trace, refusal.end);
            if (!is_read) refusal.last_site = written_at;
            // Running off the end favours no test, though the last line may be a return inside one.
            const bool is_unknown =
                event.outcome == Outcome::Unfinished || (written_at == no_site && watch->has_rival());
            refusal.test = is_unknown ? no_site : watch->verdict(event.site);
            break;
        } else if (event.kind == EventKind::Line) {
            before_last_test = watch->verdict(no_site);
            watch->run(event.site);
        }
    }
    return refusal;
}

std::string line_name(const Header& header, SiteId site) {
    const std::size_t file = header.listing_of(site);
    return fmt::format("line {}{}", header.line(site),
                       file == 0 ? "" : " of " + printable(header.listings[file].file));
}

std::string quoted_line(const Header& header, SiteId site) {
    constexpr std::size_t longest = 200;
    const std::string_view first = trimmed(header.code(site));
    const auto rest = lines_after(header, site);
    const std::string_view comment =
        !rest.empty() && header.listings[header.listing_of(site)].language == "python" ? "#" : "//";
    int open = 0;
    std::string whole(before_comment(first, comment, open));
    for (auto line = rest.begin(); (open > 0 && !whole.ends_with('{')) || whole.ends_with('\\'); ++line) {
        if (line == rest.end() || whole.size() > 4 * longest) return printable(shortened(first, longest));
        if (whole.ends_with('\\')) whole.pop_back();
        whole = fmt::format("{} {}", trimmed(whole), before_comment(*line, comment, open));
    }
    return printable(shortened(first.starts_with(whole) ? first : whole, longest));
}

std::string value_found(const Trace& trace, const Event& read) {
    if (read.outcome == Outcome::Outside) return "";
    return fmt::format(", with {} in {}", value_name(trace, read.subject, read.value),
                       printable(shortened(trace.header().layers[read.subject].name, 24)));
}

std::string in_words(const Trace& trace, const Refusal& refusal) {
    const Header& header = trace.header();
    const std::string found = refusal.read ? value_found(trace, *refusal.read) : "";
    if (refusal.test != no_site) {
        return fmt::format("the test on {} turned it away{}: {}", line_name(header, refusal.test), found,
                           quoted_line(header, refusal.test));
    }
    const std::string place =
        header.line(refusal.last_site) > 0 ? " on " + line_name(header, refusal.last_site) : "";
    return fmt::format("it was left{}{}; the trace cannot tell which test decided that", place, found);
}

}  // namespace fillscope
