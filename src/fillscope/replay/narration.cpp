#include "fillscope/replay/narration.hpp"

#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/replay/stack.hpp"

namespace fillscope {
namespace {

std::string brief(std::string_view text, std::size_t characters = 48) {
    return printable(shortened(text, characters));
}

std::string layer_name(const Trace& trace, LayerId layer) {
    return brief(trace.header().layers[layer].name, 24);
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
        if (blank == "{cell}") return to_text(event_.cell);
        if (blank == "{call}") return own_call();
        if (blank == "{kind}") return kind();
        if (blank == "{back}") return way_back();
        return std::nullopt;
    }

    std::string call_at_depth(int depth) const {
        return call_text(trace_, trace_.event_after(trace_.before_call(after_, depth)));
    }

    std::string own_call() const {
        if (event_.kind == EventKind::Return)
            return call_text(trace_, call_ended_before(trace_, after_).call);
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
        if (after_.depth == 0) return "The stack is empty again.";
        const int line = event_.kind == EventKind::Return
                             ? trace_.header().line(call_ended_before(trace_, after_).call.site, listing_)
                             : 0;
        return fmt::format("Back to {}{}.", call_at_depth(after_.depth),
                           line > 0 ? fmt::format(", line {}", line) : "");
    }

    std::string call_sentence() const {
        if (after_.depth == 1) return fmt::format("The fill starts: call {}.", own_call());
        const Event caller = trace_.event_after(trace_.before_call(after_, after_.depth - 1));
        const std::string_view way = direction_name(event_.cell - caller.cell);
        if (way.empty())
            return fmt::format("{} calls {}, and waits for it.", call_text(trace_, caller), own_call());
        return fmt::format("{} tries {}: it calls {}, and waits for it.", call_text(trace_, caller), way,
                           own_call());
    }

    std::string return_sentence() const {
        const std::string result = event_.text == no_text ? "" : " " + brief(trace_.text(event_.text), 24);
        const std::string cell = to_text(event_.cell);
        std::string why;
        switch (event_.outcome) {
            case Outcome::Unfinished:
                return fmt::format("{} is left without returning. {}", own_call(), way_back());
            case Outcome::Outside: why = cell + " is outside the board, so "; break;
            case Outcome::Seen: why = cell + " was filled before, so "; break;
            case Outcome::Different: why = cell + " is not to be filled, so "; break;
            default: break;
        }
        return fmt::format("{}{} returns{}. {}", why, own_call(), result, way_back());
    }

    std::string write_sentence() const {
        const auto name = [&](Value value) { return value_name(trace_, event_.subject, value); };
        const Value old = value_before(trace_, after_);
        const std::string where =
            fmt::format("{} at {}", layer_name(trace_, event_.subject), to_text(event_.cell));
        if (old == event_.value)
            return fmt::format("{} is set to {}, which it was already.", where, name(old));
        return fmt::format("{} changes from {} to {}.", where, name(old), name(event_.value));
    }

    std::string line_sentence() const {
        const Header& header = trace_.header();
        const int line = header.line(event_.site, listing_);
        if (line == 0 || listing_ >= header.listings.size()) return own_call() + " goes on.";
        const std::string& code = header.listings[listing_].lines[static_cast<std::size_t>(line - 1)];
        return fmt::format("{} runs line {}: {}", own_call(), line, brief(trimmed(code), 60));
    }

    std::string plain_sentence() const {
        switch (event_.kind) {
            case EventKind::Call: return call_sentence();
            case EventKind::Return: return return_sentence();
            case EventKind::Write: return write_sentence();
            case EventKind::Line: return line_sentence();
            case EventKind::Push: return fmt::format("Add {} to the pending cells.", to_text(event_.cell));
            case EventKind::Pop: return fmt::format("Take {} from the pending cells.", to_text(event_.cell));
            default: return event_text(trace_, event_) + ".";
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
        return replay.at_end() ? "Nothing happens: no fill starts here." : "Nothing has happened yet.";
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

std::string call_text(const Trace& trace, const Event& call) {
    const std::string name = brief(trace.header().functions[call.subject].name, 32);
    return call.text == no_text ? name + to_text(call.cell)
                                : fmt::format("{}({})", name, brief(trace.text(call.text), 40));
}

std::string value_name(const Trace& trace, LayerId layer, Value value) {
    const Layer& described = trace.header().layers[layer];
    const Label* label = described.label(value);
    const bool named = label != nullptr && !label->name.empty() && described.role != LayerRole::Marks;
    return brief(named ? label->name : trace.symbol(layer, value), 24);
}

std::string event_text(const Trace& trace, const Event& event) {
    const std::string cell = to_text(event.cell);
    const std::string text = brief(trace.text(event.text));
    switch (event.kind) {
        case EventKind::Call: return "call " + call_text(trace, event);
        case EventKind::Return: return fmt::format("return{}{} from {}", text.empty() ? "" : " ", text, cell);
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
