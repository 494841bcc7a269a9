// Plays a log back once the fill is known, and says what each record means for the fill.
#pragma once

#include "fillscope/capture/find_fill.hpp"

namespace fillscope::capture {

struct Move {
    enum class What {
        Call,
        Return,
        Push,
        Pop,
        Drain,  ///< A loop's worklist is empty and the loop is over, though its function may start it again.
    };

    What what;
    std::optional<Pair> cell;  ///< A loop's call has none.
    std::uint32_t site = no_raw_site;
    Frame frame;  ///< Of a call or return.
};

/// A run is the time from an outermost call of the fill to its return.
class Follower {
public:
    Follower(const RawLog& log, const Fill& fill, Stage stage);

    bool next();

    Playback& playback() { return playback_; }
    const std::vector<Move>& moves() const { return moves_; }
    bool in_run() const { return !calls_.empty(); }
    /// How many runs have begun.
    std::size_t runs() const { return runs_; }
    /// The cell of the innermost call, or the one last taken from the worklist.
    std::optional<Pair> cell() const { return calls_.empty() ? std::nullopt : calls_.back().cell; }
    /// What cell() was before this record.
    std::optional<Pair> cell_before() const { return cell_before_; }
    /// A different number for every call and pop.
    std::uint32_t visit() const { return calls_.empty() ? 0 : calls_.back().visit; }

private:
    struct OpenCall {
        std::size_t depth;
        std::optional<Pair> cell;
        std::uint32_t visit;
    };

    void call(std::optional<Pair> cell, std::uint32_t site);
    void follow_loop(const Record& record);
    void announce(ObjectId worklist);
    std::optional<Pair> cell_in(std::span<const Word> values, Slots slots);

    const Fill& fill_;
    Playback playback_;
    WorklistReader worklist_;
    std::vector<Move> moves_;
    std::vector<OpenCall> calls_;
    std::vector<Number> numbers_;
    std::unordered_set<ObjectId> announced_;
    std::optional<Pair> cell_before_;
    std::size_t runs_ = 0;
    std::uint32_t visits_ = 0;
    int pending_ = 0;
};

}  // namespace fillscope::capture
