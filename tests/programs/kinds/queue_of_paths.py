maze = ["....#", ".##..", "...#."]
seen = {(0, 0)}
paths = [[(0, 0)]]
while paths:
    path = paths.pop(0)
    r, c = path[-1]
    for step in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= step[0] < 3 and 0 <= step[1] < 5 and maze[step[0]][step[1]] == "." and step not in seen:
            seen.add(step)
            paths.append(path + [step])
