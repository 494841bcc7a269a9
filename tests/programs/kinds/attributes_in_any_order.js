const floor = ["...#..", ".#.#..", "...#.#"];
const wet = new Set();
const drops = [{ x: 0, y: 0 }];
while (drops.length > 0) {
  const { x, y } = drops.pop();
  if (y < 0 || y > 2 || x < 0 || x > 5 || floor[y][x] !== "." || wet.has(`${x}:${y}`)) continue;
  wet.add(`${x}:${y}`);
  drops.push({ x, y: y + 1 }, { x, y: y - 1 }, { y, x: x + 1 }, { y, x: x - 1 });
}
