// Plays a log back once the fill is known, and says what each record means for the fill.
//
// A visit is the fill's time at one cell: a call, or a turn of its loop. A run is one whole fill: from an
// outermost call to its return, or from a loop's first cell until it starts afresh.
#pragma once

#include "fillscope/capture/infer/find_fill.hpp"

namespace fillscope::capture {

struct Cue {
    enum class What {
        Open,   ///< A frame of any function goes on the stack,
        Close,  ///< or comes off it.
        Start,  ///< A run.
        Begin,  ///< A visit; in a loop, its cell is popped.
        End,
        Reach,  ///< The present visit calls or pushes a cell.
        Push,   ///< A cell goes on the worklist, during a visit or not.
        Drain,  ///< The worklist is empty and the loop is over, though its function may start it again.
    };

    What what = What::Open;
    std::optional<Pair> cell;
    RawSiteId site = no_raw_site;
    const RawFrame* frame = nullptr;  ///< Of Open and Close, and of an End that its Close follows.
    bool is_seed = false;             ///< Of Begin: no visit led here.
};

class Follower {
public:
    Follower(const RawLog& log, const Fill& fill, Stage stage, HistoryBuilder* notes = nullptr);

    bool next();

    LogPlayback& playback() { return playback_; }
    const LogPlayback& playback() const { return playback_; }
    const std::vector<Cue>& cues() const { return cues_; }
    bool is_fills(RawFunctionId function) const { return slots_[function].has_value(); }
    bool in_run() const { return in_run_; }
    /// For a fill that is given no cell, a whole run counts.
    bool in_visit() const { return fill_.has_cells() ? cell().has_value() : in_run_; }
    /// How many runs have begun.
    std::size_t runs() const { return runs_; }
    /// The cell of the present visit.
    std::optional<Pair> cell() const { return calls_.empty() ? std::nullopt : calls_.back().cell; }
    /// A different number for each outermost call of the fill's functions.
    std::uint32_t outermost_call() const { return calls_.empty() ? 0 : calls_.front().frame; }

private:
    struct OpenCall {
        std::uint32_t frame;
        std::optional<Pair> cell;
    };
    struct Pending {
        int count = 0;
        bool by_visit = false;
    };

    std::optional<Pair> cell_in(std::span<const Datum> values, Slots slots);
    std::optional<Pair> cell_in_item(std::span<const Datum> item) {
        return cell_in(item, fill_.functions.begin()->second);
    }
    /// Built in place: copying one that was just written stalls the processor, at every call.
    [[gnu::always_inline]] void add_cue(Cue::What what, const std::optional<Pair>& cell = {},
                                        RawSiteId site = no_raw_site, const RawFrame* frame = nullptr,
                                        bool is_seed = false) {
        Cue& cue = cues_.emplace_back();
        std::tie(cue.what, cue.site, cue.frame, cue.is_seed) = std::tie(what, site, frame, is_seed);
        if (cell) cue.cell.emplace(*cell);
    }
    void open(const RawFrame& frame, const Record& record);
    void close(const RawFrame& frame);
    void start(std::optional<Pair> cell);
    void end_visit(const RawFrame* frame = nullptr);

    void follow_loop(const Record& record);
    bool is_in_loop() const;
    void add(const Record& record, ObjectId box);
    void take(const Record& record, ObjectId box);
    void push(Pair cell);
    void announce(ObjectId box, int from);
    Pending& pending_at(Pair cell);

    const Fill& fill_;
    LogPlayback playback_;
    std::vector<std::optional<Slots>> slots_;  // By function.
    std::vector<Cue> cues_;
    std::vector<OpenCall> calls_;
    Numbers numbers_;
    std::size_t runs_ = 0;
    bool in_run_ = false;

    std::unordered_map<std::uint64_t, Pending> pending_;
    int pending_count_ = 0;
    /// The worklists of this run, and whether each has changed between visits.
    std::unordered_map<ObjectId, bool> boxes_;
    Datum last_item_, partner_item_, half_added_;
    bool is_looping_ = false, awaits_pop_ = false;
};

}  // namespace fillscope::capture
