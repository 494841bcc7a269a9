def recolour(img, r, c, new):
    old = img[r][c]
    todo = [(r, c)]
    while todo:
        r, c = todo.pop()
        if 0 <= r < 2 and 0 <= c < 3 and img[r][c] == old:
            img[r][c] = new
            todo += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]


recolour([["blue", "blue", "red"], ["red", "blue", "blue"]], 0, 1, "blue")
