const yarn = [[0, 0, 0, 0], [1, 1, 0, 0], [0, 1, 1, 0], [0, 0, 1, 0]];
function dye(row, col) {
  if (row < 0 || col < 0 || row > 3 || col > 3 || yarn[row][col] !== 0) return;
  yarn[row][col] = 7;
  dye(col + 1, row);
  dye(col - 1, row);
  dye(col, row + 1);
  dye(col, row - 1);
}
dye(0, 3);
console.log(yarn);
