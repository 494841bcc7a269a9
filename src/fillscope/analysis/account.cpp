#include "fillscope/analysis/account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "fillscope/analysis/findings/walk.hpp"
#include "fillscope/analysis/guard.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/cell_set.hpp"
#include "fillscope/replay/fill_map.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/selection.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope {
namespace accounting {

constexpr std::size_t most_listed = 6;

/// What the board held at each filled cell before it was marked. A cell that is taken with no write may
/// have been marked on the board earlier.
class HeldValues {
public:
    explicit HeldValues(const Trace& trace) : trace_(trace) {}

    /// Before `follow`, for an event that fills a cell anew.
    void add(const Event& event) {
        std::optional<Held>& held = held_.emplace_back();
        if (!board_.contains(event.cell)) return;
        held = {board_[event.cell], std::nullopt};
        const auto written = plain_writes_.find(event.cell);
        if (event.kind == EventKind::Take && written != plain_writes_.end()) held->write = written->second;
    }

    void follow(const Event& event, bool is_in_fill) {
        if (event.kind == EventKind::Reset && event.subject == 0) {
            board_.reset(event.value, trace_.content(event.value));
            plain_writes_.clear();
        }
        if (event.kind != EventKind::Write || event.subject != 0 || !board_.contains(event.cell)) return;
        const Value old = board_[event.cell];
        board_.apply(Change{static_cast<std::uint32_t>(board_.size().index(event.cell)), old ^ event.value});
        if (!trace_.header().has_frames || old == event.value) return;
        if (event.fills()) return void(marks_.insert(event.value));
        PlainWrite& write = plain_writes_[event.cell];
        write = {old, write.by_fill + (is_in_fill ? 1 : 0)};
    }

    /// Of the cells that stay filled. Empty if a write cannot be told from one that set the board up.
    std::map<Value, std::int64_t> counts(const FillMap& fills) const {
        const bool marks_board = !marks_.empty() || trace_.header().layers.size() == 1;
        std::map<Value, std::int64_t> by_value;
        for (std::uint32_t index = 0; index < fills.size(); ++index) {
            if (!held_[index] || fills.is_freed(index, never)) continue;
            const auto& [value, write] = *held_[index];
            const bool may_be_mark = write && marks_board;
            if (may_be_mark && (write->by_fill != 1 || (!marks_.empty() && !marks_.contains(value))))
                return {};
            ++by_value[may_be_mark ? write->old : value];
        }
        return by_value;
    }

private:
    /// A cell's last write that filled nothing, and how many such the fill has made there.
    struct PlainWrite {
        Value old = 0;
        int by_fill = 0;
    };
    struct Held {
        Value value;
        std::optional<PlainWrite> write;
    };

    const Trace& trace_;
    LayerState board_;
    std::vector<std::optional<Held>> held_;
    std::map<Point, PlainWrite> plain_writes_;
    std::set<Value> marks_;
};

/// Counts the cells that stay filled by what the board held there.
FillMap follow_fills(const Trace& trace, Progress& progress, std::map<Value, std::int64_t>& by_value) {
    FillMap fills(trace);
    HeldValues held(trace);
    trace.for_each([&](const Event& event, const Position& after) {
        if (after.event % (1U << 20) == 0)
            progress.advance(static_cast<double>(after.event) / trace.end().event);
        const auto before = fills.size();
        fills.observe(event, after);
        if (fills.size() > before) held.add(event);
        held.follow(event, after.depth > 0);
    });
    by_value = held.counts(fills);
    return fills;
}

Size last_board(const Trace& trace) {
    const ContentId last = trace.history(0).epochs.back().content;
    return last == no_content ? trace.largest_size() : trace.content(last).size;
}

std::string filled_sentence(const Trace& trace, const std::map<Value, std::int64_t>& by_value,
                            std::int64_t filled) {
    const auto boards = std::ssize(trace.history(0).epochs) - 1;
    const bool is_all = boards == 1 && filled > 1 && std::cmp_equal(filled, last_board(trace).area());
    std::string text = fmt::format("It filled {}{} {}", is_all ? "all " : "", counted(filled, "cell"),
                                   boards > 1 ? "on " + counted(boards, "board")
                                              : fmt::format("of the {} board", to_text(last_board(trace))));
    if (!trace.header().note(edgeless_note).empty() || by_value.empty() || by_value.size() > most_listed)
        return text + ".";
    if (by_value.size() == 1)
        return fmt::format("{}, which held {}.", text, value_name(trace, 0, by_value.begin()->first));
    std::vector<std::string> parts;
    parts.reserve(by_value.size());
    for (const auto& [value, count] : by_value)
        parts.push_back(fmt::format("{} held {}", with_commas(count), value_name(trace, 0, value)));
    return fmt::format("{}: {}.", text, fmt::join(parts, ", "));
}

/// Notes where the fill spread from, and how widely.
class Spreading : public findings::Detector {
public:
    explicit Spreading(const findings::Walk& walk)
        : Detector(walk, findings::Visits), cells(walk.trace().largest_size()) {}

