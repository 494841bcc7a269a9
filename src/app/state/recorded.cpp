#include "app/state/recorded.hpp"

namespace fillscope::app {

SharedRecorded record_setup(const Setup& setup, Progress& progress) {
    Setup laid = dealt(setup);
    FillResult result = record_fill(*laid.algorithm, *laid.board, laid.options, progress);
    auto recorded = std::make_shared<Recorded>(std::move(result.trace), progress);
    if (laid.options.moves && result.summary.game && recorded->trace.header().ending == Ending::Finished) {
        laid.options.moves = result.summary.game->moves;
    }
    recorded->board_after =
        result.board == *laid.board ? laid.board : std::make_shared<const Board>(std::move(result.board));
    recorded->setup = std::move(laid);
    recorded->summary = std::move(result.summary);
    return recorded;
}

SharedRecorded adopt_trace(Trace trace, Progress& progress) {
    auto recorded = std::make_shared<Recorded>(std::move(trace), progress);
    recorded->setup = setup_of(recorded->trace);
    return recorded;
}

std::optional<Setup> rival_setup(const Recorded& recorded, const Algorithm& rival) {
    std::optional<Setup> setup = recorded.setup;
    if (!setup || setup->board->kind != rival.kind) return std::nullopt;
    setup->algorithm = &rival;
    setup->options.fill_empty &= rival.can_fill_empty();
    return setup;
}

}  // namespace fillscope::app
