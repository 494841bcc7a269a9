// Every input that a fuzzer once broke fillscope with. A find's name begins with its fuzzer's.
#include "fillscope/base/files.hpp"
#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace fillscope::test {

TEST_CASE("What the fuzzers found is now refused or handled") {
    int tried = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test_file("fuzz/finds"))) {
        const std::string name = entry.path().filename();
        const auto target = name.starts_with("boards")    ? fuzz::try_board
                            : name.starts_with("lessons") ? fuzz::try_lesson
                                                          : fuzz::try_trace;
        CAPTURE(name);
        CHECK_NOTHROW(target(read_file(entry.path(), 1 << 20)));
        ++tried;
    }
    CHECK(tried > 0);
}

}  // namespace fillscope::test
