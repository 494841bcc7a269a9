def clear(g, r, c):
    todo = [(r, c)]
    while todo:
        r, c = todo.pop()
        if 0 <= r < 3 and 0 <= c < 3 and g[r][c]:
            g[r][c] = 0
            todo += [(r, c + 1), (r, c - 1), (r - 1, c), (r + 1, c)]


clear([[1, 1, 1], [1, 1, 1], [1, 1, 1]], 0, 2)
