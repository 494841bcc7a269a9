// stale-state: marks made on one board are still there when the fill is given the next.
#include <fmt/core.h>

#include "fillscope/analysis/findings/places.hpp"

namespace fillscope::findings {
namespace {

class StaleState : public Detector {
public:
    explicit StaleState(const Walk& walk)
        : Detector(walk, Reads | Writes | Visits | Runs), marks_(walk.trace().largest_size()) {}

    void on_reset(const Event& reset) override {
        if (reset.subject == 0) {
            if (!clue_) clue_ = suspect_;
            suspect_.reset();
            is_excused_ = false;
            ++board_;
        } else {
            renewed_on_[reset.subject] = board_;
        }
    }

    void on_write(const Event& write, bool) override {
        if (!is_marks(write) || write.site == no_site) return;
        // Marking a cell in spite of its old mark shows that old marks are told apart, as with a counter.
        if (marks_[write.cell].was_read && marks_[write.cell].board < board_) excuse();
        marks_[write.cell] = {write.value, board_, write.subject, false, walk().visit() != nullptr};
    }

    void on_read(const Event& read) override {
        if (!is_marks(read) || is_excused_ || renewed_on_[read.subject] == board_) return;
        Mark& mark = marks_[read.cell];
        if (!mark.by_fill || mark.board == board_ || mark.layer != read.subject || mark.value != read.value)
            return;
        if (!is_changed(read)) return;
        mark.was_read = true;
        if (suspect_) return;
        const std::string& name = walk().header().layers[read.subject].name;
        suspect_ = clue_at(
            walk(), read.cell, read.site,
            fmt::format("On a new grid, {} counted as visited because of a mark that an earlier fill left "
                        "in {}. If each grid should start afresh, make {} anew for each one: not once in a "
                        "global, a class attribute or a default argument.",
                        walk().header().name_of(read.cell), name, name));
    }

    void on_visit_end(const Visit& visit, const Event&) override {
        if (visit.probed == 0 || !marks_.contains(visit.cell())) return;
        if (marks_[visit.cell()].was_read && marks_[visit.cell()].board < board_) excuse();
    }

    std::optional<Clue> conclude() const override { return clue_ ? clue_ : suspect_; }

private:
    struct Mark {
        Value value = 0;
        std::uint32_t board = 0;
        LayerId layer = 0;
        bool was_read = false;  // On a later board.
        bool by_fill = false;
    };

    bool is_marks(const Event& event) const {
        return walk().header().layers[event.subject].role == LayerRole::Visited &&
               marks_.contains(event.cell);
    }

    /// A mark that backtracking took away again is no mark.
    bool is_changed(const Event& read) const {
        const std::vector<Epoch>& epochs = walk().trace().history(read.subject).epochs;
        const Content& first = walk().trace().content(epochs[1].content);
        return read.value != (first.size.contains(read.cell) ? first[read.cell] : 0);
    }

    void excuse() {
        is_excused_ = true;
        suspect_.reset();
    }

    Grid<Mark> marks_;
    std::uint32_t board_ = 0;
    std::array<std::uint32_t, max_layers> renewed_on_{};
    std::optional<Clue> suspect_, clue_;
    bool is_excused_ = false;
};

}  // namespace

std::unique_ptr<Detector> stale_state(const Walk& walk) {
    const bool has_second_board = walk.trace().history(0).epochs.size() > 2;
    return has_second_board && walk.header().layer_with(LayerRole::Visited)
               ? std::make_unique<StaleState>(walk)
               : nullptr;
}

}  // namespace fillscope::findings
