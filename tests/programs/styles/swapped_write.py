art = [list("...."), list("##.."), list("...."), list("....")]


def paint(x, y):
    if not (0 <= x < 4 and 0 <= y < 4) or art[y][x] != ".":
        return
    art[x][y] = "p"
    paint(x + 1, y)
    paint(x - 1, y)
    paint(x, y + 1)
    paint(x, y - 1)


paint(2, 0)
