const map = [[1, 1, 0, 1], [1, 0, 0, 1], [1, 1, 0, 0]];
const done = new Array(3).fill(new Array(4).fill(false));
function visit(r, c) {
  if (r < 0 || c < 0 || r > 2 || c > 3 || done[r][c] || !map[r][c]) return 0;
  done[r][c] = true;
  return 1 + visit(r + 1, c) + visit(r - 1, c) + visit(r, c + 1) + visit(r, c - 1);
}
console.log(visit(0, 0));
