def blob(m, p, seen):
    r, c = p
    if p in seen or not (0 <= r < 3 and 0 <= c < 3) or m[r][c] == 0:
        return 0
    n = 1 + sum(blob(m, q, seen) for q in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)])
    seen.add(p)
    return n


try:
    print(blob([[0, 1, 1], [0, 1, 0], [1, 1, 0]], (0, 1), set()))
except RecursionError:
    print("too big")
