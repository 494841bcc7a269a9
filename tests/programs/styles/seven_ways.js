const dots = [[0, 0, 0, 1], [0, 0, 1, 0], [0, 1, 0, 0], [1, 1, 0, 0]];
const dr = [-1, -1, -1, 0, 0, 1, 1, 1], dc = [-1, 0, -1, -1, 1, -1, 0, 1];
function group(r, c) {
  const todo = [[r, c]];
  dots[r][c] = 2;
  while (todo.length) {
    [r, c] = todo.pop();
    for (let k = 0; k < 8; k++) {
      const a = r + dr[k], b = c + dc[k];
      if (a >= 0 && b >= 0 && a < 4 && b < 4 && dots[a][b] === 1) { dots[a][b] = 2; todo.push([a, b]); }
    }
  }
}
group(3, 0);
