yard = [[[kind, False] for kind in row] for row in ("..#..", "..#..", ".##..")]


def soak(r, c):
    if not (0 <= r < 3 and 0 <= c < 5):
        return
    tile = yard[r][c]
    if tile[0] == "#" or tile[1]:
        return
    tile[1] = True
    for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        soak(r + dr, c + dc)


soak(0, 0)
