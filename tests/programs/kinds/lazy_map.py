sea = [[1, 1, 0], [0, 1, 0]]


def sink(r, c):
    if 0 <= r < 2 and 0 <= c < 3 and sea[r][c]:
        sea[r][c] = 0
        map(sink, (r + 1, r - 1, r, r), (c, c, c + 1, c - 1))


sink(0, 0)
