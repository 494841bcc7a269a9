#include "fillscope/capture/translate/translate.hpp"

#include <fmt/format.h>

#include "fillscope/base/error.hpp"
#include "fillscope/capture/translate/frame_writer.hpp"
#include "fillscope/capture/translate/layer_writer.hpp"

namespace fillscope::capture {
namespace {

/// A fill that is given one index has no order of its own, so it takes that of the board's subscripts.
bool names_row_first(const Fill& fill, const LayerLayout& layout) {
    if (!fill.uses_index()) return !layout.x_first;
    return layout.families[board_family].shape == Shape::Nested && !layout.is_column_first();
}

Header completed(Header header, const RawLog& log, const Guess& guess) {
    header.has_frames = true;
    header.calls_have_cells = guess.layout && guess.fill.has_cells();
    for (const RawFile& file : log.files())
        header.listings.push_back({std::string(log.language()), file.name, file.lines});
    header.notes[chosen_note] = guess.chosen;
    if (guess.is_cut && guess.layout)
        header.notes[doubt_note] =
            "The fill outgrew the recording, so its counts are of its first part only.";
    if (!guess.doubt.empty()) {
        header.notes[doubt_note] = guess.doubt;
        header.notes[poor_fit_note] = "yes";
    }
    if (guess.is_cut) header.notes[fill_cut_note] = "yes";
    if (!guess.layout) return header;
    header.layers = guess.layout->layers;
    header.naming = {names_row_first(guess.fill, *guess.layout), guess.layout->origin};
    if (guess.fill.is_flat || guess.fill.uses_index()) header.notes[flat_note] = "yes";
    if (guess.layout->is_edgeless) header.notes[edgeless_note] = "yes";
    if (guess.layout->has_states) header.notes[states_note] = "yes";
    return header;
}

/// Puts the first board ahead of the first step, as the fill will find it. Returns whether there is one.
bool show_first_board(const RawLog& log, const Guess& guess, EventSink& sink, Stage stage) {
    Follower follower(log, guess.fill, {stage.progress, stage.from, stage.from});
    LayerWriter layers(*guess.layout, guess.fill, follower, sink, false);
    sink.take_only_resets(true);
    while (!layers.has_board() && follower.next()) {
        for (const Cue& cue : follower.cues()) layers.follow(cue);
        layers.follow_record();
    }
    sink.take_only_resets(false);
    return layers.has_board();
}

class Translator {
public:
    Translator(const RawLog& log, const Guess& guess, Header header, Stage stage)
        : log_(log),
          guess_(guess),
          sink_(log, completed(std::move(header), log, guess)),
          follower_(log, guess.fill, stage, &sink_.program()),
          frames_(guess.fill, follower_, sink_) {
        if (guess.layout)
            layers_.emplace(*guess.layout, guess.fill, follower_, sink_,
                            show_first_board(log, guess, sink_, stage));
    }

    Trace run() && {
        Header& header = sink_.header();
        try {
            header.ending_site = sink_.site_at(log_.ending().file, log_.ending().line);
            while (follower_.next()) follow(follower_.playback().record());
            if (header.ending == Ending::Finished) {
                frames_.unwind();
                if (follower_.playback().stack().frames().size() == 1) end_top_level_loop();
            }
        } catch (const InputError& full) {
            header.ending = Ending::Limit;
            header.ending_message = fmt::format("the recording was cut, since {}", full.what());
            header.notes[fill_cut_note] = "yes";
        }
        if (!frames_.returns_in_loops().empty())
            header.notes[returns_in_loops_note] =
                fmt::format("{}", fmt::join(frames_.returns_in_loops(), ","));
        return std::move(sink_).finish();
    }

private:
    enum class Loop { ToCome, Open, Over };

    void follow(const Record& record) {
        if (record.op == Op::Output)
            return sink_.add({.kind = EventKind::Output, .text = sink_.intern(record.text)});
        if (record.op == Op::End && static_cast<Finish>(record.subject & 0xFF) != Finish::Finished)
            has_failed_ = true;
        if (has_failed_) return;
        if (record.op == Op::Line) frames_.unwind();
        for (const Cue& cue : follower_.cues()) follow(cue);
        if (record.op == Op::Line) return add_line(record.subject);
        if (record.op == Op::Assign || record.op == Op::Unbind) return frames_.assign(record);
        if (layers_) layers_->follow_record();
        if (record.op == Op::Set) last_line_ = no_raw_site;
    }

