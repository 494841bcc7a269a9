def traced(f):
    def wrapper(*args):
        return f(*args)
    return wrapper


field = [[{"mine": (r, c) == (3, 3), "shown": False} for c in range(4)] for r in range(4)]


def near(r, c):
    return [(a, b) for a in (r - 1, r, r + 1) for b in (c - 1, c, c + 1) if 0 <= a < 4 and 0 <= b < 4]


@traced
def click(r, c):
    if field[r][c]["shown"]:
        return
    field[r][c]["shown"] = True
    if sum(field[a][b]["mine"] for a, b in near(r, c)) == 0:
        for a, b in near(r, c):
            click(a, b)


click(0, 0)
