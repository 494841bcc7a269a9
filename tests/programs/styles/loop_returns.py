def size(g, r, c):
    if r < 0 or c < 0 or r >= len(g) or c >= len(g[0]) or g[r][c] != 1:
        return 0
    g[r][c] = 0
    for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
        return 1 + size(g, r + dr, c + dc)


print(size([[1, 1, 0, 0], [1, 1, 1, 0], [0, 1, 0, 0]], 0, 0))
