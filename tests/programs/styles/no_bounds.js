const tiles = [0, 1, 2].map(() => [0, 1, 2].map(() => ({ seen: false, wall: false })));
function open(r, c) {
  if (r < 0 || r > 2) return;
  const tile = tiles[r][c];
  if (tile.seen || tile.wall) return;
  tile.seen = true;
  open(r, c + 1); open(r, c - 1); open(r + 1, c); open(r - 1, c);
}
open(1, 0);
