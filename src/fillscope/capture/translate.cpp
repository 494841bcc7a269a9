#include "fillscope/capture/translate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "fillscope/base/error.hpp"
#include "fillscope/capture/layer_writer.hpp"

namespace fillscope::capture {
namespace {

/// Lines outside the fill show the program that drives it, but an endless loop there is not worth keeping.
constexpr std::size_t most_idle_lines = 1'000'000;

class Translator {
public:
    Translator(const RawLog& log, const Fill& fill, const Layout& layout, Header header, Stage stage)
        : log_(log),
          fill_(fill),
          follower_(log, fill, stage),
          sink_(log, std::move(header)),
          layers_(layout, fill, follower_, sink_) {
        sink_.header().layers = layout.layers;
        for (const auto& [id, slots] : fill.functions) {
            const RawFunction& function = log.functions()[id];
            function_ids_[id] = static_cast<FunctionId>(function_ids_.size());
            const SiteId entry = sink_.site_at(id == top_level ? fill.loop.first : function.line);
            sink_.header().functions.push_back(
                {id == top_level ? "top level" : std::string(function.name), entry});
        }
    }

    Trace run(int ending_line) && {
        sink_.header().ending_site = sink_.site_at(ending_line);
        try {
            while (follower_.next()) follow(follower_.playback().record());
            const bool ended_well = sink_.header().ending == Ending::Finished;
            if (ended_well) unwind();
            release();
            if (ended_well && fill_.functions.contains(top_level)) sink_.add({.kind = EventKind::Return});
        } catch (const InputError& full) {
            sink_.header().ending = Ending::Limit;
            sink_.header().ending_message = full.what();
        }
        if (!returns_in_loops_.empty()) {
            sink_.header().notes[returns_in_loops_note] =
                fmt::format("{}", fmt::join(returns_in_loops_, ","));
        }
        return std::move(sink_).finish();
    }

private:
    void follow(const Record& record) {
        if (record.op == Op::Output)
            return sink_.add({.kind = EventKind::Output, .text = sink_.intern(record.text)});
        if (record.op == Op::End && static_cast<Finish>(record.subject) != Finish::Finished) failed_ = true;
        if (failed_) return;
        if (record.op == Op::Line || record.op == Op::Enter) unwind();
        for (const Move& move : follower_.moves()) add(move);
        if (record.op == Op::Line) return add_line(record.subject);
        if (layers_.follow()) has_board_ = true;
        if (sink_.is_holding() && has_board_ && follower_.cell()) release();
        if (record.op != Op::Text) last_line_ = no_site;
    }

    void add_line(std::uint32_t raw_site) {
        if (follower_.runs() == 0 || (!follower_.cell() && ++idle_lines_ > most_idle_lines)) return;
        const SiteId site = sink_.site_of(raw_site);
        if (std::exchange(last_line_, site) != site) sink_.add({.kind = EventKind::Line, .site = site});
    }

    void add(const Move& move) {
        const SiteId site = sink_.site_of(move.site);
        if (move.cell && move.what != Move::What::Return) last_cell_ = layers_.point_of(*move.cell);
        switch (move.what) {
            case Move::What::Call: return add_call(move, site);
            case Move::What::Return: return add_return(move, site);
            case Move::What::Push:
                return sink_.add({.kind = EventKind::Push, .site = site, .cell = last_cell_});
            case Move::What::Pop:
                return sink_.add({.kind = EventKind::Pop, .site = site, .cell = last_cell_});
            case Move::What::Drain: release(); return sink_.hold();
        }
    }

    void add_call(const Move& move, SiteId site) {
        if (depth_++ == 0) {
            has_board_ = layers_.show_untouched_board();
            sink_.hold();
        }
        const bool has_arguments = follower_.playback().record().op == Op::Enter;
        sink_.add({.kind = EventKind::Call,
                   .subject = function_ids_.at(move.frame.function),
                   .site = site,
                   .cell = last_cell_,
                   .text = has_arguments ? sink_.intern(arguments_of(move.frame.function)) : no_text});
    }

