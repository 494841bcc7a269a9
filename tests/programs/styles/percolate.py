pores = [[1, 0, 1, 1], [1, 1, 0, 1], [0, 1, 1, 1], [1, 1, 0, 1]]


def flows(r, c, full):
    if r < 0 or c < 0 or c > 3 or not pores[r][c] or full[r][c]:
        return 0
    full[r][c] = True
    if r == 3:
        return 1
    for a, b in (r + 1, c), (r, c - 1), (r, c + 1), (r - 1, c):
        if flows(a, b, full):
            return 1
    return 0


for column in range(4):
    print(flows(0, column, [[False] * 4 for _ in range(4)]))
