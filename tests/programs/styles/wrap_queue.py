from collections import deque


def pond(m):
    q, wet = deque([(1, 0)]), {(1, 0)}
    while q:
        r, c = q.popleft()
        for n in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            try:
                if m[n[0]][n[1]] == "." and n not in wet:
                    wet.add(n)
                    q.append(n)
            except IndexError:
                pass
    return len(wet)


print(pond(["##|##", "..|..", "##|##"]))
