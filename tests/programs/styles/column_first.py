picture = ["..#...", "..#.#.", "###.#."]
world = [[picture[y][x] for y in range(3)] for x in range(6)]


def bucket(x, y):
    if world[x][y] != ".":
        return
    world[x][y] = "+"
    if x > 0:
        bucket(x - 1, y)
    if y > 0:
        bucket(x, y - 1)
    if x < 5:
        bucket(x + 1, y)
    if y < 2:
        bucket(x, y + 1)


bucket(3, 1)
for y in range(3):
    print("".join(world[x][y] for x in range(6)))
