const lawn = Array.from({ length: 200 }, () => new Uint8Array(200));
function mow(x, y) {
  lawn[y][x] = 1;
  if (x < 199 && !lawn[y][x + 1]) mow(x + 1, y);
  if (x > 0 && !lawn[y][x - 1]) mow(x - 1, y);
  if (y < 199 && !lawn[y + 1][x]) mow(x, y + 1);
  if (y > 0 && !lawn[y - 1][x]) mow(x, y - 1);
}
mow(0, 0);
