#include "fillscope/replay/narration.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/trace/values.hpp"

namespace fillscope {
namespace {

std::string brief(std::string_view text, std::size_t characters = 48) {
    return printable(shortened(text, characters));
}

std::string layer_name(const Trace& trace, LayerId layer) {
    return brief(trace.header().layers[layer].name, 24);
}

/// Of the return or leave just before `after`; empty for None or undefined.
std::string result_text(const Trace& trace, const Position& after) {
    constexpr std::size_t longest = 24;
    const Event event = trace.event_before(after);
    if (event.kind == EventKind::Return) return brief(trace.text(event.text), longest);
    Values values(trace);
    return event.outcome == Outcome::None ? returned_text(trace, values, after, longest) : "";
}

/// Words one event, from its site's sentence or else from what it is.
class Narrator {
public:
    Narrator(const Replay& replay, const Position& after, std::size_t listing)
        : replay_(replay),
          trace_(replay.trace()),
          after_(after),
          event_(trace_.event_before(after)),
          listing_(listing) {}

    std::string sentence() const {
        const std::string& given = trace_.header().sites[event_.site].sentence;
        return given.empty() ? plain_sentence() : filled_in(brief(given, 400));
    }

private:
    /// In one pass, so that a name that looks like a blank stays a name.
    std::string filled_in(std::string_view rest) const {
        std::string text;
        while (!rest.empty()) {
            const std::string_view blank = rest.substr(0, 6);
            const std::optional<std::string> words = words_for(blank);
            text += words ? *words : std::string(1, rest.front());
            rest.remove_prefix(words ? blank.size() : 1);
        }
        return text;
    }

    std::optional<std::string> words_for(std::string_view blank) const {
        if (blank == "{cell}") return name_of(event_.cell);
        if (blank == "{call}") return own_call();
        if (blank == "{kind}") return kind();
        if (blank == "{back}") return way_back();
        return std::nullopt;
    }

    std::string call_at_depth(int depth) const {
        return call_text(trace_, trace_.before_call(after_, depth));
    }

    bool has_frames() const { return trace_.header().has_frames; }
    std::string name_of(Point cell) const { return trace_.header().name_of(cell); }
    std::string running_call() const {
        return after_.event == 0 ? "" : invocation_text(trace_, trace_.program().running_at(after_.event));
    }
    /// For the start of a sentence. A function's name keeps its case.
    static std::string opening(std::string call) {
        return call == "the top level" ? "The top level" : std::move(call);
    }

    std::string own_call() const {
        if (event_.kind == EventKind::Return)
            return call_text(trace_, call_ended_before(trace_, after_).start);
        if (event_.kind == EventKind::Leave) return invocation_text(trace_, closed_before(trace_, after_));
        if (has_frames()) return running_call();
        return after_.depth > 0 ? call_at_depth(after_.depth) : "the program";
    }

    std::string kind() const {
        const auto layer = trace_.header().layer_with(LayerRole::Cells);
        const Point start =
            after_.depth > 0 ? trace_.event_after(trace_.before_call(after_, 1)).cell : event_.cell;
        if (!layer || !replay_.layer(*layer).contains(start)) return "the same";
        const LayerState& cells = replay_.layer(*layer);
        // At a later step the start may have been erased.
        return value_name(trace_, *layer, cells[start] != 0 ? cells[start] : cells.initial(start));
    }

    std::string way_back() const {
        if (has_frames()) {
            const int line = trace_.header().line(running_site(trace_, after_));
            return fmt::format("Back to {}{}.", running_call(),
                               line > 0 ? fmt::format(", line {}", line) : "");
        }
        if (after_.depth == 0) return "The stack is empty again.";
        const int line = event_.kind == EventKind::Return
                             ? trace_.header().line(call_ended_before(trace_, after_).call.site, listing_)
                             : 0;
        return fmt::format("Back to {}{}.", call_at_depth(after_.depth),
                           line > 0 ? fmt::format(", line {}", line) : "");
    }

