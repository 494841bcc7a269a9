maze = [list(r) for r in ["   #   ", " # # # ", "       ", " ## #X ", "       "]]


def solve(y, x):
    if y < 0 or x < 0 or y > 4 or x > 6 or maze[y][x] in "#*":
        return False
    if maze[y][x] == "X":
        return True
    maze[y][x] = "*"
    return solve(y + 1, x) or solve(y, x + 1) or solve(y - 1, x) or solve(y, x - 1)


print(solve(0, 0))
