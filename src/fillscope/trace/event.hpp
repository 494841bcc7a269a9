// One thing that a fill did.
#pragma once

#include <cstdint>

#include "fillscope/base/names.hpp"
#include "fillscope/board/point.hpp"

namespace fillscope {

/// How many events have happened, and so also the index of the next one.
using EventIndex = std::uint32_t;
/// How many steps have been taken: 0 is the start.
using Step = std::uint32_t;

/// Indexes into the header's tables.
using SiteId = std::uint16_t;
using FunctionId = std::uint16_t;
using LayerId = std::uint16_t;
/// An index into the trace's texts.
using TextId = std::uint32_t;

constexpr SiteId no_site = 0;
constexpr TextId no_text = 0;
constexpr EventIndex max_events = 200'000'000;
/// How far off the board a cell may lie.
constexpr int max_coordinate = 1'000'000;

/// What a cell holds: a number, or from first_text_value up, one of the trace's texts.
using Value = std::int32_t;
constexpr Value first_text_value = 1 << 30;

constexpr bool is_text(Value value) {
    return value >= first_text_value;
}
constexpr Value text_value(TextId text) {
    return first_text_value + static_cast<Value>(text);
}
constexpr TextId text_of(Value value) {
    return static_cast<TextId>(value - first_text_value);
}

/// The values of a marks layer.
namespace mark {
constexpr Value unvisited = -1, same = 1, different = 2;
}

/// Call and Return are for the functions that count: the fill's, or else the recursive ones. Enter and Leave
/// are for a program's others. Take counts a cell as filled with no write, as when the caller marked it.
/// Rest ends a loop's turn when no pop does.
enum class EventKind : std::uint8_t {
    Call,
    Return,
    Write,
    Push,
    Pop,
    Line,
    Read,
    Reset,
    Phase,
    Output,
    Enter,
    Leave,
    Take,
    Rest
};
constexpr Names<EventKind, 14> event_kind_names{"call",  "return", "write", "push",  "pop",
                                                "line",  "read",   "reset", "phase", "output",
                                                "enter", "leave",  "take",  "rest"};

constexpr bool opens_call(EventKind kind) {
    return kind == EventKind::Call || kind == EventKind::Enter;
}

constexpr bool closes_call(EventKind kind) {
    return kind == EventKind::Return || kind == EventKind::Leave;
}

constexpr bool opens_or_closes_helper(EventKind kind) {
    return kind == EventKind::Enter || kind == EventKind::Leave;
}

/// The other kinds happen on the way to the next step.
constexpr bool is_step(EventKind kind) {
    constexpr unsigned steps = 0b1100'0011'1111;  // Up to Line, then Enter and Leave.
    return (steps >> static_cast<unsigned>(kind) & 1) != 0;
}

/// Whether an event's cell is its own. The others only repeat the cell of the event before.
constexpr bool has_cell(EventKind kind) {
    return kind != EventKind::Line && kind != EventKind::Reset && kind != EventKind::Output &&
           kind != EventKind::Rest && !opens_or_closes_helper(kind);
}

enum class Outcome : std::uint8_t {
    None,
    Filled,
    Seen,
    Different,
    Outside,
    Blank,
    Number,
    Mine,
    Flag,
    Done,
    Unfinished,
    Freed,
    Paused,
};
constexpr Names<Outcome, 13> outcome_names{"none",       "filled", "seen",  "different", "outside",
                                           "blank",      "number", "mine",  "flag",      "done",
                                           "unfinished", "freed",  "paused"};

/// A phase's value: a major phase is a move or a link of a chain, a minor one a group within it.
constexpr Value major_phase = 0, minor_phase = 1;

struct Event {
    EventKind kind = EventKind::Line;
    /// Return: how the call ended. Read: why it was skipped. Write: Filled if it takes the cell for the fill,
    /// Freed if it gives the cell back, and Seen if it only repeats the write before it, in a cell that
    /// shares that one's storage. Leave: Unfinished for an exception, and Paused for a yield or an await.
    Outcome outcome = Outcome::None;
    /// Call, return, enter and leave: the function. Write, read and reset: the layer.
    std::uint16_t subject = 0;
    /// The place in the code. For a call, that is in the caller.
    SiteId site = no_site;
    /// May lie off the board. A return has the cell of its call.
    Point cell;
    /// Write and read: the cell's value. Reset: which content. Phase: its level.
    Value value = 0;
    /// Call: its arguments. Return: its result. Phase: its name. Output: what was printed.
    TextId text = no_text;

    friend bool operator==(const Event&, const Event&) = default;

    bool fills() const {
        return (kind == EventKind::Write && outcome == Outcome::Filled) || kind == EventKind::Take;
    }
    bool frees() const { return kind == EventKind::Write && outcome == Outcome::Freed; }
};

}  // namespace fillscope
