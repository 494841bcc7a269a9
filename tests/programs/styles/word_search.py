def exists(board, word):
    def spell(r, c, k):
        if k == len(word):
            return True
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != word[k]:
            return False
        board[r][c] = "#"
        found = any(spell(r + dr, c + dc, k + 1) for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)])
        board[r][c] = word[k]
        return found

    return any(spell(r, c, 0) for r in range(len(board)) for c in range(len(board[0])))


letters = [list("ABCE"), list("SFCS"), list("ADEE")]
print(exists(letters, "ABCCED"), exists(letters, "ABCB"), exists(letters, "SEE"))
