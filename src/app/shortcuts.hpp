// The one table of commands, which feeds the keyboard, the buttons' tooltips and the help sheet.
#pragma once

#include <span>
#include <string_view>

#include "app/actions.hpp"

namespace fillscope::app {

struct Shortcut {
    std::string_view group;
    std::string_view name;
    /// Like "Ctrl+O", "Shift+→" or "M". A letter is the one that the user's layout gives.
    std::string_view key;
    Action action;
    /// Whether the help sheet lists it, rather than a row that speaks for several.
    bool listed = true;
    std::string_view key_in_help = key;
};

/// A browser has none of the keys that it keeps for itself. Of the rows with one name, the first is the one
/// to show.
std::span<const Shortcut> shortcuts(bool in_browser = false);
/// Null if the key does nothing.
const Shortcut* shortcut_for_key(std::string_view key);
const Shortcut& shortcut_named(std::string_view name, bool in_browser = false);

}  // namespace fillscope::app