    bool is_top_level_loop() const { return trace_.header().functions[event_.subject].is_top_level; }

    std::string call_sentence() const {
        const bool is_fill = event_.kind == EventKind::Call && trace_.header().calls_have_cells;
        if (is_top_level_loop())
            return is_fill ? "The fill starts, as a loop at the top level." : own_call() + " is imported.";
        if (is_fill && after_.depth == 1) return fmt::format("The fill starts: call {}.", own_call());
        const Invocation opened =
            has_frames() ? trace_.program()[trace_.program().opened_by(after_.event)] : Invocation{};
        if (has_frames() && trace_.program()[opened.origin].from != opened.from)
            return own_call() + " is resumed.";
        const std::string_view way =
            is_fill ? direction_name(event_.cell -
                                     trace_.event_after(trace_.before_call(after_, after_.depth - 1)).cell)
                    : "";
        const std::string caller = has_frames() && way.empty()
                                       ? opening(invocation_text(trace_, opened.caller))
                                       : call_at_depth(after_.depth - 1);
        if (way.empty()) return fmt::format("{} calls {}, and waits for it.", caller, own_call());
        return fmt::format("{} tries {}: it calls {}, and waits for it.", caller, way, own_call());
    }

    /// Only a built-in fill's outcome is a reason. For anyone else's, it is what the trace shows.
    std::string outcome_clause() const {
        const std::string cell = name_of(event_.cell);
        const std::string joint = trace_.header().is_built_in() ? ", so " : ", and ";
        switch (event_.kind == EventKind::Return ? event_.outcome : Outcome::None) {
            case Outcome::Outside: return cell + " is outside the board" + joint;
            case Outcome::Seen: return cell + " was filled before" + joint;
            case Outcome::Different:
                return cell + (joint == ", so " ? " is not to be filled" : " is left as it is") + joint;
            default: return "";
        }
    }

    std::string return_sentence() const {
        if (is_top_level_loop()) return event_.kind == EventKind::Return ? "The fill is over." : way_back();
        if (event_.outcome == Outcome::Unfinished)
            return fmt::format("{} is left without returning. {}", own_call(), way_back());
        if (event_.outcome == Outcome::Paused)
            return fmt::format("{} is suspended. {}", own_call(), way_back());
        const std::string result = result_text(trace_, after_);
        return fmt::format("{}{} returns{}{}. {}", outcome_clause(), own_call(), result.empty() ? "" : " ",
                           result, way_back());
    }

    std::string write_sentence() const {
        const auto name = [&](Value value) { return value_name(trace_, event_.subject, value); };
        const Value old = value_before(trace_, after_);
        const std::string where =
            fmt::format("{} at {}", layer_name(trace_, event_.subject), name_of(event_.cell));
        if (old == event_.value)
            return fmt::format("{} is set to {}, which it was already.", where, name(old));
        return fmt::format("{} changes from {} to {}{}.", where, name(old), name(event_.value),
                           event_.frees() ? ", which gives the cell back" : "");
    }

    std::string line_sentence() const {
        const Header& header = trace_.header();
        const std::size_t listing = has_frames() ? header.listing_of(event_.site) : listing_;
        const int line = header.line(event_.site, listing);
        if (line == 0 || listing >= header.listings.size()) return opening(own_call()) + " goes on.";
        const std::string& code = header.listings[listing].lines[static_cast<std::size_t>(line - 1)];
        return fmt::format("{} runs line {}: {}", opening(own_call()), line, brief(trimmed(code), 60));
    }

    std::string plain_sentence() const {
        switch (event_.kind) {
            case EventKind::Enter:
            case EventKind::Call: return call_sentence();
            case EventKind::Leave:
            case EventKind::Return: return return_sentence();
            case EventKind::Write: return write_sentence();
            case EventKind::Line: return line_sentence();
            case EventKind::Push: return fmt::format("Add {} to the pending cells.", name_of(event_.cell));
            case EventKind::Pop: return fmt::format("Take {} from the pending cells.", name_of(event_.cell));
            default: return event_text(trace_, after_) + ".";
        }
    }

