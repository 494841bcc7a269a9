const wood = ["T.TTT", "T.T.T", "TTT.T", "....."].map((r) => [...r]);
function burn(r, c) {
  if (r < 0 || r >= wood.length || c < 0 || c >= wood[r].length || wood[r][c] !== "T") return;
  wood[r][c] = "*";
  burn(r + 1, c);
  burn(r + 1, c);
  burn(r, c + 1);
  burn(r, c - 1);
}
burn(0, 0);
console.log(wood.map((r) => r.join("")).join("\n"));
