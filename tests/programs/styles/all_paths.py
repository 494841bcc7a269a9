floor = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]


def routes(r, c, used):
    if (r, c) == (2, 2):
        return 1
    used = used | {(r, c)}
    return sum(routes(a, b, used) for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
               if 0 <= a < 3 and 0 <= b < 3 and not floor[a][b] and (a, b) not in used)


print(routes(0, 0, frozenset()))
