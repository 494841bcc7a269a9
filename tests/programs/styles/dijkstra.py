import heapq


def cheapest(cost):
    best = {(0, 0): 0}
    done = set()
    heap = [(0, 0, 0)]
    while heap:
        d, r, c = heapq.heappop(heap)
        done.add((r, c))
        if (r, c) == (3, 3):
            return d
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < 4 and 0 <= nc < 4 and d + cost[nr][nc] < best.get((nr, nc), 999):
                best[nr, nc] = d + cost[nr][nc]
                heapq.heappush(heap, (best[nr, nc], nr, nc))


print(cheapest([[1, 9, 1, 1], [1, 1, 1, 9], [9, 9, 1, 1], [1, 1, 9, 1]]))
