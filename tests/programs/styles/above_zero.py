m = [[1] * 4 for _ in range(4)]


def spread(r, c):
    m[r][c] = 0
    if r > 1 and m[r - 1][c]:
        spread(r - 1, c)
    if r < 3 and m[r + 1][c]:
        spread(r + 1, c)
    if c > 0 and m[r][c - 1]:
        spread(r, c - 1)
    if c < 3 and m[r][c + 1]:
        spread(r, c + 1)


spread(2, 2)
