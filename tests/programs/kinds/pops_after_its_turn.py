lake = [list("...#.."), list(".#.#.."), list("...#.."), list(".#...#")]
queue = [(0, 0)]
lake[0][0] = "~"
while queue:
    here = queue[0]
    for r, c in ((here[0] + 1, here[1]), (here[0] - 1, here[1]), (here[0], here[1] + 1), (here[0], here[1] - 1)):
        if 0 <= r < 4 and 0 <= c < 6 and lake[r][c] == ".":
            lake[r][c] = "~"
            queue.append((r, c))
    queue.pop(0)
