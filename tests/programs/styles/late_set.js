const room = ["....", "....", "..#.", "...."];

function area(sx, sy) {
  const seen = new Set();
  const waiting = [{ x: sx, y: sy, steps: 0 }];
  let count = 0;
  while (waiting.length) {
    const p = waiting.shift();
    seen.add(p.x + ":" + p.y);
    count++;
    for (const [x, y] of [[p.x + 1, p.y], [p.x - 1, p.y], [p.x, p.y + 1], [p.x, p.y - 1]]) {
      if (room[y] && room[y][x] === "." && !seen.has(x + ":" + y)) waiting.push({ x, y, steps: p.steps + 1 });
    }
  }
  return count;
}
console.log(area(0, 0));
