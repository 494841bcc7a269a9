"""Every way of changing a container, often enough that a small budget makes some of it quiet."""
import bisect
import heapq
import random
from array import array
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from dataclasses import dataclass, field
from heapq import heappush as push
from queue import LifoQueue, PriorityQueue, Queue

Step = namedtuple("Step", "x y cost")


@dataclass(frozen=True)
class Spot:
    x: int
    y: int


@dataclass
class Base:
    items: list = field(default_factory=list)


class Bag(Base):
    def __init__(self):
        super().__init__()
        self.__count = 0
        self.tags = set()

    @property
    def count(self):
        return self.__count

    @count.setter
    def count(self, value):
        self.__count = value % 7


class Point:
    __slots__ = ("x", "y")

    def __init__(self, x, y):
        self.x, self.y = x, y

    def __eq__(self, other):
        return (self.x, self.y) == (other.x, other.y)

    def __hash__(self):
        return hash((self.x, self.y))


class Doubling(dict):
    def __setitem__(self, key, value):
        super().__setitem__(key * 2, value)


class Stack(list):
    def append(self, item):
        list.append(self, -item)


def lists(n, row, line):
    row.append(n)
    row.insert(-1, n + 1)
    row.insert(99, 2.5)
    row += [n, (n, 1)]
    row += (k for k in range(2))
    row.extend(k for k in (n, 5) if k not in row)
    row.remove((n, 1))
    row.pop(-2), row.pop(0)
    row[-1], row[True] = row[0], 3
    row[1:2] = [4, 4]
    del row[0], row[-2]
    row.sort()
    bisect.insort(row, 3)
    random.shuffle(row)
    row *= 2
    del row[5:]
    line.appendleft(n)
    line.extend([n, n])
    line.rotate()
    line += [1]
    line.popleft()
    return row


def sets(n, seen, spots, points):
    seen.add((n % 5, 1))
    seen |= {(n % 3, 2), Step(1, 2, n % 2), n * 1j}
    seen -= {(1, 2, 0), (2, 1)}
    seen.update((k, k) for k in range(3))
    seen.discard(-0 + n * 1j)
    seen ^= {frozenset((n % 2, 9))}
    seen.difference_update([(0, 0)])
    seen &= seen - {(1, 1)}
    seen.pop()
    spots.add(Spot(n % 3, 0))
    spots.discard(Spot(n % 2, 0))
    points.add(Point(n % 3, 0))
    points.discard(Point(n % 2, 0))


def tables(n, groups, counts, order, doubling):
    groups[n % 4].append(n)
    groups[n % 3] += [n]
    groups[n % 9]
    if n % 5 == 0:
        groups.popitem()
        groups.pop(1, None)
    counts[n % 3] += 1
    counts.update("ab")
    del counts["a"]
    order[n % 4] = order.get(n % 3, 0) + 1
    order.move_to_end(n % 4, last=False)
    order.setdefault(n % 6, 0)
    order |= {9: n}
    doubling[n % 3] = n


def others(n, bag, heap, queues, raw):
    global total
    total += n
    bag.count += 3
    bag.items += [n]
    bag.tags |= {n % 4}
    setattr(bag, "extra", n)
    del bag.extra, bag.items[:-3]
    push(heap, (n * 7 % 11, n))
    heapq.heappush(heap, (n % 3, n))
    heapq.heappushpop(heap, (5, n))
    heapq.heappop(heap)
    for waiting in queues:
        waiting.put(n), waiting.put(-n), waiting.get()
    for each in raw:
        each.append(n % 100)
        each[0] = n % 9
        each.pop()


def main():
    row, line, heap, stack = [1, 2], deque(maxlen=4), [], Stack()
    seen, spots, points, bag = set(), set(), set(), Bag()
    groups, counts, order, doubling = defaultdict(list), Counter(), OrderedDict(), Doubling()
    queues, raw = [Queue(), LifoQueue(), PriorityQueue()], [bytearray(2), array("i", [1])]
    keep = row.append
    for n in range(150):
        lists(n, row, line)
        sets(n, seen, spots, points)
        tables(n, groups, counts, order, doubling)
        others(n, bag, heap, queues, raw)
        stack.append(n)
        keep(n)
        todo = [n % 4]
        while todo:
            if (k := todo.pop()) > 0:
                todo.append(k - 1)
                row[0] += 1
    print(row, line, heap[:3], stack[-2:], len(seen), len(spots), len(points), bag, bag.count, raw)
    print(sorted(groups), counts, list(order.items()), doubling, [each.get() for each in queues], keep.__name__)


random.seed(1)
total = 0
main()
print(total)
