const g = [[1, 1, 0, 1, 1, 1], [1, 1, 0, 1, 1, 1], [1, 0, 0, 0, 0, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]];
function closed(r, c) {
  if (r < 0 || c < 0 || r >= 5 || c >= 6) return false;
  if (g[r][c] !== 0) return true;
  g[r][c] = 2;
  return closed(r - 1, c) && closed(r + 1, c) && closed(r, c - 1) && closed(r, c + 1);
}
let total = 0;
for (let r = 0; r < 5; r++) for (let c = 0; c < 6; c++) if (g[r][c] === 0 && closed(r, c)) total++;
console.log(total);
