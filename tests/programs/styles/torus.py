W, H = 5, 4
life = [[1, 0, 0, 0, 1], [1, 0, 1, 0, 0], [0, 0, 0, 0, 1], [1, 0, 0, 1, 1]]


def grow(x, y):
    if life[y][x] != 1:
        return
    life[y][x] = 2
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            grow((x + dx) % W, (y + dy) % H)


grow(0, 0)
print(life)
