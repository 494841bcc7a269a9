const yard = Array.from({ length: 5 }, () => Array(5).fill("."));
function escapes(x, y) {
  if (x < 0 || y < 0 || x > 4 || y > 4) return 0;
  if (yard[y][x] !== ".") return -1;
  yard[y][x] = "o";
  for (const [a, b] of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
    const far = escapes(a, b);
    if (far >= 0) return far + 1;
  }
  return -1;
}
console.log(escapes(1, 2));
