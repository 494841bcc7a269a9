cavern = [[" "] * 7 for _ in range(5)]
light = [[0] * 7 for _ in range(5)]
cavern[2][4] = "#"


def glow(r, c, strength):
    if strength == 0 or r < 0 or c < 0 or r >= 5 or c >= 7:
        return
    if cavern[r][c] == "#" or light[r][c] >= strength:
        return
    light[r][c] = strength
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        glow(a, b, strength - 1)


glow(2, 2, 3)
print(light)
