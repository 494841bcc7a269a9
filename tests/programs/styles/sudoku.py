b = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 4, 0, 0], [0, 0, 0, 2]]


def place(r, c):
    if r == 4:
        return True
    nr, nc = (r, c + 1) if c < 3 else (r + 1, 0)
    if b[r][c]:
        return place(nr, nc)
    for v in range(1, 5):
        if all(b[r][k] != v and b[k][c] != v for k in range(4)):
            b[r][c] = v
            if place(nr, nc):
                return True
            b[r][c] = 0
    return False


print(place(0, 0), b)