    /// "grid, r=1, c=2": something large is shown by its name alone.
    const std::string& arguments_of(std::uint32_t function) {
        const Heap& heap = follower_.playback().heap();
        const std::span<const Word> values = follower_.playback().record().words;
        const std::vector<std::string_view>& names = log_.functions()[function].parameters;
        text_.clear();
        for (std::size_t index = 0; index < std::min(values.size(), names.size()); ++index) {
            if (names[index] == "this" && log_.language() == Language::JavaScript) continue;
            text_.append(text_.empty() ? "" : ", ").append(names[index]);
            const Object& object = heap[values[index]];
            const bool is_small = object.kind != Kind::Set && object.length() > 0 && object.length() <= 6 &&
                                  std::ranges::none_of(object.words(), &Word::is_object);
            if (!values[index].is_object() || is_small) text_.append("=").append(heap.show(values[index], 1));
        }
        return text_;
    }

    void add_return(const Move& move, SiteId site) {
        // An exception that nothing catches leaves its calls open, so this waits to see the program go on.
        if (!move.frame.returned()) {
            ++unwinding_;
            return;
        }
        unwind();
        if (log_.sites()[move.site].loop.first != 0) returns_in_loops_.insert(log_.sites()[move.site].line);
        const RawText& word = log_.text(move.frame.result);
        const bool is_nothing = move.frame.result.is_missing() || (!word.is_string && word.text == "None");
        const TextId result =
            is_nothing ? no_text : sink_.intern(follower_.playback().heap().show(move.frame.result, 1));
        close_call({.kind = EventKind::Return, .site = site, .text = result});
    }

    void unwind() {
        for (; unwinding_ > 0; --unwinding_)
            close_call({.kind = EventKind::Return, .outcome = Outcome::Unfinished});
    }

    void close_call(const Event& event) {
        sink_.add(event);
        if (--depth_ == 0) release();
    }

    void release() {
        if (fill_.is_loop()) introduce_seeds(sink_.held());
        sink_.release();
    }

    /// A loop's first cells are known only once they are pushed. The call is about the first of them, marking
    /// them took them, and if the loop is starting again then so is a new group.
    void introduce_seeds(std::vector<Event>& held) {
        const auto first_push = std::ranges::find(held, EventKind::Push, &Event::kind);
        if (first_push == held.end()) return;
        const auto first_pop = std::ranges::find(held, EventKind::Pop, &Event::kind);
        std::set<Point> seeds;
        for (auto event = first_push; event < first_pop; ++event) {
            if (event->kind == EventKind::Push) seeds.insert(event->cell);
        }
        for (auto event = std::reverse_iterator(first_pop); event != held.rend(); ++event) {
            if (event->kind != EventKind::Write || event->outcome != Outcome::None) continue;
            // Before this lies a loop that clears the whole grid, or the like.
            if (!seeds.contains(event->cell)) break;
            if (seeds.erase(event->cell) > 0) event->outcome = Outcome::Filled;
        }
        if (held.front().kind == EventKind::Call) {
            held.front().cell = first_push->cell;
        } else {
            const TextId name = sink_.intern("group at " + to_text(first_push->cell));
            held.insert(
                held.begin(),
                {.kind = EventKind::Phase, .cell = first_push->cell, .value = minor_phase, .text = name});
        }
    }

    const RawLog& log_;
    const Fill& fill_;
    Follower follower_;
    EventSink sink_;
    LayerWriter layers_;
    std::map<std::uint32_t, FunctionId> function_ids_;
    std::set<int> returns_in_loops_;
    std::string text_;
    Point last_cell_;
    SiteId last_line_ = no_site;
    std::size_t idle_lines_ = 0;
    int depth_ = 0;
    int unwinding_ = 0;
    bool has_board_ = false;
    bool failed_ = false;
};

}  // namespace

Trace translate(const RawLog& log, const Fill& fill, const Layout& layout, Header header, int ending_line,
                Stage stage) {
    return Translator(log, fill, layout, std::move(header), stage).run(ending_line);
}

}  // namespace fillscope::capture
