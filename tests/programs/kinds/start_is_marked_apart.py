heights = ["12391", "23992", "99943"]
seen = set()


def basin(r, c):
    seen.add((r, c))
    edge = [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
    while edge:
        y, x = edge.pop(0)
        if 0 <= y < 3 and 0 <= x < 5 and (y, x) not in seen and heights[y][x] != "9":
            seen.add((y, x))
            edge += [(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)]


basin(0, 0)
basin(0, 4)
