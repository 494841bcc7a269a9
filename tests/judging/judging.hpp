// Right programs to plant mistakes in, and a short way to judge a text.
#pragma once

#include <nlohmann/json.hpp>

#include "fillscope/base/text.hpp"
#include "support/support.hpp"

namespace fillscope::test {

using Json = nlohmann::json;

inline const std::string islands_py = R"(def sink(grid, r, c):
    if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] == 0:
        return
    grid[r][c] = 0
    sink(grid, r + 1, c)
    sink(grid, r - 1, c)
    sink(grid, r, c + 1)
    sink(grid, r, c - 1)

def count_islands(grid):
    count = 0
    for r in range(len(grid)):
        for c in range(len(grid[0])):
            if grid[r][c] == 1:
                sink(grid, r, c)
                count += 1
    return count
)";

inline const std::string largest_js = R"(function area(grid, seen, r, c) {
  if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) return 0;
  if (grid[r][c] === 0 || seen[r][c]) return 0;
  seen[r][c] = true;
  let size = 1;
  for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
    size += area(grid, seen, r + dr, c + dc);
  }
  return size;
}

function maxAreaOfIsland(grid) {
  const seen = Array(grid.length).fill().map(() => Array(grid[0].length).fill(false));
  let best = 0;
  for (let r = 0; r < grid.length; r++) {
    for (let c = 0; c < grid[0].length; c++) {
      best = Math.max(best, area(grid, seen, r, c));
    }
  }
  return best;
}
)";

inline const std::string paint_py = R"(class Solution:
    def floodFill(self, image: List[List[int]], sr: int, sc: int, color: int) -> List[List[int]]:
        old = image[sr][sc]
        if old == color:
            return image
        queue = deque([(sr, sc)])
        image[sr][sc] = color
        while queue:
            r, c = queue.popleft()
            for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= nr < len(image) and 0 <= nc < len(image[0]) and image[nr][nc] == old:
                    image[nr][nc] = color
                    queue.append((nr, nc))
        return image
)";

inline const std::string homework = FILLSCOPE_SOURCE_DIR "/examples/homework";

inline std::string planted(const std::string& program, std::string_view right, std::string_view wrong) {
    REQUIRE(contains(program, right));
    return replaced(program, right, wrong);
}

/// With limits that a busy machine cannot reach, unless `words` set their own.
inline Json verdicts_of(std::vector<std::string> words) {
    if (std::ranges::count(words, "--timeout") == 0) words.insert(words.end(), {"--timeout", "10"});
    words.insert(words.begin(), {"judge", "--json"});
    const Ran ran = run_fillscope(words);
    INFO(ran.err);
    REQUIRE(ran.out.starts_with('['));
    return Json::parse(ran.out);
}

inline Json verdict_on(const std::string& name, const std::string& text,
                       std::vector<std::string> words = {}) {
    const Scratch scratch;
    words.push_back(scratch.write(name, text));
    return verdicts_of(words).at(0);
}

inline bool says(const Json& json, std::string_view part) {
    UNSCOPED_INFO(json.dump());
    return contains(json.dump(), part);
}

}  // namespace fillscope::test
