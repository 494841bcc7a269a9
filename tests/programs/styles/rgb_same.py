RED, WHITE = (255, 0, 0), (255, 255, 255)
img = [[RED, RED, WHITE], [WHITE, RED, WHITE]]


def bucket(x, y, old, new):
    if 0 <= x < 3 and 0 <= y < 2 and img[y][x] == old:
        img[y][x] = new
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            bucket(x + dx, y + dy, old, new)


bucket(0, 0, img[0][0], (255, 0, 0))
