def stain(cloth, r, c):
    cloth[r][c] = 2
    for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        a, b = r + dr, c + dc
        inside = 0 <= a < len(cloth) and 0 <= b < len(cloth[0])
        if not inside or cloth[a][b] != 0:
            return
        stain(cloth, a, b)


cloth = [[0] * 5 for _ in range(4)]
stain(cloth, 1, 1)
print(cloth)
