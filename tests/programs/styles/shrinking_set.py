land = {(r, c) for r, row in enumerate(["##..#", ".#..#", "#.###"]) for c, ch in enumerate(row) if ch == "#"}


def take(r, c):
    if (r, c) not in land:
        return 0
    land.remove((r, c))
    return 1 + take(r + 1, c) + take(r - 1, c) + take(r, c + 1) + take(r, c - 1)


print([take(r, c) for r in range(3) for c in range(5) if (r, c) in land])
