text = "AAAA\nBBCD\nBBCC\nEEEC"
plots = {x + y * 1j: ch for y, line in enumerate(text.split()) for x, ch in enumerate(line)}
seen = set()
for start in plots:
    if start in seen:
        continue
    todo, size = {start}, 0
    while todo:
        p = todo.pop()
        seen.add(p)
        size += 1
        for d in (1, -1, 1j, -1j):
            if plots.get(p + d) == plots[p] and p + d not in seen:
                todo.add(p + d)
    print(plots[start], size)
