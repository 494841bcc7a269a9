#include "fillscope/judging/mend/description.hpp"

#include <fmt/format.h>

#include "fillscope/base/text.hpp"

namespace fillscope::judging {
namespace {

using Lines = std::vector<std::string>;

Lines bare(const Lines& lines) {
    Lines stripped;
    for (const std::string& line : lines) stripped.emplace_back(trimmed(line));
    return stripped;
}

std::string quoted_code(const Lines& lines) {
    std::string code;
    for (const std::string& line : bare(lines)) {
        const bool needs_no_semicolon = code.empty() || code.find_last_of(":;,{}([") == code.size() - 1;
        code.append(needs_no_semicolon ? "" : ";").append(code.empty() ? "" : " ").append(line);
    }
    return fmt::format("`{}`", printable(shortened(code, 160)));
}

std::string lines_named(int first, std::ptrdiff_t count) {
    return count == 1 ? fmt::format("line {}", first)
                      : fmt::format("lines {} to {}", first, first + count - 1);
}

/// Sets the summary, and for a move points the line at what moves.
void describe(Mend& mend) {
    const auto count = std::ssize(mend.removed);
    const std::string place = lines_named(mend.line, count);
    const Lines before = bare(mend.removed), after = bare(mend.added);
    if (before.empty()) {
        mend.summary =
            fmt::format("Add {} as {}.", quoted_code(after), lines_named(mend.line, std::ssize(after)));
    } else if (after.empty()) {
        mend.summary = fmt::format("Remove {}, {}.", place, quoted_code(before));
    } else if (before == after) {
        mend.summary = fmt::format("Indent {} {}.", place,
                                   mend.added[0].size() > mend.removed[0].size() ? "more" : "less");
    } else {
        mend.summary = fmt::format("Change {} to {}.", place, quoted_code(after));
        for (std::ptrdiff_t turn = 1; turn < count; ++turn) {
            Lines turned = before;
            std::rotate(turned.begin(), turned.begin() + turn, turned.end());
            if (turned != after) continue;
            const int first = mend.line, rest = first + static_cast<int>(turn);
            const bool moves_down = 2 * turn <= count;
            mend.summary =
                moves_down
                    ? fmt::format("Move {} below line {}.", lines_named(first, turn), first + count - 1)
                    : fmt::format("Move {} above line {}.", lines_named(rest, count - turn), first);
            mend.line = moves_down ? first : rest;
            break;
        }
    }
}

}  // namespace

Mend mend_between(std::string_view whole, std::string_view judged, std::string_view edited) {
    const Lines before = split_lines(judged), after = split_lines(edited);
    const auto start = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto end =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first -
        before.rbegin();
    Mend mend{.line = static_cast<int>(start) + 1,
              .removed = {before.begin() + start, before.end() - end},
              .added = {after.begin() + start, after.end() - end}};
    describe(mend);

    // The lines that were left out come back, wherever the edit has put them.
    const Lines original = split_lines(whole);
    const auto as_written = [&](const std::string& line) -> const std::string& {
        const auto found = std::find(before.begin() + start, before.end() - end, line);
        return found == before.end() - end ? line
                                           : original[static_cast<std::size_t>(found - before.begin())];
    };
    Lines lines(original.begin(), original.begin() + start);
    for (const std::string& line : mend.added) lines.push_back(as_written(line));
    lines.insert(lines.end(), original.end() - end, original.end());
    mend.source = fmt::format("{}{}", fmt::join(lines, "\n"), whole.ends_with('\n') ? "\n" : "");
    return mend;
}

}  // namespace fillscope::judging
