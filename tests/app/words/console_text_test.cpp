#include "app/words/console_text.hpp"

#include "app/driver.hpp"

using namespace fillscope::app;
using namespace fillscope::test;

TEST_CASE("The console drops a terminal's colours, spells out other controls, and breaks long lines") {
    CHECK(console_lines("\x1b[1;31mred\x1b[0m\n\n日本語です\n> ", 6) ==
          Rows{"red", "", "日本語", "です", "> "});
    CHECK(console_lines("\a%s\x1b[", 20) == Rows{"\\x07%s"});
}
