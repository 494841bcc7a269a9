// The address of a field on puyop.com: /s/FIELD_MOVES, in which each character is two cells.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/puyo_field.hpp"

namespace fillscope::formats::puyop {

constexpr std::string_view site = "puyop.com/s/";
constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]";
constexpr std::string_view symbols = ".RGBYPO";

Board read(FileContent& content) {
    const std::string address = address_with(content, site);
    // Asked for by name, the field may come without its site.
    std::string_view field = holds(address, site)
                                 ? std::string_view(address).substr(address.find(site) + site.size())
                                 : trimmed(content.text()).substr(0, max_side);
    field = field.substr(0, field.find_first_of("_?#/"));
    if (field.starts_with('='))
        content.refuse(
            "this address uses puyop's form for hard puyos, iron and walls, which fillscope cannot read");

    std::string cells;
    for (const char digit : field) {
        const std::size_t pair = digits.find(digit);
        if (pair / 8 >= symbols.size() || pair % 8 >= symbols.size()) {
            content.refuse(fmt::format("character {} of the field is {}, which stands for no two puyop cells",
                                       cells.size() / 2 + 1, excerpt({&digit, 1})));
        }
        cells += {symbols[pair / 8], symbols[pair % 8]};
    }
    return puyo_field(cells, {}, content);
}

Format format() {
    return {"puyop", "a puyop.com address",
            [](FileContent& content) { return address_with(content, site).empty() ? Claim::No : Claim::Yes; },
            read};
}

}  // namespace fillscope::formats::puyop
