room = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]


def hunt(r, c):
    room[r * 4 + c] = 0
    for a, b in (r, c + 1), (r - 1, c), (r, c - 1), (r + 1, c):
        if 0 <= a < 3 and 0 <= b < 4 and room[a * 4 + b]:
            if (a, b) == (1, 0) or hunt(a, b):
                return 1
    return 0


print(hunt(1, 1))
