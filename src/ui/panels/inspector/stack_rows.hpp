// The rows that a fill's stack and a program's stack are both made of.
#pragma once

#include "ui/panels/panels.hpp"

namespace fillscope::ui {

struct StackRow {
    std::string call;
    int depth = 0;  ///< Among the calls that count, or 0.
    SiteId site = no_site;
    bool is_innermost = false;
    bool is_picked = false;
};

/// True when it is clicked.
bool frame_row(const View& view, Rect row, const StackRow& frame);
/// The call that this step ended, and how.
void returned_row(const View& view, Rect row, int depth, std::string_view call, std::string_view remark);
/// The cell of the call at `depth`, its neighbours, and what it fills.
std::string frame_details(const View& view, int depth);

}  // namespace fillscope::ui
