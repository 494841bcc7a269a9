// The table of board formats, and the choice among them.
#include "fillscope/formats/read_board.hpp"

#include <fmt/format.h>

#include <array>

#include "fillscope/base/files.hpp"
#include "fillscope/base/text.hpp"
#include "fillscope/formats/format.hpp"

namespace fillscope {
namespace formats {

// Each is defined in the file of its name.
// clang-format off
namespace image { Format png_format(); Format other_format(); }
namespace rawvf { Format format(); }
namespace mbf { Format format(); Format hex_format(); }
namespace puyo_nexus { Format format(); }
namespace puyop { Format format(); }
namespace leetcode { Format format(); }
namespace mine_grid { Format format(); }
namespace puyoai { Format format(); }
namespace list { Format format(); }
namespace grid { Format format(); Format rows_format(); Format symbols_format(); }
// clang-format on

namespace {

std::span<const Format> all_formats() {
    // The first Yes wins, and a grid takes whatever is left. Formats with a signature come first, since
    // those from leetcode on look at the text as cells and refuse a ragged one.
    static const std::array table{
        image::png_format(),  rawvf::format(), mbf::format(),       image::other_format(),  mbf::hex_format(),
        puyo_nexus::format(), puyop::format(), leetcode::format(),  mine_grid::format(),    puyoai::format(),
        list::format(),       grid::format(),  grid::rows_format(), grid::symbols_format(),
    };
    return table;
}

const Format& format_named(std::string_view name, const FileContent& content) {
    for (const Format& format : all_formats()) {
        if (format.name == name) return format;
    }
    content.refuse(fmt::format("there is no format {}; choose from {}", excerpt(name),
                               fmt::join(board_format_names(), ", ")));
}

const Format& guess_format(FileContent& content, std::string_view favoured) {
    std::vector<const Format*> possible;
    for (const Format& format : all_formats()) {
        const Claim claim = format.claim != nullptr ? format.claim(content) : Claim::No;
        if (claim == Claim::No) continue;
        if (claim == Claim::Possible && format.name != favoured) {
            possible.push_back(&format);
            continue;
        }
        if (claim == Claim::Possible) possible = {&format_named("grid", content)};
        for (const Format* other : possible) {
            content.note(fmt::format("read as {}, but it could also be {} (--format {})", format.title,
                                     other->title, other->name));
        }
        return format;
    }
    return format_named("grid", content);
}

}  // namespace
}  // namespace formats

std::vector<std::string_view> board_format_names() {
    std::vector<std::string_view> names;
    for (const formats::Format& format : formats::all_formats()) names.push_back(format.name);
    return names;
}

BoardFile read_board(std::string_view bytes, const std::string& name, std::string_view format,
                     std::string_view favoured, std::optional<std::size_t> wanted_case) {
    formats::FileContent content(bytes, name);
    content.wanted_case = wanted_case;
    if (bytes.empty()) content.refuse("the file is empty");
    if (format.empty()) format = content.setting("format");
    const formats::Format& chosen = format.empty() ? formats::guess_format(content, favoured)
                                                   : formats::format_named(lowercase(format), content);
    Board board = chosen.read(content);
    content.check_wanted_case();
    if (content.cases > 1 && !wanted_case)
        content.note(fmt::format("it holds {} boards, and the first was read (--case N reads another)",
                                 content.cases));
    return {std::move(board), std::string(chosen.name), content.notes()};
}

BoardFile open_board(const std::filesystem::path& path, std::string_view format, std::string_view favoured,
                     std::optional<std::size_t> wanted_case) {
    constexpr std::size_t largest_file = std::size_t{256} << 20;
    Source source(path);
    return read_board(source.read_all(largest_file), source.name(), format, favoured, wanted_case);
}

}  // namespace fillscope
