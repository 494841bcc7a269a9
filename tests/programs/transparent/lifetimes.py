"""The recorder must keep nothing alive."""
import gc
import tempfile
import weakref


class Mortal:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print("finalised", self.name)


class Slotted:
    __slots__ = ("name",)

    def __del__(self):
        print("finalised slotted")


class Node:
    def __init__(self):
        self.children = []


def nested():
    table = {"a": [(Mortal("nested"), 1, 2)]}
    return len(table)


def save(path):
    files = []
    files.append(open(path, "w"))
    files[0].write("data")


def generator():
    try:
        yield 1
    finally:
        print("closed")


nested()
print("after nested")
items = [Mortal("listed"), Slotted()]
items.pop()
print("after pop")
items = None
print("after list")
waiting = [generator()]
next(waiting[0])
del waiting
print("after generator")
with tempfile.TemporaryDirectory() as folder:
    save(folder + "/saved")
    with open(folder + "/saved") as file:
        print(repr(file.read()))

holder = [Node()]
watch = weakref.ref(holder[0])
holder = 0
print(watch())
parent = Node()
parent.children.append(parent)
parent.children.append(Mortal("in a cycle"))
watch = weakref.ref(parent)
del parent
gc.collect()
print(watch())
for turn in range(3000):
    fresh = [turn] * 200
    assert fresh[0] == turn
survivor = [Mortal("at exit")]
