const grid = [["1", "1", "0", "1"], ["0", "1", "0", "1"], ["1", "0", "0", "1"]];
const around = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const erase = (i, j) => {
  if (!grid[i] || grid[i][j] !== "1") return 0;
  grid[i][j] = "0";
  around.forEach(([a, b]) => erase(i + a, j + b));
  return 1;
};
console.log(grid.reduce((sum, row, i) => sum + row.reduce((n, _, j) => n + erase(i, j), 0), 0));
