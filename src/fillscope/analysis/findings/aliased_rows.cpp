// aliased-rows: rows that are one list, or cells that are one object, so that a write to one changes them
// all.
#include <fmt/core.h>

#include "fillscope/analysis/findings/places.hpp"

namespace fillscope::findings {
namespace {

class AliasedRows : public Detector {
public:
    explicit AliasedRows(const Walk& walk) : Detector(walk, Writes) {}

    void on_write(const Event& write, bool changes_value) override {
        if (write.outcome != Outcome::Seen) {
            written_ = write.cell;
        } else if (!clue_ && changes_value && walk().visit() != nullptr) {
            clue_ = clue_at(walk(), written_, write.site, message(write));
        }
    }

    std::optional<Clue> conclude() const override { return clue_; }

private:
    std::string message(const Event& echo) const {
        const std::string& grid = walk().header().layers[echo.subject].name;
        const bool is_python = is_written_in(walk().header(), "python");
        return fmt::format(
            "Writing {} at {} also changed {}, because they are stored in the very same list or object. Make "
            "each "
            "row and cell separately, as in {}, instead of repeating one.",
            grid, walk().header().name_of(written_), walk().header().name_of(echo.cell),
            is_python                                ? "[[False] * w for _ in range(h)]"
            : is_written_in(walk().header(), "java") ? "new boolean[h][w]"
            : !is_written_in(walk().header(), "javascript")
                ? "a loop that allocates one for each"
                : "Array.from({length: h}, () => Array(w).fill(false))");
    }

    Point written_;
    std::optional<Clue> clue_;
};

}  // namespace

std::unique_ptr<Detector> aliased_rows(const Walk& walk) {
    return walk.header().is_built_in() ? nullptr : std::make_unique<AliasedRows>(walk);
}

}  // namespace fillscope::findings
