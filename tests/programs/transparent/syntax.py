"""Awkward Python, which must print the same with and without the recorder. It ends with a small fill."""
from __future__ import annotations

import asyncio
import heapq
import sys
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass
from enum import Enum
from queue import Queue


def loud(value):
    print("evaluating", value)
    return value


class Colour(Enum):
    RED = 1


@dataclass(frozen=True)
class Spot:
    x: int
    y: int


class Private:
    __slots__ = ("__count", "unset")

    def __init__(self):
        self.__count = 0
        self.__count += 2

    def __repr__(self):
        print("repr was called")
        return str(self.__count)

    def add(self, other: list[int]) -> Missing[int]:
        """A docstring."""
        return self.__count + other[0]


class Mortal:
    def __del__(self):
        print("finalised")


def counter():
    try:
        received = yield
        yield received
        yield from range(2)
    finally:
        print("closed")


async def later(n):
    await asyncio.sleep(0)
    return n if n == 0 else await later(n - 1)


async def stream():
    yield 1
    return


def only_docstring():
    """Nothing else."""


def depth(n=1):
    try:
        return depth(n + 1)
    except RecursionError:
        return n


a = [[1, 2], [3, 4]]
a[loud(0)][loud(1)] = loud(9)
a[0][0], a[1][1] = a[1][1], a[0][0]
a[loud(1)][0] += loud(5)
a[0][:] = [7, 7, 7]
del a[0][0]
for a[1][0] in range(3):
    pass
a += (row for row in [[0]])
print(a, a[::-1], f"{a[0][1]:>3}", 1 < 2 in [2], [0] not in a, 2 ** 70, Colour.RED, {Spot(1, 2): 1}[Spot(1, 2)])
print(Private().add([1]), Private.add.__doc__, only_docstring(), only_docstring.__doc__, __doc__[:7], __name__)
mortal = Mortal()
mortal.name = [1][0]
del mortal
generator = counter()
next(generator)
print(generator.send("sent"), next(generator))
generator.close()
print(asyncio.run(later(3)), sorted(name for name in globals() if "fillscope" in name), len(sys.argv))
line, heap, table = deque([1], maxlen=2), [], defaultdict(list)
push = line.append
push(2), push(3), line.rotate(), heapq.heappush(heap, (2, 1)), table["k"].append(1)
print(line, heapq.heappop(heap), dict(table), table.get("z", 5), Counter("aab").pop("a"), list.append)
waiting = Queue()
waiting.put(namedtuple("P", "x y")(1, 2))
print(waiting.get(), sys.getrecursionlimit(), 995 < depth() < 1008)
try:
    a[9][0] = 1
except IndexError as error:
    print(error)
try:
    a.add(1)
except AttributeError as error:
    print(error)
while a:
    a.pop()
else:
    print("empty")


def fill(grid, r, c):
    if 0 <= r < 2 and 0 <= c < 2 and grid[r][c] == 0:
        grid[r][c] = 1
        return 1 + fill(grid, r + 1, c) + fill(grid, r - 1, c) + fill(grid, r, c + 1) + fill(grid, r, c - 1)
    return 0


print(fill([[0, 0], [0, 0]], 0, 0))
sys.exit(3)
