class Line {
  join(item) {
    const link = {};
    link.item = item;
    if (this.last) this.last.next = link;
    else this.first = link;
    this.last = link;
  }
  serve() {
    const { item, next } = this.first;
    this.first = next;
    if (next) return item;
    this.last = undefined;
    return item;
  }
}
function flood(field) {
  const line = new Line();
  line.join([0, 0]);
  field[0][0] = 2;
  while (line.first) {
    const [r, c] = line.serve();
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      if (r + dr < 0 || r + dr > 2 || field[r + dr][c + dc] !== 0) continue;
      field[r + dr][c + dc] = 2;
      line.join([r + dr, c + dc]);
    }
  }
}
flood([[0, 0, 0, 1, 0], [0, 1, 0, 1, 0], [0, 0, 0, 1, 0]]);
