const maze = ["..#...",
              "#...#.",
              "#.#.##",
              "..#..."].map((row) => [...row]);
const ROWS = maze.length, COLS = maze[0].length;

function walk(r, c) {
  if (r < 0 || r >= ROWS) return false;
  if (c < 0 || c >= COLS) return false;
  if (maze[r][c] !== ".") return false;
  maze[r][c] = "o";
  if (r === ROWS - 1 && c === COLS - 1) return true;
  return walk(r, c + 1) || walk(r + 1, c)
      || walk(r, c - 1) || walk(r - 1, c);
}

console.log(walk(0, 0));