    const Replay& replay_;
    const Trace& trace_;
    Position after_;
    Event event_;
    std::size_t listing_;
};

}  // namespace

std::string narrate(const Replay& replay, std::size_t listing) {
    if (replay.at_end() && replay.header().ending != Ending::Finished)
        return ending_sentence(replay.header());
    if (replay.step() == 0)
        return !replay.at_end()             ? "Nothing has happened yet."
               : replay.header().has_frames ? "The program runs no statement."
                                            : "Nothing happens: no fill starts here.";
    return narrate_event(replay, replay.trace().after_step(replay.step()), listing);
}

std::string narrate_event(const Replay& replay, const Position& after, std::size_t listing) {
    return Narrator(replay, after, listing).sentence();
}

std::string ending_sentence(const Header& header) {
    if (header.ending == Ending::Finished) return "";
    const std::string_view cause =
        header.ending_message.empty() ? ending_names[header.ending] : trimmed(header.ending_message);
    return fmt::format("The run ends here: {}{}", brief(cause, 200), cause.ends_with('.') ? "" : ".");
}

std::string call_text(const Trace& trace, Position start) {
    const Event call = trace.read(start);
    const Function& function = trace.header().functions[call.subject];
    if (trace.header().has_frames)
        return invocation_text(trace, function.is_top_level && call.kind == EventKind::Call
                                          ? 0
                                          : trace.program().opened_by(start.event));
    const std::string name = brief(function.name, 32);
    return call.text == no_text ? name + to_text(call.cell)
                                : fmt::format("{}({})", name, brief(trace.text(call.text), 40));
}

std::string value_name(const Trace& trace, LayerId layer, Value value) {
    const Layer& described = trace.header().layers[layer];
    const Label* label = described.label(value);
    const bool named = label != nullptr && !label->name.empty() && described.role != LayerRole::Marks;
    const std::string name = brief(named ? label->name : trace.symbol(layer, value), 24);
    // In a program, '1' is not 1, and a full stop must not end the sentence.
    const bool is_string =
        trace.header().has_frames && is_text(value) && (name.size() <= 1 || parse_integer(name));
    return is_string ? "'" + name + "'" : name;
}

std::string event_text(const Trace& trace, const Position& after) {
    Position before = after;
    const Event event = trace.read_back(before);
    const std::string cell = trace.header().name_of(event.cell);
    const std::string text = brief(trace.text(event.text));
    switch (event.kind) {
        case EventKind::Enter:
        case EventKind::Call: return "call " + call_text(trace, before);
        case EventKind::Leave:
        case EventKind::Return: {
            const std::string result = result_text(trace, after);
            const bool is_placed = event.kind == EventKind::Return && trace.header().calls_have_cells;
            return fmt::format("{}{}{} from {}", event.outcome == Outcome::Paused ? "yield" : "return",
                               result.empty() ? "" : " ", result,
                               is_placed ? cell : brief(trace.header().functions[event.subject].name, 32));
        }
        case EventKind::Take: return "start from " + cell;
        case EventKind::Rest: return "leave the loop";
        case EventKind::Write:
            return fmt::format("{}{} = {}", layer_name(trace, event.subject), cell,
                               value_name(trace, event.subject, event.value));
        case EventKind::Read: return fmt::format("test {}{}", layer_name(trace, event.subject), cell);
        case EventKind::Push: return "push " + cell;
        case EventKind::Pop: return "pop " + cell;
        case EventKind::Line: return fmt::format("line {}", trace.header().line(event.site));
        case EventKind::Reset: return "reset " + layer_name(trace, event.subject);
        case EventKind::Phase: return fmt::format("{} {}", text, cell);
        case EventKind::Output: break;
    }
    return "print " + text;
}

}  // namespace fillscope
