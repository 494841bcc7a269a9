// A control's identity, which is where it is. So no label, and no text of the user's, is ever an id.
#pragma once

#include "ui/widgets.hpp"

namespace fillscope::ui {

inline WidgetMemory::Id widget_id(const Rect& rect) {
    WidgetMemory::Id id = 2166136261U;
    for (const float edge : {rect.left, rect.top, rect.right, rect.bottom})
        id = (id ^ static_cast<WidgetMemory::Id>(static_cast<int>(edge))) * 16777619U;
    return id | 1U;
}

}  // namespace fillscope::ui
