const N = 4;
const board = Array.from({ length: N }, () => Array(N).fill("."));

function safe(row, col, taken) {
  return taken.every((c, r) => c !== col && Math.abs(col - c) !== row - r);
}

function place(row, taken) {
  if (row === N) return true;
  for (let col = 0; col < N; col++) {
    if (safe(row, col, taken)) {
      board[row][col] = "Q";
      if (place(row + 1, [...taken, col])) return true;
      board[row][col] = ".";
    }
  }
  return false;
}

console.log(place(0, []));
