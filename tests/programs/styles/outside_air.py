from dataclasses import dataclass


@dataclass(frozen=True)
class P:
    x: int
    y: int

    def around(self):
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            yield P(self.x + dx, self.y + dy)


rock = {P(x, y) for x in range(4) for y in range(3)} - {P(1, 1)}


def outside():
    air, todo = {P(-1, -1)}, [P(-1, -1)]
    while todo:
        for n in todo.pop().around():
            if -1 <= n.x <= 4 and -1 <= n.y <= 3 and n not in rock and n not in air:
                air.add(n)
                todo.append(n)
    return air


print(len(outside()))
