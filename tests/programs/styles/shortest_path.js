class Queue {
  constructor() { this.items = {}; this.head = 0; this.tail = 0; }
  enqueue(v) { this.items[this.tail++] = v; }
  dequeue() { const v = this.items[this.head]; delete this.items[this.head++]; return v; }
  get size() { return this.tail - this.head; }
}
function route(map, goal) {
  const from = new Map([["0-0", null]]);
  const q = new Queue();
  q.enqueue([0, 0, 0]);
  while (q.size) {
    const [d, r, c] = q.dequeue();
    for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      if (a < 0 || b < 0 || a > 3 || b > 5 || map[a][b] === "#" || from.has(a + "-" + b)) continue;
      if (a === goal[0] && b === goal[1]) return d + 1;
      from.set(a + "-" + b, [r, c]);
      q.enqueue([d + 1, a, b]);
    }
  }
}
console.log(route(["......", ".#.#..", "......", "..#..."], [2, 2]));
