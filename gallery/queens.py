N = 4
board = [["."] * N for _ in range(N)]


def safe(row, col, taken):
    return all(abs(col - c) not in (0, row - r)
               for r, c in enumerate(taken))


def place(row, taken):
    if row == N:
        return True
    for col in range(N):
        if safe(row, col, taken):
            board[row][col] = "Q"
            if place(row + 1, taken + [col]):
                return True
            board[row][col] = "."
    return False


print(place(0, []))
