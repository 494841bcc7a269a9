const cells = [0, 1, 2].map(() => Array(3).fill({ open: false }));
function show(r, c) {
  if (r < 0 || c < 0 || r > 2 || c > 2 || cells[r][c].open) return;
  cells[r][c].open = true;
  show(r + 1, c); show(r - 1, c); show(r, c + 1); show(r, c - 1);
}
show(0, 0);
