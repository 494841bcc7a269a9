walls = {(x, y) for x in range(5) for y in range(4) if x in (0, 4) or y in (0, 3)} - {(4, 1)}
filled = set()


def steam(x, y):
    if (x, y) in walls or (x, y) in filled:
        return
    filled.add((x, y))
    steam(x + 1, y)
    steam(x - 1, y)
    steam(x, y + 1)
    steam(x, y - 1)


steam(1, 1)
