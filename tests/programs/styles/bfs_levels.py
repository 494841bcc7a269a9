def rot(box):
    frontier = [(i, j) for i, row in enumerate(box) for j, v in enumerate(row) if v == 2]
    minutes = 0
    while frontier:
        following = []
        for i, j in frontier:
            for a, b in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if 0 <= a < len(box) and 0 <= b < len(box[0]) and box[a][b] == 1:
                    box[a][b] = 2
                    following.append((a, b))
        frontier = following
        minutes += 1
    return minutes - 1


print(rot([[2, 1, 1, 0], [1, 1, 0, 1], [0, 1, 1, 2]]))
