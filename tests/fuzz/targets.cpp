#include "fuzz/targets.hpp"

#include <algorithm>

#include "app/links/envelope.hpp"
#include "app/links/link_format.hpp"
#include "fillscope/algorithms/algorithm.hpp"
#include "fillscope/analysis/account.hpp"
#include "fillscope/analysis/diff.hpp"
#include "fillscope/analysis/findings.hpp"
#include "fillscope/analysis/why.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/board/openings.hpp"
#include "fillscope/export/call_files.hpp"
#include "fillscope/export/raster.hpp"
#include "fillscope/export/svg.hpp"
#include "fillscope/formats/read_board.hpp"
#include "fillscope/lessons/lesson.hpp"
#include "fillscope/replay/breakpoint.hpp"
#include "fillscope/replay/narration.hpp"
#include "fillscope/replay/program_stack.hpp"
#include "fillscope/replay/stack.hpp"
#include "fillscope/replay/text_view.hpp"
#include "fillscope/scene/figure.hpp"
#include "fillscope/trace/values.hpp"
#include "fuzz/checks.hpp"

namespace fillscope::fuzz {
namespace {

/// Larger inputs are only opened, or a fuzzer would try few of them.
constexpr std::size_t most_cells_used = 1 << 14;
constexpr EventIndex most_events_used = 1 << 14;

Trace opened(std::string_view bytes) {
    Source source("input", std::string(bytes));
    Progress progress;
    return open_trace(source, progress);
}

void look_at_step(Replay& replay, const Survey& survey, Step step) {
    const Trace& trace = replay.trace();
    replay.seek(step);
    const Position& at = replay.position();
    narrate(replay);
    board_as_text(replay, step % 2 == 0);
    game_tally(replay, survey);
    major_phase_at(trace, step);
    survey.pending.pending_at(at.event, 8);
    survey.pending.current_at(at.event);
    for (const Frame& frame : frames(trace, at, at.depth, 4)) {
        call_text(trace, frame.start);
        attempts(trace, call_at(trace, at, frame.depth));
    }
    Values values(trace);
    for (const ProgramFrame& frame : program_frames(trace, at)) {
        invocation_text(trace, frame.id);
        for (const auto& [name, value, key] : values.variables(frame.id, at.event))
            values.text(value, at.event);
    }
    for (const Stride stride : {Stride::Into, Stride::Over, Stride::Out}) {
        for (const Way way : {Way::Forward, Way::Backward})
            promise(step_from(trace, step, stride, way) <= trace.steps(), "stepping stays within the trace");
    }
}

void narrate_events(const Replay& replay) {
    constexpr EventIndex most_narrated = 100;
    replay.trace().for_each([&](const Event&, const Position& after) {
        if (after.event > most_narrated) return;
        narrate_event(replay, after);
        event_text(replay.trace(), after);
    });
}

void export_step(const Replay& replay, std::size_t choice) {
    static Typesetter typesetter;
    constexpr Size size{320, 240};
    const Palette& palette = palette_for(Theme::Dark);
    const Overlays overlays{.order = (choice & 0x100) != 0, .depth = (choice & 0x200) != 0};
    std::set<FigurePanel> panels;
    if ((choice & 0x400) != 0)
        panels = {FigurePanel::Board, FigurePanel::Tree, FigurePanel::Code, FigurePanel::Stack,
                  FigurePanel::Variables};
    Progress progress;
    const Scene scene =
        Figures(replay.trace(), {size, &palette, overlays, 0, panels}, progress).at(replay.step());
    svg_of(scene, size, replay.header().title, typesetter);
    if (choice % 16 == 0) rasterise(scene, size, typesetter);

    const ByteSink nowhere = [](std::string_view) {};
    write_dot(replay.trace(), palette, nowhere);
    write_chrome_trace(replay.trace(), nowhere, progress);
}

bool is_utf8(std::string_view text) {
    std::string again;
    for (std::string_view rest = text; !rest.empty();) again += to_utf8(take_character(rest));
    return again == text;
}

/// The text form knows a text by how it reads in UTF-8, and the compact form by its number.
bool has_odd_texts(const Trace& trace) {
    std::set<std::pair<std::string_view, bool>> texts;
    return std::ranges::any_of(trace.program().texts(), [&](const DatumText& text) {
        return !is_utf8(text.text) || !texts.emplace(text.text, text.is_string).second;
    });
}

void save_and_open_again(const Trace& trace, bool as_text) {
    Progress progress;
    std::string bytes;
    (as_text ? write_text_trace : write_binary_trace)(
        trace, [&](std::string_view part) { bytes += part; }, progress);
    const Trace again = opened(bytes);
    promise(again.steps() == trace.steps() &&
                (compare(trace, again, progress).same || (as_text && has_odd_texts(trace))),
            "a saved trace opens the same");
}

void save_and_read_again(const Board& board) {
    const Board again = read_board(board_file_text(board), "saved").board;
    const auto same_symbol = [&](Block a, Block b) { return again.types[a].symbol == board.types[b].symbol; };
    promise(again.kind == board.kind && again.size() == board.size() &&
                std::ranges::equal(again.cells.values(), board.cells.values(), same_symbol),
            "a saved board reads the same");
}

void answer_question(const Trace& trace, const Page& page, std::size_t choice) {
    Progress progress;
    const Survey survey(trace, progress);
    const auto question = page.question_on(trace, survey);
    promise(question.has_value(), "a page that asks has a question");
    Replay replay(trace);
    replay.seek(question->step);
    promise(judge(replay, survey, *question, question->answer).right, "a question's answer is right");
    const Point cell{static_cast<int>(choice % 7) - 1, static_cast<int>(choice % 5) - 1};
    judge(replay, survey, *question,
          question->choices.empty() ? Answer(cell) : Answer(choice % question->choices.size()));
}

}  // namespace

void use_trace(const Trace& trace, std::size_t choice) {
    if (trace.largest_size().area() > most_cells_used || trace.end().event > most_events_used) return;
    Progress progress;
    const Survey survey(trace, progress);
    Replay replay(trace);
    const auto some_step = static_cast<Step>((choice >> 16) % (trace.steps() + 1));
    for (const Step step : {trace.steps(), Step{0}, deepest_step(trace), some_step})
        look_at_step(replay, survey, step);
    narrate_events(replay);
    totals_as_text(trace);
    call_outcomes(trace);
    facts_of(trace, progress);
    for (const Finding& finding : diagnose(trace, progress))
        promise(finding.step <= trace.steps(), "a finding is at a step of the trace");

    const Point some_cell = trace.has_board()
                                ? trace.largest_size().point((choice >> 32) % trace.largest_size().area())
                                : Point{};
    for (const Point cell : {some_cell, replay.position().cell, Point{-1, 0}}) explain(trace, survey, cell);
    for (const Breakpoint& stop : {Breakpoint::at_line(1), Breakpoint::when_called(some_cell)})
        next_hit(trace, hits_of(trace, stop), some_step, Way::Forward);
    export_step(replay, choice);
    save_and_open_again(trace, (choice & 0x400) != 0);
}

void try_trace(std::string_view bytes) {
    if (const auto trace = unless_refused([&] { return opened(bytes); }))
        use_trace(*trace, choice_from(bytes));
}

void try_board(std::string_view bytes) {
    const std::size_t choice = choice_from(bytes);
    const auto names = board_format_names();
    unless_refused([&] { return read_board(bytes, "input", names[choice % names.size()]); });

    const auto file = unless_refused([&] { return read_board(bytes, "input"); });
    if (!file || file->board.size().area() > most_cells_used) return;
    const Board& board = file->board;
    save_and_read_again(board);
    if (board.kind == BoardKind::Mines) effort_to_clear(mine_numbers(board));

    const Algorithm& algorithm = algorithms()[(choice >> 8) % algorithms().size()];
    if (algorithm.kind != board.kind || board.size().area() > 100 || (choice >> 12) % 8 != 0) return;
    FillOptions options;
    if (!board.moves.empty()) options.moves = board.moves;
    use_trace(record_fill(algorithm.name, board, options).trace, choice >> 4);
}

void try_lesson(std::string_view bytes) {
    looks_like_lesson(bytes);
    const auto lesson = unless_refused([&] { return read_lesson(bytes, "input"); });
    if (!lesson) return;
    const std::size_t choice = choice_from(bytes);
    const Page& page = lesson->pages.at((choice >> 8) % lesson->pages.size());
    const Setup& setup = page.setup;
    if (!setup.board) return;
    const Trace trace = record_fill(setup.algorithm->name, *setup.board, setup.options).trace;
    if (page.ask) answer_question(trace, page, choice);
    if (page.rival != nullptr) record_fill(page.rival->name, *setup.board, setup.options);
    use_trace(trace, choice);
}

void try_link(std::string_view bytes) {
    looks_like_link(bytes);
    Progress progress;
    const auto link = unless_refused([&] {
        return app::read_link(bytes.starts_with('{') ? app::seal_link(bytes) : std::string(bytes), progress);
    });
    if (!link) return;
    if (const auto again = unless_refused([&] { return app::write_link(*link); })) {
        promise(unless_refused([&] { return app::read_link(*again, progress); }).has_value(),
                "a link that is written opens");
    }
    if (const auto* program = std::get_if<app::LinkedProgram>(&link->what))
        promise(!std::filesystem::path(program->draft.name).has_parent_path(), "a program's name is no path");
    const auto* linked = std::get_if<Setup>(&link->what);
    if (linked == nullptr || linked->board->size().area() > most_cells_used) return;
    Setup setup = *linked;
    setup.options.event_limit = std::min(setup.options.event_limit, most_events_used);
    if (const auto recorded = unless_refused([&] { return app::record_setup(setup, progress); }))
        use_trace((*recorded)->trace, choice_from(bytes));
}

}  // namespace fillscope::fuzz
