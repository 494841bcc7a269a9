#include "app/words/spoken.hpp"

#include "app/driver.hpp"

namespace fillscope::test {

TEST_CASE("A run that was stopped says so at its first step, and one that failed says where") {
    Driver app;
    const auto remarks_on = [&](const std::string& name, const std::string& code) {
        app.act(app::OpenFile{app.host->write(name, code), true, {}, {.timeout_seconds = 3}});
        return app::spoken_of(app.state).remarks;
    };
    CHECK(contains(remarks_on("spins.py", "while True:\n    pass\n"),
                   "The run did not finish: stopped after 3 s"));
    CHECK(contains(remarks_on("fails.py", "a = 1\na / 0\n"), "Line 2: The run ends here: ZeroDivisionError"));
    CHECK_FALSE(contains(remarks_on("ends.py", "a = 1\n"), "The run"));
}

}  // namespace fillscope::test
