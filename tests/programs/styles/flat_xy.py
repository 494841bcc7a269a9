W = 5
cells = list("..#.." "..#.." "..#.." "..#..")


def tint(x, y):
    i = y * W + x
    if not 0 <= i < len(cells) or cells[i] != ".":
        return
    cells[i] = "t"
    tint(x + 1, y)
    tint(x - 1, y)
    tint(x, y + 1)
    tint(x, y - 1)


tint(3, 1)
print("".join(cells))
