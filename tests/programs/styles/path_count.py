from functools import lru_cache

blocked = [[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]


@lru_cache(None)
def paths(r, c):
    if r > 2 or c > 3 or blocked[r][c]:
        return 0
    return 1 if (r, c) == (2, 3) else paths(r + 1, c) + paths(r, c + 1)


print(paths(0, 0))
