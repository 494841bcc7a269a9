from queue import Queue


def explore(g):
    q = Queue()
    q.put([0, 0])
    g[0][0] = 9
    while not q.empty():
        r, c = q.get()
        for k in range(4):
            nr, nc = r + [0, 1, 0, -1][k], c + [1, 0, -1, 0][k]
            if 0 <= nr < len(g) and 0 <= nc <= len(g[0]):
                if g[nr][nc] == 0:
                    g[nr][nc] = 9
                    q.put([nr, nc])


explore([[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]])