    void add_line(RawSiteId id) {
        const RawSite& site = log_.sites()[id];
        if (follower_.playback().stack().site() != id) return;  // Another thread's.
        const bool is_in_top_level_loop = guess_.fill.worklist && follower_.is_fills(top_level) &&
                                          site.function == top_level &&
                                          guess_.fill.worklist->loop.contains(site.line);
        if (is_in_top_level_loop && top_level_loop_ == Loop::ToCome) {
            top_level_loop_ = Loop::Open;
            sink_.add({.kind = EventKind::Call,
                       .subject = frames_.function_id(top_level),
                       .cell = next_first_cell()});
        }
        // Several statements on one line are one step.
        const RawSiteId last = std::exchange(last_line_, id);
        const bool goes_on = last != no_raw_site && sink_.site_of(last) == sink_.site_of(id) &&
                             (site.kind != SiteKind::Loop || last == id);
        if (!goes_on) sink_.add({.kind = EventKind::Line, .site = last_site_ = sink_.site_of(id)});
    }

    /// A loop at the top level has no call, so one stands for it.
    void end_top_level_loop() {
        if (top_level_loop_ != Loop::Open) return;
        top_level_loop_ = Loop::Over;
        sink_.add({.kind = EventKind::Return});
    }

    /// Of the run to come, if it is in the present call of a loop's function.
    const Run* next_run() const {
        const std::vector<Run>& runs = guess_.layout->runs;
        const Run* next = follower_.runs() < runs.size() ? &runs[follower_.runs()] : nullptr;
        return next != nullptr && next->first_cell && next->call == follower_.outermost_call() ? next
                                                                                               : nullptr;
    }

    Point next_first_cell() const {
        const Run* next = layers_ && guess_.fill.worklist ? next_run() : nullptr;
        return next != nullptr ? layers_->point_of(*next->first_cell) : last_cell_;
    }

    void begin_group(Pair first_cell) {
        const Point cell = layers_->point_of(first_cell);
        sink_.add(
            {.kind = EventKind::Phase, .cell = cell, .value = minor_phase, .text = sink_.intern("group at")});
        group_has_begun_ = true;
    }

    /// Otherwise the visit needs an end of its own, or pushes that were only now noticed would seem its
    /// doing.
    bool is_ended_by_pop() const {
        return follower_.playback().record().op != Op::Line &&
               std::ranges::count(follower_.cues(), Cue::What::Push, &Cue::what) == 0;
    }

    void follow(const Cue& cue) {
        const Outcome outcome = layers_ ? layers_->follow(cue) : Outcome::None;
        if (cue.cell && cue.what != Cue::What::End) last_cell_ = layers_->point_of(*cue.cell);
        last_line_ = no_raw_site;
        switch (cue.what) {
            case Cue::What::Open:
                if (follower_.is_fills(cue.frame->function)) group_has_begun_ = true;
                return frames_.open(*cue.frame, sink_.site_of(cue.site),
                                    cue.cell ? last_cell_ : next_first_cell());
            case Cue::What::Close: return frames_.close(*cue.frame, std::exchange(outcome_, Outcome::None));
            case Cue::What::End:
                outcome_ = cue.frame != nullptr && !guess_.fill.worklist ? outcome : Outcome::None;
                if (cue.frame == nullptr && !is_ended_by_pop())
                    sink_.add({.kind = EventKind::Rest, .site = last_site_});
                return;
            case Cue::What::Start:
                if (guess_.fill.worklist && cue.cell && !group_has_begun_) begin_group(*cue.cell);
                group_has_begun_ = false;
                return;
            case Cue::What::Drain:
                if (const Run* next = next_run()) return begin_group(*next->first_cell);
                return end_top_level_loop();
            case Cue::What::Push:
                return sink_.add(
                    {.kind = EventKind::Push, .site = sink_.site_of(cue.site), .cell = last_cell_});
            case Cue::What::Begin:
                if (guess_.fill.worklist)
                    sink_.add({.kind = EventKind::Pop, .site = sink_.site_of(cue.site), .cell = last_cell_});
                return;
            case Cue::What::Reach: return;
        }
    }

    const RawLog& log_;
    const Guess& guess_;
    EventSink sink_;
    Follower follower_;
    FrameWriter frames_;
    std::optional<LayerWriter> layers_;
    Point last_cell_;
    RawSiteId last_line_ = no_raw_site;
    SiteId last_site_ = no_site;
    Outcome outcome_ = Outcome::None;
    Loop top_level_loop_ = Loop::ToCome;
    bool group_has_begun_ = true;
    bool has_failed_ = false;
};

}  // namespace

Trace translate(const RawLog& log, const Guess& guess, Header header, Stage stage) {
    return Translator(log, guess, std::move(header), stage).run();
}

}  // namespace fillscope::capture
