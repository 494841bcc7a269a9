// An error in an ES module, after an await.
class BoardError extends Error {
  cell = [1, 2];
}
const cells = [[0]];
async function visit(r) {
  await null;
  if (!cells[r]) throw new BoardError("off the board");
}
await visit(1);
