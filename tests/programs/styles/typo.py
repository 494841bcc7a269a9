def fill(g, r, c):
    if r < 0 or c < 0 or r >= len(g) or c >= len(g[0]) or g[r][c]:
        return
    g[r][c] = 1
    fill(g, r + 1, c)
    fill(g, r, colum + 1)


fill([[0, 0, 0], [0, 0, 1]], 0, 0)
