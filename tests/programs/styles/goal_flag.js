const field = [[0, 0, 0, 0, 0], [0, 1, 1, 0, 0], [0, 0, 0, 0, 1], [0, 0, 1, 0, 0]];
const been = new Set();
let found = false;
function walk(x, y) {
  been.add(`${x},${y}`);
  if (x === 3 && y === 2) { found = true; return; }
  for (const [dx, dy] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    const nx = x + dx, ny = y + dy;
    if (field[ny]?.[nx] === 0 && !been.has(`${nx},${ny}`)) walk(nx, ny);
    if (found) return;
  }
}
walk(0, 0);
console.log(found);
