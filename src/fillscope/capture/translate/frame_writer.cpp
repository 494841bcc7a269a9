#include "fillscope/capture/translate/frame_writer.hpp"

#include <filesystem>

#include "fillscope/base/error.hpp"

namespace fillscope::capture {

FrameWriter::FrameWriter(const Fill& fill, Follower& follower, EventSink& sink)
    : log_(follower.playback().log()),
      follower_(follower),
      sink_(sink),
      function_ids_(log_.functions().size()),
      open_calls_(log_.functions().size()) {
    // In the same order, so that the log's values are the trace's.
    for (const DatumText& text : std::span(log_.texts()).subspan(1)) sink.program().add_text(text);
    for (const auto& [function, slots] : fill.functions) function_id(function);
    if (fill.functions.contains(top_level))
        sink.header().functions.front().entry = sink.site_at(0, fill.worklist->loop.first);
}

FunctionId FrameWriter::function_id(RawFunctionId function) {
    std::optional<FunctionId>& id = function_ids_[function];
    if (id) return *id;
    const RawFunction& raw = log_.functions()[function];
    const bool is_fills = follower_.is_fills(function), is_module = raw.is(FunctionFlag::Module);
    const SiteId entry = sink_.site_at(raw.file, raw.lines.first);
    std::vector<Function>& functions = sink_.header().functions;
    if (functions.size() == max_functions) throw InputError("a trace has at most 65,535 functions");
    functions.push_back({.name = function == top_level ? "top level"
                                 : is_module           ? log_.files()[raw.file].name
                                                       : raw.name,
                         .entry = entry,
                         .is_helper = !is_fills,
                         .is_top_level = function == top_level || (is_module && !is_fills),
                         .is_straight = !is_module && !raw.is(FunctionFlag::Branches)});
    return id.emplace(static_cast<FunctionId>(functions.size() - 1));
}

void FrameWriter::open(const RawFrame& frame, SiteId called_from, Point cell) {
    unwind();
    sink_.add({.kind = follower_.is_fills(frame.function) ? EventKind::Call : EventKind::Enter,
               .subject = function_id(frame.function),
               .site = called_from,
               .cell = cell});
    HistoryBuilder& program = sink_.program();
    invocations_.push_back(program.running());
    open_calls_[frame.function].push_back(program.running());
    const Record& record = follower_.playback().record();
    if (record.op == Op::Resume) {
        if (const auto earlier = suspended_.extract(frame.token))
            program.add(NoteKind::Resume, earlier.mapped(), {}, {});
        return;
    }
    const std::vector<Parameter>& parameters = log_.functions()[frame.function].parameters;
    for (std::size_t index = 0; index < std::min(parameters.size(), record.words.size()); ++index)
        program.add(NoteKind::Argument, 0, parameters[index].name, record.words[index]);
}

void FrameWriter::close(const RawFrame& frame, Outcome outcome) {
    if (frame.paused) suspended_[frame.token] = invocations_.back();
    invocations_.pop_back();
    open_calls_[frame.function].pop_back();
    const bool counts = follower_.is_fills(frame.function);
    const EventKind kind = counts ? EventKind::Return : EventKind::Leave;
    if (!frame.returned() && !frame.paused) return unwinding_.push_back(kind);
    unwind();
    if (frame.paused)
        return sink_.add({.kind = kind, .outcome = Outcome::Paused, .site = sink_.site_of(frame.site)});

    const RawSite& site = log_.sites()[frame.result_site];
    if (counts && !site.loop.empty()) returns_in_loops_.insert(site.line);
    sink_.program().add(NoteKind::Result, 0, {}, frame.result);
    sink_.add({.kind = kind,
               .outcome = counts ? outcome : Outcome::None,
               .site = sink_.site_of(frame.result_site),
               .text = counts ? result_text(frame.result) : no_text});
}

void FrameWriter::close_unwound() {
    for (const EventKind kind : std::exchange(unwinding_, {}))
        sink_.add({.kind = kind, .outcome = Outcome::Unfinished});
}

TextId FrameWriter::result_text(Datum result) {
    constexpr std::size_t longest = 40;
    const auto work_out = [&] {
        const DatumText& word = log_.text(result);
        const bool is_nothing = result.is_missing() || (!word.is_string && word.text == "None");
        return is_nothing ? no_text : sink_.intern(follower_.playback().heap().show(result, longest));
    };
    if (result.is_object()) return work_out();
    const auto [known, is_new] = results_.try_emplace(result.bits);
    return is_new ? known->second = work_out() : known->second;
}

/// An imported file's globals outlive its frame, so they stand among the program's, as `water.depth`.
Datum FrameWriter::name_among_globals(const RawSite& site) {
    if (site.owner == top_level) return site.name;
    const auto [known, is_new] = imported_names_.try_emplace({site.owner, site.name.bits});
    if (is_new) {
        const std::filesystem::path file = log_.files()[log_.functions()[site.owner].file].name;
        known->second =
            sink_.program().add_text({file.stem().string() + "." + log_.text(site.name).text, true});
    }
    return known->second;
}

void FrameWriter::assign(const Record& record) {
    const RawSite& site = log_.sites()[record.subject];
    const NoteKind kind = record.op == Op::Assign ? NoteKind::Assign : NoteKind::Unbind;
    const Datum value = record.op == Op::Assign ? record.value() : Datum{};
    const CallStack& stack = follower_.playback().stack();
    if (log_.functions()[site.owner].is(FunctionFlag::Module)) {
        sink_.program().add(kind, 0, name_among_globals(site), value);
    } else if (stack.frames()[stack.running()].function == site.owner) {
        sink_.program().add(kind, invocations_[stack.running()], site.name, value);
    } else if (!open_calls_[site.owner].empty()) {
        sink_.program().add(kind, open_calls_[site.owner].back(), site.name, value);
    }
}

}  // namespace fillscope::capture
