tray = [[0, 0, 0, 0, 9], [0, 9, 9, 0, 9], [0, 0, 0, 0, 0], [9, 9, 0, 0, 1]]
moved = True
while moved:
    moved = False
    for r in range(4):
        for c in range(5):
            beside = [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            if any(0 <= y < 4 and 0 <= x < 5 and tray[y][x] == 1 for y, x in beside) and tray[r][c] == 0:
                tray[r][c] = 1
                moved = True
