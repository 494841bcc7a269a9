heights = [[1, 2, 2, 3], [3, 2, 3, 4], [2, 4, 5, 3], [6, 7, 1, 4]]


def climb(r, c, reached, below):
    if (r, c) in reached or r < 0 or c < 0 or r == 4 or c == 4 or heights[r][c] < below:
        return
    reached.add((r, c))
    for a, b in [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]:
        climb(a, b, reached, heights[r][c])


west, east = set(), set()
for k in range(4):
    climb(0, k, west, 0)
    climb(k, 0, west, 0)
    climb(3, k, east, 0)
    climb(k, 3, east, 0)
print(sorted(west & east))
