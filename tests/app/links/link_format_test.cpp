// A link as text: what is read, and what is refused.
#include "app/links/link_format.hpp"

#include "app/links/envelope.hpp"
#include "fillscope/base/files.hpp"
#include "fillscope/base/link_text.hpp"
#include "fillscope/base/text.hpp"
#include "support/support.hpp"

using namespace fillscope;
using namespace fillscope::app;
using namespace fillscope::test;

namespace {

std::string refusal_of_link(const std::string& text) {
    Progress progress;
    return error_of([&] { follow_link(text, progress); });
}

std::string noise(std::size_t bytes) {
    Random random(5);
    std::string text;
    while (text.size() < bytes) text += static_cast<char>(random.below(256));
    return text;
}

}  // namespace

TEST_CASE("A link opens as people paste it") {
    const std::string contents = noise(300), link = seal_link(contents),
                      address = "https://example.org/a/" + link;
    const auto wrapped = [&](const std::string& gap) {
        std::string text;
        for (std::size_t at = 0; at < address.size(); at += 13) text += address.substr(at, 13) + gap;
        return text;
    };
    REQUIRE(contains(link, "_"));
    for (const std::string& text :
         {link, address, "  " + address + "\r\n", "<" + address + ">", "See " + address + ".",
          "(" + address + ")", "\"" + address + "\",", "Try " + address + " and tell me",
          "[" + link.substr(0, 20) + "…](" + address + ")", wrapped("\n"), wrapped(" "), wrapped("\r\n> "),
          wrapped("%20"), wrapped("\u200B"), replaced(address, "_", "\\_"),
          replaced(replaced(address, "#", "%23"), "_", "%5f"), replaced(address, "#", "%2523"),
          address + "&utm_source=mail", "https://example.org/?compact" + link}) {
        CAPTURE(text);
        CHECK(looks_like_link(text));
        CHECK(unseal_link(text) == contents);
    }
}

TEST_CASE("A comment, a board and a Puyo address are not taken for links") {
    for (const char* text :
         {"#v1.2 of my maze\n#.#\n", "GG\nGB\n", "https://puyonexus.com/chainsim/?chain=4444#top", "#v"})
        CHECK_FALSE(looks_like_link(text));
}

TEST_CASE("A link ends in a letter or a digit") {
    for (int number = 0; number < 400; ++number) {
        const std::string contents = std::to_string(number * number), link = seal_link(contents);
        CHECK(std::isalnum(link.back()) != 0);
        CHECK(unseal_link(link) == contents);
    }
}

TEST_CASE("A link that is cut anywhere says so, and one that is changed anywhere is never misread") {
    const std::string contents =
        R"({"fill":{"algorithm":"connected","types":["G"],"rows":["1111111","1111111","1111111"]}})";
    const std::string link = seal_link(contents);
    REQUIRE(refusal_of_link(link).empty());
    for (std::size_t size = 2; size + 1 < link.size(); ++size) {
        CAPTURE(size);
        CHECK(contains(refusal_of_link(link.substr(0, size)), "cut short"));
    }
    int damaged = 0;
    for (std::size_t at = 4; at < link.size(); ++at) {
        std::string changed = link;
        changed[at] = link[at] == 'm' ? 'B' : 'm';
        std::string read = contents;
        const std::string error = error_of([&] { read = unseal_link(changed); });
        CHECK(read == contents);
        damaged += contains(error, "damaged") ? 1 : 0;
    }
    CHECK(damaged > std::ssize(link) - 15);
}

TEST_CASE("A link of a newer version, and a fragment that is no link, each get their message") {
    CHECK(contains(refusal_of_link("#v2.anything"), "version 2, and needs a newer fillscope"));
    CHECK(contains(refusal_of_link("https://example.org/#top"), "not a fillscope link"));
}

