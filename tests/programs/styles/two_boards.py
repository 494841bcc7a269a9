def count(land):
    marks = [[False] * len(row) for row in land]

    def drown(r, c):
        marks[r][c] = True
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(land) and 0 <= b < len(land[0]) and not marks[a][b] and land[a][b]:
                drown(a, b)

    total = 0
    for r in range(len(land)):
        for c in range(len(land[0])):
            if land[r][c] and not marks[r][c]:
                drown(r, c)
                total += 1
    return total


print(count([[1, 1, 0], [0, 1, 1]]), count([[1, 1, 0, 1], [1, 0, 0, 1], [1, 0, 1, 1]]))
