def soak(s, start):
    pending = [start]
    s[start[0]][start[1]] = "w"
    for r, c in pending:
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < len(s) and 0 <= b < len(s[0]) - 1 and s[a][b] == "d":
                s[a][b] = "w"
                pending.append((a, b))


soil = [list("ddddd"), list("dxxdd"), list("ddddd"), list("xdddx")]
soak(soil, (0, 0))
print(soil)
