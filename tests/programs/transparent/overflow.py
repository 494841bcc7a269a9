"""However a recursion goes round, it overflows no earlier than alone, and hardly later."""
import sys

deepest = 0


def reach(depth):
    global deepest
    deepest = depth
    return depth + 1


def plain(depth, path):
    plain(reach(depth), [(depth, [depth], "step")])


class Memo(dict):
    def __missing__(self, depth):
        return self[reach(depth)]


class Chain:
    def __getitem__(self, depth):
        return self[reach(depth)]

    def add(self, depth):
        self.add(reach(depth))


def spread(depth):
    found = []
    found.extend(spread(each) for each in [reach(depth)])


short = lambda depth: short(reach(depth))

sys.setrecursionlimit(200)
for start in lambda: plain(0, []), lambda: Chain().add(0), lambda: short(0), lambda: Chain()[0]:
    try:
        start()
    except RecursionError:
        print(195 <= deepest <= 210)
# Some Pythons count the calls in C on the way.
for start, least in (lambda: Memo()[0], 60), (lambda: spread(0), 60):
    try:
        start()
    except RecursionError:
        print(least <= deepest <= 210)
print(sys.getrecursionlimit())
