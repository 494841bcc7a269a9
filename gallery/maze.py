maze = [list(row) for row in ["..#...",
                              "#...#.",
                              "#.#.##",
                              "..#..."]]
ROWS, COLS = len(maze), len(maze[0])


def walk(r, c):
    if not (0 <= r < ROWS and 0 <= c < COLS):
        return False
    if maze[r][c] != ".":
        return False
    maze[r][c] = "o"
    if (r, c) == (ROWS - 1, COLS - 1):
        return True
    return (walk(r, c + 1) or walk(r + 1, c)
            or walk(r, c - 1) or walk(r - 1, c))


print(walk(0, 0))
