// What a finding's file defines: something that watches a walk over the trace, and then gives its verdict.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "fillscope/analysis/findings/visit.hpp"

namespace fillscope::findings {

class Walk;

/// Where to look, and what to say.
struct Clue {
    Step step = 0;
    Point cell;
    SiteId site = no_site;
    std::string message;
    bool is_proof = true;  ///< If not, even a kind of finding that can be proved is only suggested.
};

/// The hooks that a detector wants called. Only those cost it time.
enum Interest : unsigned { Moves = 1, Reads = 2, Writes = 4, Visits = 8, Runs = 16 };

class Detector {
public:
    Detector(const Walk& walk, unsigned interests) : walk_(walk), interests_(interests) {}
    Detector(const Detector&) = delete;
    Detector& operator=(const Detector&) = delete;
    virtual ~Detector() = default;

    unsigned interests() const { return interests_; }

    /// Moves: a visit calls or pushes another cell.
    virtual void on_move(const Visit& /*from*/, const Event& /*call_or_push*/) {}
    /// Reads and Writes, before the walk takes note of them.
    virtual void on_read(const Event& /*read*/) {}
    virtual void on_write(const Event& /*write*/, bool /*changes_value*/) {}
    /// Visits: one ends, by a return or because a loop moves on.
    virtual void on_visit_end(const Visit& /*visit*/, const Event& /*last*/) {}
    /// Runs: one ends; a layer is reset; or the recursion has gone as deep as it will, and fails there.
    virtual void on_run_end(const Run& /*run*/) {}
    virtual void on_reset(const Event& /*reset*/) {}
    virtual void on_stuck() {}

    virtual std::optional<Clue> conclude() const = 0;

protected:
    const Walk& walk() const { return walk_; }

private:
    const Walk& walk_;
    unsigned interests_;
};

}  // namespace fillscope::findings
