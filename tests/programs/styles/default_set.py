def extent(g, r, c, seen=set()):
    if not (0 <= r < len(g) and 0 <= c < len(g[0])):
        return 0
    if (r, c) in seen or g[r][c] == 0:
        return 0
    seen.add((r, c))
    return 1 + sum(extent(g, r + a, c + b) for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1)))


print(extent([[1, 1, 0], [0, 1, 0], [0, 0, 0]], 0, 0))
print(extent([[1, 0, 0, 0], [1, 1, 1, 0]], 0, 0))
