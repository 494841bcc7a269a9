#include "app/shortcuts.hpp"

#include <algorithm>

namespace fillscope::app {
namespace {

// NOLINTNEXTLINE(readability-function-size): it is one table.
std::vector<Shortcut> all_shortcuts() {
    using enum Way;
    constexpr bool unlisted = false;
    // clang-format off
    return {
        {"Step", "Play or pause", "Space", TogglePlay{}},
        {"Step", "Step", "→", TakeStep{Stride::Into, Forward}, true, "→ PgDn"},
        {"Step", "Step by clicker", "PgDn", Advance{}, unlisted},
        {"Step", "Step over", "↓", TakeStep{Stride::Over, Forward}},
        {"Step", "Step out", "↑", TakeStep{Stride::Out, Forward}},
        {"Step", "Continue", "C", Continue{Forward}},
        {"Step", "Run to the picked cell", "U", RunToCell{Forward}},
        {"Step", "Step back", "←", TakeStep{Stride::Into, Backward}, true, "← PgUp"},
        {"Step", "Back by clicker", "PgUp", TakeStep{Stride::Into, Backward}, unlisted},
        {"Step", "Back over", "Shift+↓", TakeStep{Stride::Over, Backward}},
        {"Step", "Back out", "Shift+↑", TakeStep{Stride::Out, Backward}},
        {"Step", "Continue backwards", "Shift+C", Continue{Backward}},
        {"Step", "Run back to the cell", "Shift+U", RunToCell{Backward}},
        {"Step", "Start", "Home", Seek{0}},
        {"Step", "End", "End", Seek{max_events}},
        {"Step", "Deepest point", "J", JumpDeepest{}},
        {"Step", "Scrub", "Shift+→", Scrub{0.02}, true, "Shift+← →"},
        {"Step", "Scrub back", "Shift+←", Scrub{-0.02}, unlisted},
        {"Step", "Next move", "Shift+PgDn", JumpPhase{Forward}},
        {"Step", "Last move", "Shift+PgUp", JumpPhase{Backward}},
        {"Step", "Slower or faster", ".", SetSpeed{1, true}, true, ", ."},
        {"Step", "Slower", ",", SetSpeed{-1, true}, unlisted},
        {"Step", "Break on this line", "B", BreakOnCurrentLine{}},

        {"Board", "Move the cell cursor", "W", MoveCursor{direction::up}, true, "W A S D"},
        {"Board", "Cursor left", "A", MoveCursor{direction::left}, unlisted},
        {"Board", "Cursor down", "S", MoveCursor{direction::down}, unlisted},
        {"Board", "Cursor right", "D", MoveCursor{direction::right}, unlisted},
        {"Board", "Click it, or go on", "Enter", PressCursor{Press::Primary}},
        {"Board", "Flag it", "F", PressCursor{Press::Secondary}},
        {"Board", "Pick it and ask why", "I", PressCursor{Press::Inspect}},
        {"Board", "New board or game", "N", Restart{}},
        {"Board", "New, with options", "Shift+N", ShowDialog{dialog::Form::NewBoard}},
        {"Board", "Replay the last move", "R", ReplayMove{}},
        {"Board", "Edit or paint the board", "E", ToggleEditor{}},
        {"Board", "Undo", "Ctrl+Z", Undo{Backward}},
        {"Board", "Redo", "Ctrl+Y", Undo{Forward}},
        {"Board", "Redo too", "Ctrl+Shift+Z", Undo{Forward}, unlisted},
        {"Board", "Copy as text", "Ctrl+C", CopyBoard{}},
        {"Board", "Copy link", "Shift+L", CopyLink{}},
        {"Board", "Paste a board, code or link", "Ctrl+V", PasteBoard{}},
        {"Board", "Open a file", "Ctrl+O", AskForFile{FilePurpose::Open, ""}},
        {"Board", "Save", "Ctrl+S", Save{}},
        {"Board", "Run your code", "Ctrl+Enter", RunCode{}},
        {"Board", "Judge an exercise", "Ctrl+J", JudgeCode{}},
        {"Board", "Export a picture", "Ctrl+E", AskForFile{FilePurpose::Export, "step.png"}},
        {"Board", "Predict", "Q", TogglePredict{}},
        {"Board", "Choose an answer", "1", AnswerByKey{1}, true, "1…9"},
        {"Board", "Answer 2", "2", AnswerByKey{2}, unlisted},
        {"Board", "Answer 3", "3", AnswerByKey{3}, unlisted},
        {"Board", "Answer 4", "4", AnswerByKey{4}, unlisted},
        {"Board", "Answer 5", "5", AnswerByKey{5}, unlisted},
        {"Board", "Answer 6", "6", AnswerByKey{6}, unlisted},
        {"Board", "Answer 7", "7", AnswerByKey{7}, unlisted},
        {"Board", "Answer 8", "8", AnswerByKey{8}, unlisted},
        {"Board", "Answer 9", "9", AnswerByKey{9}, unlisted},

        {"View", "Call tree", "V", ToggleTree{}},
        {"View", "Fold the running call", "X", FoldCall{}},
        {"View", "More or fewer tools", "G", ToggleTools{}},
        {"View", "Marks", "M", ToggleOverlay{&Overlays::marks}},
        {"View", "Current call", "K", ToggleOverlay{&Overlays::current}},
        {"View", "Stack path", "P", ToggleOverlay{&Overlays::path}},
        {"View", "Visit order", "O", ToggleOverlay{&Overlays::order}},
        {"View", "Depth", "H", ToggleOverlay{&Overlays::depth}},
        {"View", "Zoom", "+", ZoomBoard{2}, true, "+ -"},
        {"View", "Zoom in too", "=", ZoomBoard{2}, unlisted},
        {"View", "Zoom out", "-", ZoomBoard{0.5F}, unlisted},
        {"View", "Fit", "0", MoveCamera{}},
        {"View", "Follow the call", "L", ToggleFollow{}},
        {"View", "Zoom the timeline", "Z", ZoomTimeline{4}, true, "Z Shift+Z"},
        {"View", "Zoom the timeline out", "Shift+Z", ZoomTimeline{0.25}, unlisted},
        {"View", "Present", "F5", TogglePresenting{}},
        {"View", "Present", "Shift+P", TogglePresenting{}},
        {"View", "Light or dark", "T", ToggleTheme{}},
        {"View", "Larger or smaller", "Ctrl++", ChangeScale{10}, true, "Ctrl++ -"},
        {"View", "Larger too", "Ctrl+=", ChangeScale{10}, unlisted},
        {"View", "Smaller", "Ctrl+-", ChangeScale{-10}, unlisted},
        {"View", "Go to a tab", "Ctrl+1", ShowTab{Tab::Blocks}, true, "Ctrl+1…4"},
        {"View", "Minesweeper", "Ctrl+2", ShowTab{Tab::Mines}, unlisted},
        {"View", "Your code", "Ctrl+3", ShowTab{Tab::Code}, unlisted},
        {"View", "Lessons", "Ctrl+4", ShowTab{Tab::Lessons}, unlisted},
        {"View", "Go to a tab", "Shift+1", ShowTab{Tab::Blocks}, true, "Shift+1…4"},
        {"View", "Minesweeper", "Shift+2", ShowTab{Tab::Mines}, unlisted},
        {"View", "Your code", "Shift+3", ShowTab{Tab::Code}, unlisted},
        {"View", "Lessons", "Shift+4", ShowTab{Tab::Lessons}, unlisted},
        {"View", "Settings", "F2", ShowDialog{dialog::Form::Settings}},
        {"View", "Help", "F1", ShowDialog{dialog::Form::Help}, true, "F1 ?"},
        {"View", "Help too", "?", ShowDialog{dialog::Form::Help}, unlisted},
        {"View", "Close or cancel", "Esc", Dismiss{}},
    };
    // clang-format on
}

std::vector<Shortcut> browser_shortcuts() {
    constexpr std::array<std::string_view, 8> kept{"F5",     "Ctrl+1", "Ctrl+2", "Ctrl+3",
                                                   "Ctrl+4", "Ctrl++", "Ctrl+=", "Ctrl+-"};
    std::vector<Shortcut> table = all_shortcuts();
    std::erase_if(table, [&](const Shortcut& row) { return std::ranges::count(kept, row.key) > 0; });
    return table;
}

}  // namespace

std::span<const Shortcut> shortcuts(bool in_browser) {
    static const std::vector<Shortcut> desktop = all_shortcuts(), browser = browser_shortcuts();
    return in_browser ? browser : desktop;
}

const Shortcut* shortcut_for_key(std::string_view key) {
    const auto found = std::ranges::find(shortcuts(), key, &Shortcut::key);
    return found == shortcuts().end() ? nullptr : &*found;
}

const Shortcut& shortcut_named(std::string_view name, bool in_browser) {
    const auto found = std::ranges::find(shortcuts(in_browser), name, &Shortcut::name);
    if (found == shortcuts(in_browser).end())
        throw std::logic_error("no shortcut is named " + std::string(name));
    return *found;
}

}  // namespace fillscope::app
