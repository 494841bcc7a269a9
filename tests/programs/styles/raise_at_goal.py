class Found(Exception):
    pass


def seek(m, at, trail):
    r, c = at
    if r not in range(3) or c not in range(4) or at in trail or m[r][c] == "#":
        return
    if m[r][c] == "G":
        raise Found(trail)
    trail.append(at)
    for step in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
        seek(m, step, trail)


try:
    seek(["..#.", "..G.", "...."], (0, 0), [])
except Found as found:
    print(found)
