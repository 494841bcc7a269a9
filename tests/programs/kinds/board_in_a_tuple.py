def deal():
    return [[" "] * 4 for _ in range(3)], {(0, 2), (1, 2), (2, 2)}


def uncover(r, c):
    if 0 <= r < 3 and 0 <= c < 4 and shown[r][c] == " " and (r, c) not in mines:
        shown[r][c] = "."
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            uncover(r + dr, c + dc)


shown, mines = deal()
uncover(0, 0)
