g = [[0] * 6 for _ in range(5)]
g[2][2] = 1


def wet(r, c):
    if 1 <= r <= 3 and 1 <= c <= 4 and g[r][c] == 0:
        g[r][c] = 2
        wet(r + 1, c)
        wet(r - 1, c)
        wet(r, c + 1)
        wet(r, c - 1)


wet(1, 1)
print(g)
