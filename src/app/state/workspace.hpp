// What one tab holds. What it is for, and what the user is doing in it, are each a type.
#pragma once

#include <deque>

#include "app/state/jobs.hpp"
#include "app/state/viewer.hpp"
#include "fillscope/scene/icicle.hpp"

namespace fillscope::app {

/// Of a board that is the user's to change.
struct History {
    struct Entry {
        Setup setup;
        bool unsaved = false;
    };

    std::deque<Entry> undo, redo;
    /// Whether the board has edits that no file has.
    bool unsaved = false;
};

struct Blocks {
    History history;
};

struct Game {
    History history;
    double seconds = 0;
    std::deque<Move> queued;
};

struct LessonRun {
    std::size_t lesson = 0;
    std::size_t page = 0;
    Step start = 0;  ///< Of the page.
    bool exercise_done = false;
    /// By page: whether the first answer was right.
    std::map<std::size_t, bool> answers;
    bool finished = false;

    /// A question that was skipped is not right.
    Score score(const Lesson& its_lesson) const;
};

/// Nothing where there is no trace yet, or only a saved one that is not of a built-in fill.
using Subject = std::variant<std::monostate, Blocks, Game, Program, LessonRun>;

struct Editing {
    bool stroke_remembered = false;
};

/// The same for the board that a program is given.
struct Painting {
    /// As cells are written. Clearing paints the first.
    std::vector<std::string> brushes;
    std::string brush;
    std::vector<Grid<std::string>> undo, redo;
    bool stroke_remembered = false;
};

/// Questions on a trace. While one is unanswered, no step past it can be seen.
struct Quiz {
    std::optional<Question> question;
    std::optional<Judgement> judgement;
    Score score;

    bool awaits_answer() const { return question && !judgement; }
};

using Mode = std::variant<std::monostate, Editing, Painting, Quiz>;

// NOLINTNEXTLINE(bugprone-exception-escape): it finds a throw in std::variant that cannot happen.
struct Workspace {
    Subject subject;
    Mode mode;
    /// The built-in fill that is shown, or being recorded. A user's program has none.
    std::optional<Setup> setup;
    std::optional<Viewer> viewer;
    /// A built-in fill to show beside it.
    const Algorithm* rival = nullptr;
    Block brush = 1;

    Overlays overlays;
    Camera camera;
    bool follow = true;
    std::optional<StepRange> range;
    std::optional<Point> cursor;
    Panel panel = Panel::Stack;
    /// If the user or a lesson has chosen.
    std::optional<Stage> stage;
    /// A link's choice of listing, which stands in for the setting until the user picks one.
    std::string language;

    /// Its subject or its mode, if that is of this type.
    template <class Kind>
    const Kind* as() const {
        if constexpr (std::is_constructible_v<Mode, Kind>) {
            return std::get_if<Kind>(&mode);
        } else {
            return std::get_if<Kind>(&subject);
        }
    }
    template <class Kind>
    Kind* as() {
        return const_cast<Kind*>(std::as_const(*this).template as<Kind>());
    }
    template <class Kind>
    bool is() const {
        return as<Kind>() != nullptr;
    }
    /// Null unless the board is the user's to change.
    const History* history() const {
        return is<Game>() ? &as<Game>()->history : is<Blocks>() ? &as<Blocks>()->history : nullptr;
    }
    History* history() { return const_cast<History*>(std::as_const(*this).history()); }
    /// The brush may have been picked on a board with more types.
    Block brush_on(const Board& board) const {
        return static_cast<Block>(std::min<std::size_t>(brush, board.types.size() - 1));
    }
    bool is_painting() const { return is<Editing>() || is<Painting>(); }
    bool has_unsaved_edits() const { return history() != nullptr && history()->unsaved; }
};

}  // namespace fillscope::app
