const sides = [["E", "EW", "WS", "S"], ["ES", "W", "NS", "N"], ["NE", "EW", "NW", ""]];
const seen = {};
function tour(r, c) {
  if (seen[[r, c]]) return;
  seen[[r, c]] = true;
  const open = sides[r][c];
  if (open.includes("N")) tour(r - 1, c);
  if (open.includes("E")) tour(r, c + 1);
  if (open.includes("S")) tour(r + 1, c);
  if (open.includes("W")) tour(r, c - 1);
}
tour(0, 0);
console.log(Object.keys(seen).length);
