class Tile:
    def __init__(self, bomb):
        self.bomb, self.hidden, self.adjacent = bomb, True, []

    def uncover(self):
        self.hidden = False
        if not any(t.bomb for t in self.adjacent):
            for t in self.adjacent:
                if t.hidden:
                    t.uncover()


tiles = [[Tile((r, c) in [(0, 4), (3, 3)]) for c in range(5)] for r in range(4)]
for r in range(4):
    for c in range(5):
        tiles[r][c].adjacent = [tiles[a][b] for a in range(max(r - 1, 0), min(r + 2, 4))
                                for b in range(max(c - 1, 0), min(c + 2, 5)) if (a, b) != (r, c)]
tiles[0][0].uncover()
print(sum(not t.hidden for row in tiles for t in row))
