import io

plot = [list(line) for line in io.StringIO("..#.\n.##.\n..#.\n")]


def sow(r, c):
    if 0 <= r < 3 and 0 <= c < 4 and plot[r][c] == ".":
        plot[r][c] = "*"
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            sow(r + dr, c + dc)


sow(0, 0)