TEST_CASE("The limits on a link hold when it is written and when it is read") {
    const std::string longest = seal_link(noise(44'980));
    CHECK(longest.size() > longest_link - 10);
    CHECK(longest.size() <= longest_link);
    CHECK(unseal_link(longest) == noise(44'980));
    CHECK_THROWS_AS(seal_link(noise(45'000)), TooLargeForLink);
    CHECK(unseal_link(seal_link(std::string(most_unpacked_bytes, ' '))).size() == most_unpacked_bytes);
    CHECK_THROWS_AS(seal_link(std::string(most_unpacked_bytes + 1, ' ')), TooLargeForLink);

    // Frames of one block: 65,791 bytes as they are, and one byte 1,024 times that claims to be 2 GB or 5
    // bytes.
    CHECK(contains(refusal_of_link("#v1.KLUv_WT___kHCAAA" + std::string(90'000, 'A')), "too long"));
    CHECK(contains(refusal_of_link("#v1.KLUv_aT___9_AyAAIAAAAAA"), "more than 4 MB"));
    CHECK(contains(refusal_of_link("#v1.KLUv_aQFAAAAAyAAIAAAAAA"), "damaged"));
}

TEST_CASE("Every field of a link is checked") {
    const auto blocks = [](const std::string& more) {
        return R"({"fill":{"algorithm":"connected","types":["G"],"rows":["11"],)" + more + "}}";
    };
    const auto mines = [](const std::string& more) {
        return R"({"fill":{"algorithm":"mines-simple","rows":["0000"],)" + more + "}}";
    };
    const auto viewed = [&](const std::string& more) {
        return "{" + more + "," + blocks(R"("at":[0,0])").substr(1);
    };
    const auto program = [](const std::string& name) {
        return R"({"program":{"code":"1","name":")" + name + "\"}}";
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"[]", "JSON object"},
        {"{}", "no fill, program"},
        {std::string(5000, '['), "nested too deeply"},
        {R"({"fill":7})", "no algorithm"},
        {R"({"fill":{"algorithm":"connected"}})", "no board"},
        {blocks(R"("rows":["12"])"), "no known type"},
        {blocks(R"("rows":["1/"])"), "no known type"},
        {blocks(R"("rows":["11","1"])"), "differ in length"},
        {blocks(R"("types":[""])"), "no symbol"},
        {blocks(R"("hidden_rows":1)"), "hidden_rows"},
        {blocks(R"("at":[1e99,0])"), "\"at\""},
        {blocks(R"("at":3)"), "must be a cell"},
        {blocks(R"("erase":"yes")"), "true or false"},
        {blocks(R"("neighbours":5)"), "4 or 8"},
        {blocks(R"("order":"up,up")"), "twice"},
        {blocks(R"("max_depth":30000000)"), "max_depth"},
        {blocks(R"("without":["all"])"), "no guard"},
        {mines(R"("moves":[[4,0,"open"]])"), "off the board"},
        {mines(R"("moves":[[0,0]])"), "a move is one of"},
        {mines(R"("opened":["1"])"), "size of the board"},
        {mines(R"("deal":{"mines":4,"seed":"1"})"), "mine"},
        {mines(R"("deal":{"mines":1,"seed":"-1"})"), "seed"},
        {viewed(R"("step":-1)"), "step"},
        {viewed(R"("rival":"mines-simple")"), "second fill"},
        {viewed(R"("camera":{"zoom":0,"x":0,"y":0})"), "zoom"},
        {viewed(R"("stage":"door")"), "stage"},
        {program("../a.py"), "plain file name"},
        {program("/tmp/a.py"), "plain file name"},
        {program("a\\\\b.py"), "plain file name"},
        {program("c:a.py"), "plain file name"},
        {program("-a.py"), "plain file name"},
        {program("a.sh"), "not in Python"},
        {program("a.ipynb"), "not in Python"},
        {R"({"program":{"name":"a.py","task":"../task.toml"}})", "no task"},
        {R"({"lesson":{"title":"a","page":0}})", "page"},
        {R"({"trace":"nonsense"})", "its trace"}};
    for (const auto& [contents, cause] : cases) {
        const std::string error = refusal_of_link(seal_link(contents));
        CAPTURE(contents.substr(0, 100), error);
        CHECK(error.starts_with("This link holds something that cannot be opened"));
        CHECK(contains(error, cause));
    }
}
