town = ["......", ".#..#.", "......", "...#.."]
been = [[[False] * 6 for _ in range(4)] for _ in range(2)]
been[0][0][0] = True
todo = [(0, 0, 0)]
while todo:
    turn, r, c = todo.pop(0)
    for side in (1, -1):
        y, x = (r + side, c) if turn else (r, c + side)
        if 0 <= y < 4 and 0 <= x < 6 and town[y][x] == "." and not been[1 - turn][y][x]:
            been[1 - turn][y][x] = True
            todo.append((1 - turn, y, x))
print(sum(been[0][r][c] or been[1][r][c] for r in range(4) for c in range(6)))
