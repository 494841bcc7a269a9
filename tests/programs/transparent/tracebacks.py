"""Tracebacks, whether the program prints them or Python does."""
import heapq
import traceback


class Table:
    def __getitem__(self, key):
        return {}[key]

    @property
    def size(self):
        return 0

    @size.setter
    def size(self, value):
        raise ValueError(value)


def store(grid):
    grid[0][5] = 1


def grow(grid):
    grid[3] += 1


def resize(table):
    table.size = 3


def change_while_looping(items):
    for item in items:
        items.add(item + 1)


def unbound():
    count += [1]


def chained():
    return ([]
            .copy()
            .pop())


for attempt in (lambda: store([[0]]), lambda: grow([0]), lambda: Table()[1, 2], lambda: resize(Table()),
                lambda: heapq.heappop([]), lambda: [].append(1, 2), lambda: {1} - [1], lambda: [] in {1: 2},
                lambda: change_while_looping({1}), lambda: [1].remove(2), lambda: {}.get(), unbound, chained,
                lambda: [row[1] for row in [[0]]], lambda: store([(0,)]), lambda: None[0], lambda: 1 in 2):
    try:
        attempt()
    except Exception:
        traceback.print_exc()
try:
    store([[0]])
except IndexError as error:
    raise KeyError(Table()[0]) from error