    void on_visit_end(const findings::Visit& visit, const Event& /*last*/) override {
        if (!visit.hosts_loop && (visit.moved || visit.probed != 0)) cells.insert(visit.cell());
    }
    std::optional<findings::Clue> conclude() const override { return std::nullopt; }

    CellSet cells;
};

/// A start that is marked before a loop, which then finds nowhere to go, is not known for a filled cell.
std::string unfilled_sentence(const Trace& trace, std::int64_t spread_from) {
    std::string went = fmt::format("It went through {}.", counted(spread_from, "cell"));
    const auto writes = Selection(trace, {.kinds = {EventKind::Write}}).size();
    if (spread_from > 0 && writes > 0) return went;
    return spread_from > 1 ? "It is a search that marks nothing on the board. " + went : "It filled no cell.";
}

std::string neighbours_sentence(const findings::Habits& habits) {
    std::vector<std::string_view> names;
    for (std::size_t way = 0; way < findings::way_names.size(); ++way) {
        if ((habits.ways >> way & 1) != 0) names.push_back(findings::way_names[way]);
    }
    return fmt::format("It tried {}{}{}.", counted(std::ssize(names), "neighbour"),
                       names.size() == 8 ? "" : fmt::format(": {}", fmt::join(names, ", ")),
                       habits.jumps ? ", and cells farther off" : "");
}

FillTotals totals_of(const Trace& trace, const FillMap& fills) {
    const Header& header = trace.header();
    return {header.functions.empty() ? "" : header.functions.front().name, last_board(trace),
            fills.standing(), std::string(header.note(doubt_note))};
}

void add_board(const Trace& trace, Progress& progress, Account& account) {
    std::map<Value, std::int64_t> by_value;
    const FillMap fills = follow_fills(trace, progress, by_value);
    account.fill = totals_of(trace, fills);
    std::vector<std::string>& facts = account.facts;
    const std::int64_t freed = fills.size() - fills.standing();
    if (freed > 0) {
        facts.push_back(fmt::format(
            "It is a search that unmarks cells as it backs out: it marked {}, and {} stayed marked.",
            counted(fills.size(), "time"), counted(fills.standing(), "cell")));
    } else if (fills.size() > 0) {
        facts.push_back(filled_sentence(trace, by_value, fills.size()));
    }
    if (!trace.header().calls_have_cells) return;

    findings::Walk walk(trace);
    Spreading spreading(walk);
    walk.subscribe(spreading);
    walk.run(progress);
    if (fills.size() == 0) facts.push_back(unfilled_sentence(trace, spreading.cells.size()));
    if (const std::optional<Point> goal = walk.habits().goal)
        facts.push_back(
            fmt::format("It stopped searching once it had come to {}.", trace.header().name_of(*goal)));
    if (walk.habits().ways != 0) facts.push_back(neighbours_sentence(walk.habits()));
}

bool did_nothing(const Trace& trace, const CallSpan& call) {
    Position at = call.start;
    trace.read(at);
    while (at.event < call.end.event) {
        const Event event = trace.read(at);
        if (event.kind == EventKind::Call || event.kind == EventKind::Pop || event.kind == EventKind::Write)
            return false;
    }
    return call.outcome != Outcome::Unfinished;
}

std::string result_of(const Trace& trace, const CallSpan& call) {
    return call.result == no_text ? "nothing" : printable(shortened(trace.text(call.result), 40));
}

std::string at_once_sentence(const Trace& trace, const CallSpan& call) {
    Position after = call.start;
    trace.read(after);
    const Header& header = trace.header();
    const Refusal refusal = refusal_after(trace, after);
    const SiteId shown = refusal.test != no_site ? refusal.test : refusal.last_site;
    std::string text = fmt::format("The first call, {}, returned {} at once", call_text(trace, call.start),
                                   result_of(trace, call));
    if (header.line(shown) == 0) return text + ".";
    if (header.line(refusal.last_site) > 0) text += ", on " + line_name(header, refusal.last_site);
    if (shown != refusal.last_site) text += ", after the test on " + line_name(header, shown);
    return header.code(shown).empty() ? text + "." : text + ": " + quoted_line(header, shown);
}

void add_result_facts(const Trace& trace, std::vector<std::string>& facts) {
    std::vector<CallSpan> outermost;
    std::int64_t count = 0;
    bool gives_something = false;
    for (Position at; at.calls < trace.calls();) {
        if (trace.read(at).kind != EventKind::Call) continue;
        const CallSpan call = call_at(trace, at, 1);
        at = call.end;
        if (call.outcome == Outcome::Unfinished || trace.header().functions[call.call.subject].is_top_level)
            continue;
        gives_something = gives_something || call.result != no_text;
        if (++count <= static_cast<std::int64_t>(most_listed)) outermost.push_back(call);
    }
    if (count == 0) return;
    const bool none_spread = count == trace.calls() && !trace.is_loop();
    if (none_spread && did_nothing(trace, outermost.front()))
        return facts.push_back(at_once_sentence(trace, outermost.front()));
    if (count == 1)
        return facts.push_back(fmt::format("{} returned {}.", call_text(trace, outermost.front().start),
                                           result_of(trace, outermost.front())));
    std::vector<std::string> results;
    results.reserve(outermost.size());
    for (const CallSpan& call : outermost) results.push_back(shortened(result_of(trace, call), 16));
    facts.push_back(fmt::format("It was started {}{}.", counted(count, "time"),
                                gives_something ? fmt::format(", and returned {}{}", fmt::join(results, ", "),
                                                              count > std::ssize(results) ? ", …" : "")
                                                : ""));
}

/// With no recursion to speak of, what the program's last call from the top level did.
void add_last_call(const Trace& trace, std::vector<std::string>& facts) {
    const std::span<const Invocation> calls = trace.program().invocations();
    for (auto id = static_cast<InvocationId>(calls.size()); id-- > 1;) {
        if (calls[id].depth != 1 || function_name(trace, id).starts_with('<') ||
            calls[id].until > trace.end().event || trace.header().functions[calls[id].function].is_top_level)
            continue;
        const Position after = trace.position(calls[id].until);
        const SiteId site = return_site(trace, after);
        if (trace.event_before(after).outcome != Outcome::None || trace.header().line(site) == 0) return;
        return facts.push_back(fmt::format("The last call, {}, returned on {}: {}",
                                           invocation_text(trace, id), line_name(trace.header(), site),
                                           quoted_line(trace.header(), site)));
    }
}

}  // namespace accounting

std::optional<FillTotals> fill_totals(const Trace& trace, Progress& progress) {
    if (!trace.has_board()) return std::nullopt;
    FillMap fills(trace);
    trace.for_each([&](const Event& event, const Position& after) {
        if (after.event % (1U << 20) == 0)
            progress.advance(static_cast<double>(after.event) / trace.end().event);
        fills.observe(event, after);
    });
    return accounting::totals_of(trace, fills);
}

Account account_of(const Trace& trace, Progress& progress) {
    Account account;
    if (trace.has_board()) accounting::add_board(trace, progress, account);
    accounting::add_result_facts(trace, account.facts);
    if (trace.calls() == 0) accounting::add_last_call(trace, account.facts);
    return account;
}

std::vector<std::string> facts_of(const Trace& trace, Progress& progress) {
    return account_of(trace, progress).facts;
}

}  // namespace fillscope
