import random

random.seed(4)
dug = [[False] * 5 for _ in range(4)]
doors = []


def carve(x, y):
    dug[y][x] = True
    ways = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    random.shuffle(ways)
    for dx, dy in ways:
        if 0 <= x + dx < 5 and 0 <= y + dy < 4 and not dug[y + dy][x + dx]:
            doors.append((x, y, dx, dy))
            carve(x + dx, y + dy)


carve(0, 0)
print(len(doors))
