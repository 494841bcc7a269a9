sea = [list("~~#~~"), list("~###~"), list("~~#~~")]


def sail(r, c):
    if r < 0 or r >= 3 or sea[r][c] != "~":
        return
    sea[r][c] = "s"
    sail(r, c - 1)
    sail(r, (c + 1) % 5)
    sail(r - 1, c)
    sail(r + 1, c)


sail(0, 0)
print(sea)
