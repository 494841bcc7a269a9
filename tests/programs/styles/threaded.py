import sys
import threading


def main():
    n = 50
    grid = [bytearray(n) for _ in range(n)]

    def dfs(x, y):
        if 0 <= x < n and 0 <= y < n and not grid[x][y]:
            grid[x][y] = 1
            dfs(x + 1, y), dfs(x - 1, y), dfs(x, y + 1), dfs(x, y - 1)

    dfs(0, 0)
    print(sum(map(sum, grid)))


sys.setrecursionlimit(10000)
threading.stack_size(64 << 20)
worker = threading.Thread(target=main)
worker.start()
worker.join()
