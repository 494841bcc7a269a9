"""What the Python listings take for granted. Writes to marks and opened are printed."""

from collections import deque

EMPTY = 0


def note(what, x, y):
    print(what, x, y)


class NotingRow(list):
    def __init__(self, y, value):
        super().__init__([value] * width)
        self.y = y

    def __setitem__(self, x, value):
        note(f"set{int(value)}", x, self.y)
        super().__setitem__(x, value)


def pairs(numbers):
    return list(zip(numbers[::2], numbers[1::2]))


def load(columns, values, flags, order, garbage_value):
    global width, height, cells, number, mine, flag, opened, steps, garbage, groups
    width, height = columns, len(values) // columns
    cells = number = [values[y * width : (y + 1) * width] for y in range(height)]
    mine = [[value == -1 for value in row] for row in cells]
    flag = [[(x, y) in pairs(flags) for x in range(width)] for y in range(height)]
    opened = [NotingRow(y, False) for y in range(height)]
    steps, garbage, groups = pairs(order), garbage_value, []
    print("#")


def print_cells():
    print(*(value for row in cells for value in row))


def inside(x, y):
    return 0 <= x < width and 0 <= y < height


def around(x, y):
    return [(x + dx, y + dy) for dx, dy in steps if inside(x + dx, y + dy)]


def every_cell():
    return [(x, y) for y in range(height) for x in range(width)]


def marked(value):
    return [(x, y) for x, y in every_cell() if marks[y][x] == value]


def begin_group(x, y):
    global marks, kind
    marks, kind = [NotingRow(row, -1) for row in range(height)], cells[y][x]


def can_start(x, y):
    return cells[y][x] not in (EMPTY, garbage)


def in_a_group(x, y):
    return any((x, y) in group for group in groups)


def game_over():
    note("lost", 0, 0)


def let_blocks_fall():
    for _ in range(height):
        for x, y in every_cell():
            if y > 0 and cells[y][x] == EMPTY:
                cells[y][x], cells[y - 1][x] = cells[y - 1][x], EMPTY


def erase(group):
    for x, y in group:
        cells[y][x] = EMPTY


def erase_garbage_beside(group):
    for x, y in every_cell():
        if cells[y][x] == garbage and any(abs(x - i) + abs(y - j) == 1 for i, j in group):
            cells[y][x] = EMPTY


