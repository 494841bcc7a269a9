const open = [[1, 1, 0], [1, 1, 0], [0, 1, 1]];
function reach(r, c) {
  const queue = [[r, c]];
  while (queue.length > 0) {
    const cell = queue.shift();
    for (const d of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const nr = cell[0] + d[0], nc = cell[1] + d[1];
      if (nr >= 0 && nc >= 0 && nr < 3 && nc < 3 && open[nr][nc]) queue.push([nr, nc]);
    }
  }
}
reach(0, 0);
