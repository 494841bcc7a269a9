sea = [[0, 1, 1, 0], [1, 1, 0, 0], [1, 0, 0, 1]]


def sink(r, c):
    if r >= 3 or c >= 4 or sea[r][c] == 0:
        return
    sea[r][c] = 0
    sink(r + 1, c)
    sink(r, c + 1)


n = 0
for r in range(3):
    for c in range(4):
        if sea[r][c]:
            n += 1
            sink(r, c)
print(n)
