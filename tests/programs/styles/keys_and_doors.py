from collections import deque


def escape(plan):
    todo, seen, lit = deque([(0, 2, 0)]), {(0, 2, 0)}, set()
    while todo:
        r, c, key = todo.popleft()
        lit.add((r, c))
        for a, b in (r, c - 1), (r, c + 1), (r - 1, c), (r + 1, c):
            if 0 <= a < 2 and 0 <= b < 5 and plan[a][b] != "#" and (plan[a][b] != "D" or key):
                state = (a, b, int(key or plan[a][b] == "k"))
                if state not in seen:
                    seen.add(state)
                    todo.append(state)
    return len(lit)


print(escape(["k..D.", "...#."]))
