wall = [[1, 1, 1, 0, 0], [1, 1, 0, 1, 0], [1, 0, 1, 1, 1], [0, 0, 0, 1, 1]]


def paint(r, c, old, new):
    wall[r][c] = new
    around = [[r - 1, c], [r + 1, c], [r, c + 1], [r, c - 1]]
    for spot in around:
        if 0 <= spot[0] < 4 and 0 <= spot[1] < 5 and wall[spot[0]][spot[1]] == old:
            paint(spot[0], spot[1], old, new)


paint(1, 1, 1, 2)
