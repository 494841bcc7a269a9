def escape(cave):
    cave[1][1] = "#"
    waiting = [[1, 1, 0]]
    while waiting:
        r, c, walked = waiting.pop(0)
        for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if cave[r + dr][c + dc] == ".":
                if r + dr == 0:
                    return walked + 1
                cave[r + dr][c + dc] = "#"
                waiting.append([r + dr, c + dc, walked + 1])


escape([list("##.##"), list("#...#"), list("#.#.#"), list("#####")])
