const hex = [[1, 1, 0, 0], [0, 1, 0, 0], [1, 0, 1, 0], [1, 1, 0, 1]];
function claim(q, r) {
  if (hex[r]?.[q] !== 1) return;
  hex[r][q] = 2;
  for (const [a, b] of [[1, 0], [-1, 0], [0, 1], [0, -1], [1, -1], [-1, 1]]) claim(q + a, r + b);
}
claim(0, 0);
console.log(hex);
