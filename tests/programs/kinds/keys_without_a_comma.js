const floor = ["...#..", ".#.#..", "...#.#"];
const wet = new Set();
function spill(r, c) {
  if (r < 0 || r > 2 || c < 0 || c > 5 || floor[r][c] !== "." || wet.has(`${r}${c}`)) return;
  wet.add(`${r}${c}`);
  for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) spill(r + dr, c + dc);
}
spill(0, 0);
