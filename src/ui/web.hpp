// The window as a page in a browser.
#pragma once

namespace fillscope::ui {

/// Runs for as long as the page does.
[[noreturn]] void run_page();

}  // namespace fillscope::ui
