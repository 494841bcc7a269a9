// The fillscope program in a browser. The page calls this on a stack that it can suspend.
#include "fillscope/base/error.hpp"
#include "fillscope/system/web/page.hpp"
#include "ui/web.hpp"

extern "C" void fillscope_main() {
    try {
        fillscope::ui::run_page();
    } catch (const std::exception& error) {
        fillscope::page::call("giveUp", {fillscope::describe_failure(error)});
    }
}
