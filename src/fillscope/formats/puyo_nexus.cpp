// The address of a field in Puyo Nexus's chain simulator: ?w=6&h=12&hr=1&chain=CELLS, or ??(6,12,1)CELLS.
#include <fmt/core.h>

#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"
#include "fillscope/formats/puyo_field.hpp"

namespace fillscope::formats::puyo_nexus {

// Point, sun and hard puyos come last. They go when a group beside them does, as garbage does.
constexpr std::string_view codes = "047568132BCA";
constexpr std::string_view symbols = ".RGBYPO&#OOO";

struct Query {
    FieldShape shape;
    std::string_view cells;
};

std::string address_in(const FileContent& content) {
    for (const std::string_view part : {"chain=", "puyonexus.com", "??"}) {
        if (std::string address = address_with(content, part); !address.empty()) return address;
    }
    return {};
}

int size_in(std::string_view text, int least, const FileContent& content) {
    const auto number = parse_integer(text);
    if (!number || *number < least || *number > max_side)
        content.refuse(
            fmt::format("{} in the address is not a size from {} to {}", excerpt(text), least, max_side));
    return static_cast<int>(*number);
}

Query short_query(std::string_view text, const FileContent& content) {
    if (!text.starts_with('(')) return {{}, text};
    const std::size_t closing = text.find(')');
    const auto sizes = split(text.substr(1, closing - 1), ',');
    if (closing == std::string_view::npos || sizes.size() < 2 || sizes.size() > 3)
        content.refuse("the size in the address must read like (6,12,1)");
    return {{size_in(sizes[0], 1, content), size_in(sizes[1], 1, content),
             sizes.size() == 3 ? size_in(sizes[2], 0, content) : 1},
            text.substr(closing + 1)};
}

Query named_query(std::string_view text, const FileContent& content) {
    Query query;
    for (std::string_view field : split(text, '&')) {
        if (field.starts_with("amp;")) field.remove_prefix(4);
        const std::string_view value = field.substr(field.find('=') + 1);
        if (field.starts_with("w=")) query.shape.width = size_in(value, 1, content);
        if (field.starts_with("h=")) query.shape.visible_rows = size_in(value, 1, content);
        if (field.starts_with("hr=")) query.shape.hidden_rows = size_in(value, 0, content);
        if (field.starts_with("chain=")) query.cells = value;
    }
    return query;
}

Board read(FileContent& content) {
    const std::string whole = address_in(content);
    const std::string_view address = std::string_view(whole).substr(0, whole.find('#'));
    if (!holds(address, "chain=") && !holds(address, "??")) {
        content.refuse(
            "this Puyo Nexus address holds no field; one like /chain/ID is only a key to the site's "
            "database, so copy the one with chain= in it");
    }
    const std::string_view text = address.substr(address.find('?') + 1);
    const Query query =
        text.starts_with('?') ? short_query(text.substr(1), content) : named_query(text, content);

    std::string cells;
    for (const char code : query.cells) {
        const std::size_t index = codes.find(code);
        if (index == std::string_view::npos) {
            content.refuse(fmt::format("cell {} of the address is {}, which is no Puyo Nexus cell",
                                       cells.size() + 1, excerpt({&code, 1})));
        }
        cells += symbols[index];
    }
    if (query.cells.find_first_of("ABC") != std::string_view::npos)
        content.note(
            "its hard, point and sun puyos were read as plain garbage, so chains and scores may differ");
    return puyo_field(cells, query.shape, content);
}

Claim claim(FileContent& content) {
    const std::string address = address_in(content);
    if (holds(address, "chain=") && holds(address, "?")) return Claim::Yes;
    const bool stands_alone =
        !address.empty() && trimmed(content.text()).find_first_of(" \n") == std::string_view::npos;
    if (holds(address, "puyonexus.com") && (stands_alone || holds(address, "??"))) return Claim::Yes;
    // Without its site, only the cells tell the short form from a row of question marks.
    const std::string_view query = std::string_view(address).substr(address.find_last_of("?)") + 1);
    const bool is_short_form = holds(address, "??") && !query.empty() && has_only(query, codes);
    return stands_alone && is_short_form ? Claim::Yes : Claim::No;
}

Format format() {
    return {"puyo-nexus", "a Puyo Nexus address", claim, read};
}

}  // namespace fillscope::formats::puyo_nexus
