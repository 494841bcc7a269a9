rows = ["......", ".##.#.", "......", "#.##.."]


def span_fill(x, y):
    seeds = [(x, y)]
    while seeds:
        x, y = seeds.pop()
        if rows[y][x] != ".":
            continue
        left = right = x
        while left > 0 and rows[y][left - 1] == ".":
            left -= 1
        while right < 5 and rows[y][right + 1] == ".":
            right += 1
        rows[y] = rows[y][:left] + "o" * (right - left + 1) + rows[y][right + 1:]
        for ny in (y - 1, y + 1):
            if 0 <= ny < 4:
                seeds.extend((i, ny) for i in range(left, right + 1) if rows[ny][i] == ".")


span_fill(5, 0)
print(*rows, sep="\n")
