// Node's messages quote the source, which must be the program's own. So must the line shown for the last error.
let grid = [[1, 2]], queue = [], at = 0;
grid = grid.slice();
queue = queue.slice();
const attempts = [
  () => grid[0].visit(),
  () => grid[at][1].push(1),
  () => queue.add(1),
  () => grid[at + 1][0],
  () => { const [r, c] = queue.shift(); },
  () => { const [r, c] = grid[0][0]; },
  () => { const { r, c } = queue.pop(); },
  () => { const { r } = grid[5]; },
  () => { for (const cell of grid[0][1]) at++; },
  () => { for (const cell of at) at++; },
  () => { for (const cell of queue.pop()) at++; },
  () => { for (const [r, c] of grid[0]) at++; },
  () => grid[0].forEach(undefined),
  () => [...grid[3]],
  () => new grid[0][0](),
  () => { grid[2][0] = 1; },
  () => missing[0],
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message, error.stack.split("\n")[1].replace(/.*:(\d+):\d+\)?$/, "$1"));
  }
}
function visit(r) {
	return [0].map(() => (r < 6 ? visit(r + 1) : grid[r][0].seen));
}
process.on("exit", (status) => console.log("leaving with", status));
visit(0);
