class Counter:
    visited = set()

    def count(self, grid):
        n = 0
        for r in range(len(grid)):
            for c in range(len(grid[0])):
                if grid[r][c] == 1 and (r, c) not in self.visited:
                    self.spread(grid, r, c)
                    n += 1
        return n

    def spread(self, grid, r, c):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 1 and (r, c) not in self.visited:
            self.visited.add((r, c))
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                self.spread(grid, a, b)


print(Counter().count([[1, 1, 0], [0, 1, 1]]), Counter().count([[1, 0, 0], [0, 0, 1]]))
