import { setImmediate as tick } from "node:timers/promises";

class Board {
  #cells;
  constructor(w, h) { this.w = w; this.h = h; this.#cells = new Array(w * h).fill("."); }
  has(x, y) { return x >= 0 && y >= 0 && x < this.w && y < this.h; }
  get(x, y) { return this.#cells[y * this.w + x]; }
  set(x, y, v) { this.#cells[y * this.w + x] = v; }
}

export async function pour(board, x, y) {
  if (!board.has(x, y) || board.get(x, y) !== ".") return;
  board.set(x, y, "~");
  await tick();
  for (const [a, b] of [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]]) await pour(board, a, b);
}

const board = new Board(4, 3);
board.set(2, 0, "#");
board.set(2, 1, "#");
await pour(board, 0, 0);
console.log(board.get(3, 0));
