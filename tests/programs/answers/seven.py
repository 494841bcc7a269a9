"""All seven tasks, by growing sets until they stop, which is not how the built-in rules do it."""


def cells(grid, value):
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value}


def sides(r, c):
    return {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}


def around(r, c):
    return {(r + dr, c + dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1)}


def grown(start, allowed, near=sides):
    found = edge = {start} & allowed
    while edge:
        edge = {other for cell in edge for other in near(*cell)} & allowed - found
        found = found | edge
    return found


def islands(grid):
    land = cells(grid, 1)
    while land:
        island = grown(next(iter(land)), land)
        land -= island
        yield island


def count_islands(grid):
    return len(list(islands(grid)))


def largest_island_size(grid):
    return max(map(len, islands(grid)), default=0)


def count_enclosed(grid):
    return sum(len(island) for island in islands(grid)
               if all(0 < r < len(grid) - 1 and 0 < c < len(grid[0]) - 1 for r, c in island))


def can_cross_maze(grid):
    return (len(grid) - 1, len(grid[0]) - 1) in grown((0, 0), cells(grid, 0))


def group_size(grid, row, column):
    return grid[row][column] and len(grown((row, column), cells(grid, grid[row][column])))


def paint_bucket(grid, row, column, colour):
    for r, c in grown((row, column), cells(grid, grid[row][column])):
        grid[r][c] = colour


def reveal_click(grid, cell):
    mines = cells(grid, "M")
    for r, c in grown(tuple(cell), cells(grid, "E"), lambda *at: () if around(*at) & mines else around(*at)):
        grid[r][c] = str(len(around(r, c) & mines) or "B")
    if tuple(cell) in mines:
        grid[cell[0]][cell[1]] = "X"
    return grid
