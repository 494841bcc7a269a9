def wash(wall, x, y):
    if x < 0 or y < 0 or x >= len(wall) or y >= len(wall[0]):
        return
    if wall[y][x] != 0:
        return
    wall[y][x] = 1
    wash(wall, x + 1, y)
    wash(wall, x - 1, y)
    wash(wall, x, y + 1)
    wash(wall, x, y - 1)


wash([[0] * 6 for _ in range(3)], 0, 0)
