"""Generators, closures and loops, run for long enough to go quiet part of the way through."""
import asyncio
import sys

calls = 0


def counted(n):
    global calls
    calls += 1
    return n % 3


def numbers(limit):
    try:
        for n in range(limit):
            if n % 2:
                continue
            yield n
        else:
            yield from [-1, -2]
    except KeyError:
        yield "caught"
    return "done"


def walk(grid, r):
    if r < len(grid) and not grid[r]:
        grid[r] = 1
        yield r
        yield from walk(grid, r + 1)


def closure():
    total = 0

    def add(n):
        nonlocal total
        total += n
    for n in range(60_000):
        add(n)
        if n == 59_000:
            break
    return total, sorted(locals())


def search(rows):
    for index, row in enumerate(rows):
        for left, right in zip(row, reversed(row)):
            if left == right == 39_999:
                return index
    return None


async def ticks():
    for n in range(3):
        await asyncio.sleep(0)
        yield n


async def gather():
    return [n async for n in ticks()], await asyncio.gather(asyncio.sleep(0, 1), asyncio.sleep(0, 2))


class Settings:
    sizes = [n * 2 for n in range(3)]
    for size in sizes:
        last = sizes[0] + size
    double = lambda self, n=sizes[1]: 2 * n


def variadic(first, /, *rest, key=None, **options):
    print(vars())


print(sum(counted(n) for n in range(80_000)), calls, sum(numbers(200_000)), list(walk([0] * 5, 0)))
running = numbers(9)
next(running)
print(running.throw(KeyError), closure(), search([[n, n] for n in range(40_000)]))
print(asyncio.run(gather()), Settings.last, Settings().double(), [last := n for n in range(70_000)][-1], last)
variadic(1, 2, key=3, other=4)
table = {1: "a", 2: "b"}
for key, value in reversed(table.items()):
    table[key] = value * 2
n = 0
while (n := n + 1) < 100_000:
    pass
else:
    print(n, table, [name for name in globals()], sys.argv[0] == __file__ or __file__.endswith(sys.argv[0]))
