// What the JavaScript listings take for granted. Writes to marks and opened are printed.
"use strict";

const EMPTY = 0;
let width, height, cells, number, mine, flag, opened, marks, kind, steps, garbage, groups;

const note = (what, x, y) => console.log(`${what} ${x} ${y}`);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const pairs = (numbers) => times(numbers.length / 2, (index) => numbers.slice(2 * index, 2 * index + 2));
const holds = (list, x, y) => list.some(([i, j]) => i === x && j === y);

function noting_grid(first) {
  const noting = (y) => ({
    set(row, x, value) {
      note(`set${Number(value)}`, x, y);
      return Reflect.set(row, x, value);
    },
  });
  return times(height, (y) => new Proxy(Array(width).fill(first), noting(y)));
}

function load(columns, values, flags, order, garbage_value) {
  [width, height] = [columns, values.length / columns];
  cells = number = times(height, (y) => values.slice(y * width, (y + 1) * width));
  mine = cells.map((row) => row.map((value) => value === -1));
  flag = times(height, (y) => times(width, (x) => holds(pairs(flags), x, y)));
  [opened, steps, garbage, groups] = [noting_grid(false), pairs(order), garbage_value, []];
  console.log("#");
}

const print_cells = () => console.log(cells.flat().join(" "));
const inside = (x, y) => x >= 0 && x < width && y >= 0 && y < height;
const around = (x, y) => steps.map(([dx, dy]) => [x + dx, y + dy]).filter(([i, j]) => inside(i, j));
const every_cell = () => times(width * height, (index) => [index % width, Math.floor(index / width)]);
const marked = (value) => every_cell().filter(([x, y]) => marks[y][x] === value);
const can_start = (x, y) => cells[y][x] !== EMPTY && cells[y][x] !== garbage;
const in_a_group = (x, y) => groups.some((group) => holds(group, x, y));
const game_over = () => note("lost", 0, 0);

function begin_group(x, y) {
  [marks, kind] = [noting_grid(-1), cells[y][x]];
}

function let_blocks_fall() {
  for (let round = 0; round < height; round++)
    for (const [x, y] of every_cell())
      if (y > 0 && cells[y][x] === EMPTY) [cells[y][x], cells[y - 1][x]] = [cells[y - 1][x], EMPTY];
}

function erase(group) {
  for (const [x, y] of group) cells[y][x] = EMPTY;
}

function erase_garbage_beside(group) {
  for (const [x, y] of every_cell())
    if (cells[y][x] === garbage && group.some(([i, j]) => Math.abs(x - i) + Math.abs(y - j) === 1))
      cells[y][x] = EMPTY;
}

