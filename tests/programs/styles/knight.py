from collections import deque


def hops(start):
    far = [[None] * 3 for _ in range(4)]
    far[start[0]][start[1]] = 0
    line = deque([start])
    while line:
        r, c = line.popleft()
        for a, b in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            if 0 <= r + a < 4 and 0 <= c + b < 3 and far[r + a][c + b] is None:
                far[r + a][c + b] = far[r][c] + 1
                line.append((r + a, c + b))
    return far


print(hops((0, 0)))
