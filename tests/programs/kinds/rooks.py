board = [[0] * 3 for _ in range(3)]
def place(row):
    if row == 3:
        return 1
    ways = 0
    for column in range(3):
        if not any(board[above][column] for above in range(row)):
            board[row][column] = 1
            ways += place(row + 1)
            board[row][column] = 0
    return ways
place(0)
