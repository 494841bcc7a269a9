def ink(page, r, c):
    try:
        blank = page[r][c] == " "
    except IndexError:
        return
    if blank and r >= 0 and c >= 0:
        page[r][c] = "x"
        for step in (-1, 1):
            ink(page, r + step, c)
            ink(page, r, c + step)


sheet = [list("  | "), list("  | "), list("    ")]
ink(sheet, 0, 0)
print(sheet)
